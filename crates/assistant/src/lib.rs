//! What every front end does: a text to this user's suggestions, the models on disk, and the GPU.

mod assistant;
pub mod exemptions;
mod gpu;
mod models;
mod slider;
pub mod training;
pub mod word_list;

use std::path::PathBuf;

pub use assistant::{Assistant, Options};
pub use gpu::Gpu;
pub use models::{Model, Shelf, ShelfError, Watch};
pub use semmai_bundled::{model as bundled_model, prepare as prepare_bundled_model};
pub use slider::{Banded, SLIDER_OFF, confidence_at};

/// Why the assistant cannot work.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The settings and dictionary could not be read.
    #[error(transparent)]
    Library(#[from] semmai_library::Error),
    /// The model could not be loaded or run.
    #[error(transparent)]
    Model(#[from] semmai_checker::Error),
    /// The user did not name this model just now, and may not know why it is being loaded.
    #[error(
        "{0} (this model was chosen in the app: choose another there, or name one with --model)"
    )]
    RememberedModel(semmai_checker::Error),
    /// The folder of the user's models could not be made or watched.
    #[error("cannot watch {} for models: {cause}", folder.display())]
    Watch {
        /// The folder.
        folder: PathBuf,
        /// What the system said.
        cause: notify::Error,
    },
}

/// Does slow `work` on a thread of its own.
pub async fn blocking<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    tokio::task::spawn_blocking(work)
        .await
        .unwrap_or_else(|error| std::panic::resume_unwind(error.into_panic()))
}
