use std::{fmt::Display, path::PathBuf};

/// Why a network could not be made, read or written.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// A file is absent, damaged or of the wrong kind.
    #[error("could not read {}: {cause}", path.display())]
    Read {
        /// The file.
        path: PathBuf,
        /// What is wrong with it.
        cause: String,
    },
    /// A file could not be written.
    #[error("could not write {}: {cause}", path.display())]
    Write {
        /// The file.
        path: PathBuf,
        /// What went wrong.
        cause: String,
    },
    /// A folder has a configuration but nothing to go with it.
    #[error("{} has no weights: expected model.safetensors or pytorch_model.bin", .0.display())]
    NoWeights(PathBuf),
    /// The checkpoint lacks a tensor that its configuration calls for.
    #[error("the checkpoint in {} has no tensor named {name}", folder.display())]
    MissingTensor {
        /// The checkpoint.
        folder: PathBuf,
        /// The tensor.
        name: String,
    },
    /// A tensor does not fit its configuration.
    #[error(
        "the tensor {name} in {} has shape {found:?}, but config.json calls for {expected:?}",
        folder.display()
    )]
    MisshapenTensor {
        /// The checkpoint.
        folder: PathBuf,
        /// The tensor.
        name: String,
        /// The shape that it has.
        found: Vec<usize>,
        /// The shape that it should have.
        expected: Vec<usize>,
    },
    /// The tokenizer does not belong to this network.
    #[error("the tokenizer has a piece numbered {piece}, but the network knows only {vocabulary}")]
    NoSuchPiece {
        /// The piece's id.
        piece: u32,
        /// How many pieces the network has.
        vocabulary: usize,
    },
    /// Candle failed, as it does when memory runs out.
    #[error(transparent)]
    Candle(#[from] candle_core::Error),
}

impl Error {
    pub(super) fn read(path: impl Into<PathBuf>, cause: impl Display) -> Self {
        Self::Read { path: path.into(), cause: cause.to_string() }
    }

    pub(super) fn write(path: impl Into<PathBuf>, cause: impl Display) -> Self {
        Self::Write { path: path.into(), cause: cause.to_string() }
    }
}
