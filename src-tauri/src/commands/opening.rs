//! The ways in which a document comes onto the desk.

use std::path::PathBuf;

use semmai_documents::Document;
use serde::Serialize;
use specta::Type;
use tauri::{State, Window};

use crate::desk::{Desk, Opened, Paper, PaperId, Work};
use crate::drops::Drops;
use crate::failure::{Failure, FailureKind, Result};
use crate::session::Session;
use crate::{Args, dialog};

const SAMPLE: &str = include_str!("../../../assets/samples/essay.txt");

/// The name that is offered for a new text.
pub const UNTITLED: &str = "கட்டுரை.txt";

/// One file that does not open does not stop the others.
#[derive(Default, Serialize, Type)]
pub struct Arrivals {
    opened: Vec<Opened>,
    failures: Vec<Failure>,
}

impl Arrivals {
    fn push(&mut self, arrival: Result<Opened>) {
        match arrival {
            Ok(opened) => self.opened.push(opened),
            Err(failure) => self.failures.push(failure),
        }
    }

    async fn with_files(mut self, desk: &mut Desk, paths: &[PathBuf]) -> Self {
        for path in paths {
            self.push(desk.open(path).await);
        }
        self
    }
}

/// Any drafts that were left behind, then what the app was started on.
#[tauri::command]
#[specta::specta]
pub async fn first_documents(
    args: State<'_, Args>,
    drops: State<'_, Drops>,
    session: State<'_, Session>,
) -> Result<Arrivals> {
    let mut desk = session.desk().await;
    let mut arrivals = Arrivals::default();
    for draft in desk.recover().await.unwrap_or_else(|failure| vec![Err(failure)]) {
        arrivals.push(draft);
    }
    if args.sample {
        arrivals.push(Ok(desk.add(Paper::loose(Document::new(SAMPLE), UNTITLED), Work::default())));
    }
    Ok(arrivals.with_files(&mut desk, &[args.files.clone(), drops.take()].concat()).await)
}

#[tauri::command]
#[specta::specta]
pub async fn new_document(session: State<'_, Session>) -> Result<Opened> {
    Ok(session.desk().await.add(Paper::loose(Document::new(""), UNTITLED), Work::default()))
}

/// Asks for files in a dialog called `title`.
#[tauri::command]
#[specta::specta]
pub async fn open_documents(
    title: String,
    window: Window,
    session: State<'_, Session>,
) -> Result<Arrivals> {
    let latest = session.library.recent_files().await.unwrap_or_default().into_iter().next();
    let paths = dialog::documents(&window, title, latest).await;
    Ok(Arrivals::default().with_files(&mut *session.desk().await, &paths).await)
}

#[tauri::command]
#[specta::specta]
pub async fn open_dropped(
    drops: State<'_, Drops>,
    session: State<'_, Session>,
) -> Result<Arrivals> {
    Ok(Arrivals::default().with_files(&mut *session.desk().await, &drops.take()).await)
}

#[tauri::command]
#[specta::specta]
pub async fn recent_files(session: State<'_, Session>) -> Result<Vec<PathBuf>> {
    Ok(session.library.recent_files().await?)
}

#[tauri::command]
#[specta::specta]
pub async fn forget_recent_files(session: State<'_, Session>) -> Result<()> {
    Ok(session.library.forget_recent_files().await?)
}

/// Opens one of the recent files, and no other.
#[tauri::command]
#[specta::specta]
pub async fn open_recent(path: PathBuf, session: State<'_, Session>) -> Result<Opened> {
    if !session.library.recent_files().await?.contains(&path) {
        return Err(FailureKind::Read.because(format!("{} is not a recent file", path.display())));
    }
    session.desk().await.open(&path).await
}

/// Opens a document's file a second time, as it now is.
#[tauri::command]
#[specta::specta]
pub async fn reopen(id: PaperId, session: State<'_, Session>) -> Result<Opened> {
    let mut desk = session.desk().await;
    let path = desk.paper(id)?.path.clone().unwrap_or_default();
    desk.open(&path).await
}
