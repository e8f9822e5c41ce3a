//! The settings and the dictionary. Each change answers with how things then stand.

use semmai_library::{Setting, Settings};
use serde::Serialize;
use specta::Type;
use tauri::State;

use crate::failure::{Failure, Result};
use crate::session::Session;

#[derive(Serialize, Type)]
pub struct Preferences {
    settings: Settings,
    words: Vec<String>,
    /// Why they will not be kept, if they will not.
    warning: Option<Failure>,
}

#[tauri::command]
#[specta::specta]
pub async fn preferences(session: State<'_, Session>) -> Result<Preferences> {
    session.refresh().await?;
    let (library, warning) = (&session.library, session.warning.clone());
    Ok(Preferences { settings: library.settings().await?, words: library.words().await?, warning })
}

#[tauri::command]
#[specta::specta]
pub async fn set(setting: Setting, session: State<'_, Session>) -> Result<Preferences> {
    session.library.set(setting).await?;
    preferences(session).await
}

#[tauri::command]
#[specta::specta]
pub async fn add_word(word: String, session: State<'_, Session>) -> Result<Preferences> {
    session.library.add_word(&word).await?;
    preferences(session).await
}

#[tauri::command]
#[specta::specta]
pub async fn remove_word(word: String, session: State<'_, Session>) -> Result<Preferences> {
    session.library.remove_word(&word).await?;
    preferences(session).await
}
