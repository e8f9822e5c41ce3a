//! Saving, drafts and closing. A command that shows a dialog gives nothing if the user cancels it.

use std::path::{Path, PathBuf};

use serde::Serialize;
use specta::Type;
use tauri::{State, Window};
use tauri_specta::Event;
use tokio::task::block_in_place;

use crate::desk::{Disk, File, PaperId, Ruler, Splice, Work};
use crate::dialog;
use crate::failure::{FailureKind, Result};
use crate::session::Session;

/// The author of tracked changes that are only suggestions.
const SUGGESTER: &str = "Semmai";

/// These files may have changed on the disk.
#[derive(Clone, Serialize, Type, Event)]
pub struct FilesTouched(pub Vec<PathBuf>);

#[tauri::command]
#[specta::specta]
pub async fn disk(id: PaperId, session: State<'_, Session>) -> Result<Disk> {
    let desk = session.desk().await;
    block_in_place(|| Ok(desk.paper(id)?.disk()))
}

/// Keeps `work` through a crash: as a draft, or if it `is_saved`, only what is exempt.
#[tauri::command]
#[specta::specta]
pub async fn keep(
    id: PaperId,
    work: Work,
    is_saved: bool,
    session: State<'_, Session>,
) -> Result<()> {
    let mut desk = session.desk().await;
    let kept = if is_saved { desk.settle(id, &work).await } else { desk.keep(id, work).await };
    kept.map_err(|failure| FailureKind::Draft.because(failure.detail))
}

/// A dialog called `title` asks where, if there is no file or if `elsewhere`.
#[tauri::command]
#[specta::specta]
pub async fn save_document(
    id: PaperId,
    work: Work,
    elsewhere: bool,
    title: String,
    window: Window,
    session: State<'_, Session>,
) -> Result<Option<File>> {
    let path = match place(&session, id).await? {
        (path, true) if !elsewhere => Some(path),
        (offered, _) => dialog::destination(&window, title, offered).await,
    };
    let Some(path) = path else { return Ok(None) };
    session.desk().await.save(id, &path, &work).await.map(Some)
}

/// Writes a copy of a .docx with `suggestions` as tracked changes, and says whether it did.
#[tauri::command]
#[specta::specta]
pub async fn export_suggestions(
    id: PaperId,
    work: Work,
    suggestions: Vec<Splice>,
    title: String,
    window: Window,
    session: State<'_, Session>,
) -> Result<bool> {
    let offered = with_remark(&place(&session, id).await?.0, SUGGESTER);
    let Some(path) = dialog::destination(&window, title, offered).await else { return Ok(false) };
    let desk = session.desk().await;
    block_in_place(|| {
        let document = desk.paper(id)?.document(&work)?;
        let edits = Ruler::new(document.text()).edits(&suggestions);
        semmai_documents::write(&path, &document.tracked(&edits, SUGGESTER)?)?;
        Ok(true)
    })
}

/// `unsaved` is the work that the writer gives up, if there is any.
#[tauri::command]
#[specta::specta]
pub async fn close_document(
    id: PaperId,
    unsaved: Option<Work>,
    session: State<'_, Session>,
) -> Result<()> {
    session.desk().await.close(id, unsaved.as_ref()).await
}

/// A document's file or else its name, and whether that is a file.
async fn place(session: &Session, id: PaperId) -> Result<(PathBuf, bool)> {
    let desk = session.desk().await;
    let paper = desk.paper(id)?;
    Ok((paper.path.clone().unwrap_or_else(|| PathBuf::from(&paper.name)), paper.path.is_some()))
}

/// `essay (remark).docx`
pub fn with_remark(path: &Path, remark: &str) -> PathBuf {
    let stem = path.file_stem().unwrap_or_default().display();
    let extension = path.extension().unwrap_or("txt".as_ref()).display();
    path.with_file_name(format!("{stem} ({remark}).{extension}"))
}
