//! Files dropped on the window. The page hears that there are some, and a command takes them.

use std::mem;
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use serde::Serialize;
use specta::Type;
use tauri::{DragDropEvent, Manager, Window, WindowEvent};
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
