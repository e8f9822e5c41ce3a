//! The settings. Each change answers with how they then stand.

use semmai_library::{Keyboard, Setting, Settings};
use semmai_tamil::keyboard;
use serde::Serialize;
use specta::Type;
use tauri::State;

use crate::failure::{Failure, Result};
use crate::session::Session;

#[derive(Serialize, Type)]
pub struct Preferences {
    settings: Settings,
    /// Why they will not be kept, if they will not.
    warning: Option<Failure>,
}

#[tauri::command]
#[specta::specta]
pub async fn preferences(session: State<'_, Session>) -> Result<Preferences> {
    session.refresh().await?;
    Ok(Preferences {
        settings: session.library.settings().await?,
        warning: session.warning.clone(),
    })
}

#[tauri::command]
#[specta::specta]
pub async fn set(setting: Setting, session: State<'_, Session>) -> Result<Preferences> {
    session.library.set(setting).await?;
    preferences(session).await
}

/// What each key types after each text.
#[tauri::command]
#[specta::specta]
pub async fn layout(keyboard: Keyboard) -> keyboard::Table {
    match keyboard {
        Keyboard::Phonetic => keyboard::phonetic(),
        Keyboard::Tamil99 => keyboard::tamil99(),
    }
}
