//! The system's file dialogs. The page never names a file: only the user does, here.

use std::path::PathBuf;

use rfd::{AsyncFileDialog, FileHandle};
use tauri::Window;
use tokio::sync::oneshot;

/// Shows a dialog over `window`, and gives what the user picked in it.
pub async fn ask<Answer>(
    window: &Window,
    show: impl FnOnce(AsyncFileDialog) -> Answer + Send + 'static,
) -> Option<PathBuf>
where
    Answer: Future<Output = Option<FileHandle>> + Send + 'static,
{
    let (sender, shown) = oneshot::channel();
    let parent = window.clone();
    window
        .run_on_main_thread(move || {
            drop(sender.send(show(AsyncFileDialog::new().set_parent(&parent))));
        })
        .ok()?;
    shown.await.ok()?.await.map(PathBuf::from)
}
