use std::{io, path::PathBuf};

/// Why a model could not be loaded or run.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The ONNX Runtime library could not be fetched.
    #[error(transparent)]
    Fetch(#[from] semmai_runtime::Error),
    /// The ONNX Runtime library did not load.
    #[error(
        "could not load ONNX Runtime from {}: {cause}; delete its folder to fetch it again",
        path.display()
    )]
    Library {
        /// The library's file.
        path: PathBuf,
        /// What went wrong.
        cause: String,
    },
    /// [`load_runtime`](super::load_runtime) was not called.
    #[error("ONNX Runtime must be loaded before a model is")]
    NoRuntime,
    /// One of the model's files is missing or unreadable.
    #[error("could not read the model's file {}: {cause}", path.display())]
    Unreadable {
        /// The file.
        path: PathBuf,
        /// What went wrong.
        cause: io::Error,
    },
    /// One of the model's files is not what was exported.
    #[error("the model's file {} is damaged: {cause}; copy or export the model again", path.display())]
    Damaged {
        /// The file.
        path: PathBuf,
        /// What is wrong with it.
        cause: String,
    },
    /// CUDA was demanded, and does not work.
    #[error("CUDA cannot be used: {reason}; use --device cpu")]
    Cuda {
        /// What stands in its way.
        reason: String,
    },
    /// A source is longer than [`Engine::max_pieces`](super::Engine::max_pieces).
    #[error("a sentence of {pieces} pieces is more than the {limit} that this model takes")]
    TooLong {
        /// The source's length.
        pieces: usize,
        /// The model's limit.
        limit: usize,
    },
    /// The model's arithmetic overflowed, or its training diverged.
    #[error("the model's odds are not numbers; export it in f32, or train it again")]
    NotANumber,
    /// ONNX Runtime refused a pass.
    #[error("the model failed to run: {0}")]
    Run(#[from] ort::Error),
}
