//! Looking after the user's own models.

use std::path::PathBuf;

use semmai_assistant::training::Comparison;
use semmai_assistant::{Model, Shelf, blocking};
use tauri::{State, Window};

use crate::dialog;
use crate::failure::Result;
use crate::session::Session;

/// How a model did beside the one that it learnt from.
#[tauri::command]
#[specta::specta]
pub async fn comparison(folder: PathBuf) -> Result<Comparison> {
    Ok(Shelf::comparison(&folder)?)
}

#[tauri::command]
#[specta::specta]
pub async fn rename_model(
    folder: PathBuf,
    name: String,
    session: State<'_, Session>,
) -> Result<Model> {
    Ok(session.shelf.rename(&folder, &name)?)
}

#[tauri::command]
#[specta::specta]
pub async fn delete_model(folder: PathBuf, session: State<'_, Session>) -> Result<()> {
    Ok(session.shelf.delete(&folder, &session.library).await?)
}

/// Asks where to write a model in a dialog called `title`, and says whether it was written.
#[tauri::command]
#[specta::specta]
pub async fn export_model(folder: PathBuf, title: String, window: Window) -> Result<bool> {
    let name = folder.file_name().unwrap_or_default().display();
    let offered = format!("{name}.{}", Shelf::EXTENSION).into();
    let Some(path) = dialog::destination(&window, title, offered).await else { return Ok(false) };
    blocking(move || Shelf::export(&folder, &path)).await?;
    Ok(true)
}

#[tauri::command]
#[specta::specta]
pub async fn import_model(
    title: String,
    window: Window,
    session: State<'_, Session>,
) -> Result<Option<Model>> {
    let path = dialog::ask(&window, |dialog| dialog.set_title(title).pick_file()).await;
    let shelf = session.shelf.clone();
    Ok(blocking(move || path.map(|path| shelf.import(&path)).transpose()).await?)
}
