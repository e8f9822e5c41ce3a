//! Files dropped on the window. The page hears that there are some, and a command takes them.

use std::mem;
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use serde::Serialize;
use specta::Type;
use tauri::{AppHandle, DragDropEvent, Manager, RunEvent, Window, WindowEvent};
use tauri_specta::Event;

#[derive(Clone, Serialize, Type, Event)]
#[serde(rename_all = "lowercase")]
pub enum Dragged {
    Over,
    Away,
    Dropped,
}

/// The paths of the latest drop.
#[derive(Default)]
pub struct Drops(Mutex<Vec<PathBuf>>);

impl Drops {
    pub fn take(&self) -> Vec<PathBuf> {
        self.replace(Vec::new())
    }

    fn replace(&self, paths: Vec<PathBuf>) -> Vec<PathBuf> {
        mem::replace(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner), paths)
    }
}

pub fn notice(window: &Window, event: &WindowEvent) {
    let dragged = match event {
        WindowEvent::DragDrop(DragDropEvent::Enter { .. }) => Dragged::Over,
        WindowEvent::DragDrop(DragDropEvent::Leave) => Dragged::Away,
        WindowEvent::DragDrop(DragDropEvent::Drop { paths, .. }) => {
            window.state::<Drops>().replace(paths.clone());
            Dragged::Dropped
        }
        _ => return,
    };
    dragged.emit(window).ok();
}

/// macOS hands over the files of "Open With" as an event, and not as arguments.
#[cfg_attr(not(target_os = "macos"), expect(unused_variables, clippy::needless_pass_by_value))]
pub fn notice_opened(app: &AppHandle, event: RunEvent) {
    #[cfg(target_os = "macos")]
    if let RunEvent::Opened { urls } = event {
        let paths = urls.iter().filter_map(|url| url.to_file_path().ok());
        app.state::<Drops>().replace(paths.collect());
        Dragged::Dropped.emit(app).ok();
    }
}
