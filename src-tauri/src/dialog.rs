//! The system's file dialogs. The page never names a file to write: only the user does, here.

use std::path::{Path, PathBuf};

use rfd::{AsyncFileDialog, FileHandle};
use semmai_documents::EXTENSIONS;
use tauri::{Manager, Window};
use tokio::sync::oneshot;

/// Shows a dialog over `window`, and gives what the user picked in it.
pub async fn ask<Answer>(
    window: &Window,
    show: impl FnOnce(AsyncFileDialog) -> Answer + Send + 'static,
) -> Option<PathBuf>
where
    Answer: Future<Output = Option<FileHandle>> + Send + 'static,
{
    over(window, show).await?.await.map(PathBuf::from)
}

/// Like [`ask`], for a dialog in which several can be picked.
pub async fn ask_several<Answer>(
    window: &Window,
    show: impl FnOnce(AsyncFileDialog) -> Answer + Send + 'static,
) -> Vec<PathBuf>
where
    Answer: Future<Output = Option<Vec<FileHandle>>> + Send + 'static,
{
    let Some(answer) = over(window, show).await else { return Vec::new() };
    answer.await.into_iter().flatten().map(PathBuf::from).collect()
}

/// Asks for any number of documents, starting beside the file `near`.
pub async fn documents(window: &Window, title: String, near: Option<PathBuf>) -> Vec<PathBuf> {
    let show = move |dialog| set_up(dialog, &title, &EXTENSIONS, near.as_deref()).pick_files();
    ask_several(window, show).await
}

/// Asks where to write a file like `offered`. A name typed with no extension gets the offered one.
pub async fn destination(window: &Window, title: String, offered: PathBuf) -> Option<PathBuf> {
    let extension = offered.extension().unwrap_or_default().to_string_lossy().into_owned();
    let filter = extension.clone();
    let path = ask(window, move |dialog| {
        let name = offered.file_name().unwrap_or_default().to_string_lossy();
        set_up(dialog, &title, &[&filter], Some(&offered)).set_file_name(name).save_file()
    });
    let path = path.await?;
    let completed = path.with_extension(extension);
    // The dialog has asked about replacing the name as typed, and no other.
    Some(if path.extension().is_none() && !completed.exists() { completed } else { path })
}

async fn over<Answer: Send + 'static>(
    window: &Window,
    show: impl FnOnce(AsyncFileDialog) -> Answer + Send + 'static,
) -> Option<Answer> {
    let (sender, shown) = oneshot::channel();
    let parent = window.clone();
    // Left to itself, GTK starts on its list of recent files, where a typed folder is not taken.
    let start = window.path().document_dir().or_else(|_| window.path().home_dir());
    window
        .run_on_main_thread(move || {
            let dialog = AsyncFileDialog::new().set_parent(&parent);
            drop(sender.send(show(dialog.set_directory(start.unwrap_or_default()))));
        })
        .ok()?;
    shown.await.ok()
}

fn set_up(
    dialog: AsyncFileDialog,
    title: &str,
    extensions: &[&str],
    near: Option<&Path>,
) -> AsyncFileDialog {
    let kinds = format!("*.{}", extensions.join(", *."));
    let dialog = dialog.set_title(title).add_filter(kinds, extensions);
    match near.and_then(Path::parent).filter(|folder| folder.is_dir()) {
        Some(folder) => dialog.set_directory(folder),
        None => dialog,
    }
}
