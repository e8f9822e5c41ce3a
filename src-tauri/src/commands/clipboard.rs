//! Text from any other program, and back.

use std::sync::{Mutex, PoisonError};

use semmai_documents::Document;
use tauri::State;
use tokio::task::block_in_place;

use super::opening::UNTITLED;
use crate::desk::{Opened, Paper, Work};
use crate::failure::{FailureKind, Result};
use crate::session::Session;

/// On Linux, what is copied is there only while this lives.
#[derive(Default)]
pub struct Clipboard(Mutex<Option<arboard::Clipboard>>);

impl Clipboard {
    fn with<T>(
        &self,
        act: impl FnOnce(&mut arboard::Clipboard) -> std::result::Result<T, arboard::Error>,
    ) -> Result<T> {
        let mut kept = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let clipboard = kept.take().map_or_else(arboard::Clipboard::new, Ok);
        block_in_place(|| act(kept.insert(clipboard?))).map_err(|error| match error {
            arboard::Error::ContentNotAvailable => FailureKind::EmptyClipboard.because(""),
            _ => FailureKind::Clipboard.because(error),
        })
    }
}

/// Opens the clipboard's text as a new document.
#[tauri::command]
#[specta::specta]
pub async fn open_clipboard(
    clipboard: State<'_, Clipboard>,
    session: State<'_, Session>,
) -> Result<Opened> {
    let text = clipboard.with(arboard::Clipboard::get_text)?;
    let document = Document::from_bytes(text.into(), "the clipboard".as_ref())?;
    Ok(session.desk().await.add(Paper::loose(document, UNTITLED), Work::default()))
}

#[tauri::command]
#[specta::specta]
pub async fn copy_text(text: String, clipboard: State<'_, Clipboard>) -> Result<()> {
    let text = if cfg!(windows) { text.replace('\n', "\r\n") } else { text };
    clipboard.with(|clipboard| clipboard.set_text(text))
}
