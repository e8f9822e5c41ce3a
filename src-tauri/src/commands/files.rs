//! Opening and saving. A command that shows a dialog gives nothing if the user cancels it.

use std::path::Path;

use rfd::AsyncFileDialog;
use semmai_documents::EXTENSIONS;
use serde::Serialize;
use specta::Type;
use tauri::{State, Window};

use crate::desk::Desk;
use crate::failure::Result;
use crate::{Args, dialog};

const SAMPLE: &str = include_str!("../../../assets/samples/essay.txt");

#[derive(Serialize, Type)]
pub struct Opened {
    /// The file's name, if the text has a file.
    name: Option<String>,
    text: String,
}

/// What the command line asked for.
#[tauri::command]
#[specta::specta]
pub async fn first_document(args: State<'_, Args>, desk: State<'_, Desk>) -> Result<Opened> {
    match &args.file {
        Some(path) => open(&desk, path),
        None => Ok(Opened { name: None, text: if args.sample { SAMPLE } else { "" }.to_owned() }),
    }
}

/// Lets go of the file, so that the next save asks for another.
#[tauri::command]
#[specta::specta]
pub async fn new_document(desk: State<'_, Desk>) -> Result<()> {
    desk.clear();
    Ok(())
}

#[tauri::command]
#[specta::specta]
pub async fn open_document(
    title: String,
    window: Window,
    desk: State<'_, Desk>,
) -> Result<Option<Opened>> {
    let current = desk.path();
    let path = dialog::ask(&window, move |dialog| {
        for_text(dialog, &title, current.as_deref()).pick_file()
    })
    .await;
    path.map(|path| open(&desk, &path)).transpose()
}

/// Whether saving would overwrite what another program has written since.
#[tauri::command]
#[specta::specta]
pub async fn is_overtaken(desk: State<'_, Desk>) -> Result<bool> {
    Ok(desk.is_overtaken())
}

/// Saves `text`, and gives its file's name. A dialog called `title` asks where, if there is no file or if `elsewhere`.
#[tauri::command]
#[specta::specta]
pub async fn save_document(
    text: String,
    elsewhere: bool,
    title: String,
    window: Window,
    desk: State<'_, Desk>,
) -> Result<Option<String>> {
    let path = match desk.path() {
        Some(path) if !elsewhere => Some(path),
        current => {
            let name = current.as_deref().map_or_else(|| "கட்டுரை.txt".to_owned(), file_name);
            let show = move |dialog| {
                for_text(dialog, &title, current.as_deref()).set_file_name(name).save_file()
            };
            dialog::ask(&window, show).await
        }
    };
    let Some(path) = path else { return Ok(None) };
    desk.save(&path, &text)?;
    Ok(Some(file_name(&path)))
}

fn open(desk: &Desk, path: &Path) -> Result<Opened> {
    Ok(Opened { name: Some(file_name(path)), text: desk.open(path)? })
}

/// A dialog for text files, which starts beside the `current` one.
fn for_text(dialog: AsyncFileDialog, title: &str, current: Option<&Path>) -> AsyncFileDialog {
    let dialog = dialog
        .set_title(title)
        .add_filter(EXTENSIONS.map(|it| format!("*.{it}")).join(", "), &EXTENSIONS);
    match current.and_then(Path::parent) {
        Some(folder) => dialog.set_directory(folder),
        None => dialog,
    }
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
