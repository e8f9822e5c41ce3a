//! Which model checks the text, and on what device.

use std::path::PathBuf;

use semmai_assistant::{Assistant, Gpu, Model, blocking, bundled_model};
use semmai_checker::engine::Device;
use serde::Serialize;
use specta::Type;
use tauri::ipc::Channel;
use tauri::{AppHandle, State, Window};
use tauri_specta::Event;

use crate::dialog;
use crate::failure::{FailureKind, Result};
use crate::session::Session;

/// The models on disk are now these.
#[derive(Clone, Serialize, Type, Event)]
pub struct ModelsChanged(pub Vec<Model>);

#[derive(Serialize, Type)]
pub struct Shelf {
    /// Where the user's own models go.
    folder: PathBuf,
    models: Vec<Model>,
}

/// The model in use.
#[derive(Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Loaded {
    model: Model,
    /// Where the slider stands until the user moves it.
    default_stop: u8,
    is_on_gpu: bool,
    /// Why CUDA is not in use.
    fallback: Option<String>,
}

/// An NVIDIA card, and what it still needs.
#[derive(Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct GpuStatus {
    card: Gpu,
    /// The size of the GPU runtime, while it has yet to be fetched.
    megabytes_to_fetch: Option<u32>,
}

#[tauri::command]
#[specta::specta]
pub async fn shelf(session: State<'_, Session>) -> Result<Shelf> {
    Ok(Shelf { folder: session.shelf.folder().into(), models: session.shelf.models() })
}

/// Loads the remembered model, or with `bundled` the one that comes with Semmai, and remembers nothing.
#[tauri::command]
#[specta::specta]
pub async fn load_model(bundled: bool, session: State<'_, Session>) -> Result<Loaded> {
    Ok(Loaded::from(&session.load(bundled.then(bundled_model)).await?))
}

/// Loads the model in `folder` and, if that works, remembers it.
#[tauri::command]
#[specta::specta]
pub async fn choose_model(folder: String, session: State<'_, Session>) -> Result<Loaded> {
    let loaded = Loaded::from(&session.load(Some(PathBuf::from(&folder))).await?);
    session.library.set_model((!loaded.model.is_bundled).then_some(&folder)).await?;
    Ok(loaded)
}

/// Asks the user for a model folder, in a dialog called `title`.
#[tauri::command]
#[specta::specta]
pub async fn browse_for_model(
    title: String,
    window: Window,
    session: State<'_, Session>,
) -> Result<Option<String>> {
    let shelf = session.shelf.clone();
    let folder = dialog::ask(&window, move |dialog| {
        dialog.set_title(title).set_directory(shelf.folder()).pick_folder()
    });
    Ok(folder.await.map(|folder| folder.to_string_lossy().into_owned()))
}

#[tauri::command]
#[specta::specta]
pub async fn gpu() -> Option<GpuStatus> {
    let card = blocking(Gpu::probe).await?;
    let bytes =
        semmai_runtime::gpu::download_size().filter(|_| semmai_runtime::gpu::installed().is_none());
    Some(GpuStatus { card, megabytes_to_fetch: bytes.map(megabytes) })
}

/// Fetches the GPU runtime, telling `progress` of each megabyte. It is used from the next start.
#[tauri::command]
#[specta::specta]
pub async fn fetch_gpu_runtime(progress: Channel<u32>) -> Result<()> {
    let mut told = 0;
    let tell = move |bytes, _total| {
        if megabytes(bytes) != told {
            told = megabytes(bytes);
            // The download is worth finishing even if nobody is watching.
            progress.send(told).ok();
        }
    };
    blocking(|| semmai_runtime::gpu::install(tell))
        .await
        .map(drop)
        .map_err(|error| FailureKind::Download.because(error))
}

#[tauri::command]
#[specta::specta]
#[expect(clippy::needless_pass_by_value, reason = "Tauri hands a command its arguments by value")]
pub fn restart(app: AppHandle) {
    app.request_restart();
}

fn megabytes(bytes: u64) -> u32 {
    bytes.div_ceil(1_000_000) as u32
}

impl From<&Assistant> for Loaded {
    fn from(assistant: &Assistant) -> Self {
        let checker = assistant.checker();
        Self {
            model: assistant.model().clone(),
            default_stop: assistant.default_stop(),
            is_on_gpu: checker.engine().device() == Device::Cuda,
            fallback: checker.engine().fallback().map(str::to_owned),
        }
    }
}
