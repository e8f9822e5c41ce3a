use std::fmt::Display;
use std::io;
use std::path::{Path, PathBuf};

use crate::engine;

/// Why a model could not be loaded, run or saved.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The folder has no manifest.
    #[error("{} is not a model folder: it has no manifest.json; `semmai train` and `semmai export` make one", .0.display())]
    NotAModel(PathBuf),
    /// The folder is in a format that came after this program.
    #[error("{} is a model of format {format}, made by a newer Semmai; update Semmai to use it", folder.display())]
    Newer {
        /// The model.
        folder: PathBuf,
        /// Its format's version.
        format: u32,
    },
    /// One of the model's files could not be saved.
    #[error("could not write {}: {cause}", path.display())]
    Write {
        /// The file.
        path: PathBuf,
        /// What went wrong.
        cause: io::Error,
    },
    /// One of the model's files is missing or damaged, or the model failed to run.
    #[error(transparent)]
    Engine(#[from] engine::Error),
}

impl Error {
    pub(crate) fn unreadable(path: &Path, cause: io::Error) -> Self {
        engine::Error::Unreadable { path: path.to_owned(), cause }.into()
    }

    pub(crate) fn damaged(path: &Path, cause: impl Display) -> Self {
        engine::Error::Damaged { path: path.to_owned(), cause: cause.to_string() }.into()
    }

    pub(crate) fn unwritable(path: &Path, cause: impl Into<io::Error>) -> Self {
        Self::Write { path: path.to_owned(), cause: cause.into() }
    }
}

impl From<ort::Error> for Error {
    fn from(error: ort::Error) -> Self {
        Self::Engine(error.into())
    }
}
