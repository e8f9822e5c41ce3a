//! A teacher's classes. A command that shows a dialog gives nothing if the user cancels it.

pub mod essays;
pub mod marking;
pub mod printing;
pub mod register;

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use semmai_classroom::{Classroom, Marker, Watch};
use semmai_library::{Language, Library};
use serde::Serialize;
use specta::Type;
use tauri::{Manager, Window};
use tauri_specta::Event;
use tokio::sync::Mutex;

use crate::dialog;
use crate::failure::Result;
use crate::session::Session;

/// So many essays of so many have been checked.
#[derive(Clone, Serialize, Type, Event)]
pub struct EssaysChecked(u32, u32);

/// Something has changed in the folder that is being followed.
#[derive(Clone, Serialize, Type, Event)]
pub struct EssaysTouched;

/// What the app holds for the Classes view.
pub struct Teaching {
    classroom: Classroom,
    /// Counts the times that checking was cancelled. A check goes on while this stays as it was.
    cancels: Arc<AtomicU32>,
    watch: Mutex<Option<Watch>>,
    /// The latest folder or page that was written.
    written: Mutex<Option<PathBuf>>,
}

impl Teaching {
    pub fn new(library: Library) -> Self {
        let (cancels, watch, written) = Default::default();
        Self { classroom: Classroom::new(library), cancels, watch, written }
    }

    /// For one essay, which is checked at once.
    async fn marker(window: &Window, language: Language) -> Result<Marker> {
        let checker = window.state::<Session>().assistant().await?.checker();
        let language = match language {
            Language::Ta => semmai_checker::Language::Tamil,
            Language::En => semmai_checker::Language::English,
        };
        Ok(Marker { checker, filter: None, language, progress: Arc::new(|_, _| true) })
    }

    /// For many, which the page can follow and cancel.
    async fn watched_marker(&self, window: &Window, language: Language) -> Result<Marker> {
        let (page, cancels) = (window.clone(), Arc::clone(&self.cancels));
        let at_first = cancels.load(Ordering::Relaxed);
        let progress = Arc::new(move |done, total| {
            let goes_on = cancels.load(Ordering::Relaxed) == at_first;
            if goes_on {
                EssaysChecked(done as u32, total as u32).emit(&page).ok();
            }
            goes_on
        });
        Ok(Marker { progress, ..Self::marker(window, language).await? })
    }
}

/// Starts at home, because GTK's list of recent files is no place to pick a folder from.
async fn pick_folder(window: &Window, title: String) -> Option<PathBuf> {
    let home = window.path().home_dir().unwrap_or_default();
    dialog::ask(window, move |it| it.set_title(title).set_directory(home).pick_folder()).await
}
