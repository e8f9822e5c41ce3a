use std::io;
use std::path::{Path, PathBuf};

use crate::intake::MOST_ESSAYS;

/// Why something could not be done for a whole class. What is wrong with one essay is in its row.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The library could not be read or written.
    #[error(transparent)]
    Library(#[from] semmai_library::Error),
    /// The model failed to run.
    #[error(transparent)]
    Model(#[from] semmai_checker::Error),
    /// A file could not be read or written.
    #[error(transparent)]
    File(#[from] semmai_documents::Error),
    /// The folder holds far more than a class writes, and was probably chosen by mistake.
    #[error("{} holds more than {MOST_ESSAYS} essays or other files; choose the folder of one assignment", .0.display())]
    TooMany(PathBuf),
    /// There is nothing to report on.
    #[error("{} holds no essays; Semmai reads .txt, .md, .docx and .odt files, and a form's .csv", .0.display())]
    NoEssays(PathBuf),
    /// A CSV file has no rows of names and essays.
    #[error("{}: {advice}", path.display())]
    Form {
        /// The file.
        path: PathBuf,
        /// What is wrong, and what to do.
        advice: String,
    },
    /// The system would not tell of changes to a folder.
    #[error("cannot watch {} for late essays: {cause}", folder.display())]
    Watch {
        /// The folder.
        folder: PathBuf,
        /// What the system said.
        cause: notify::Error,
    },
    /// Handing back would overwrite someone's work, so nothing was written.
    #[error("{} was not written by Semmai, or has been changed since; move it away, or choose another folder", .0.display())]
    InTheWay(PathBuf),
    /// The file is not an exported class, or is damaged.
    #[error("{} is not a class that Semmai exported, or is damaged; export it again", .0.display())]
    NotAClass(PathBuf),
    /// The class is in a format that came after this program.
    #[error("{} was exported by a newer Semmai; update Semmai to import it", .0.display())]
    Newer(PathBuf),
    /// A worksheet has nothing to be made of.
    #[error("no confirmed mistake is fit for a worksheet yet; confirm some, and try again")]
    NothingToPractise,
    /// What was asked for has been deleted or resubmitted since it was shown.
    #[error("this has changed since it was shown; look at it again")]
    Stale,
    /// The user stopped the check.
    #[error("cancelled")]
    Cancelled,
}

impl Error {
    pub(crate) fn reading(path: &Path, cause: impl Into<io::Error>) -> Self {
        semmai_documents::Error::Read { path: path.into(), cause: cause.into() }.into()
    }

    pub(crate) fn writing(path: &Path, cause: impl Into<io::Error>) -> Self {
        semmai_documents::Error::Write { path: path.into(), cause: cause.into() }.into()
    }
}
