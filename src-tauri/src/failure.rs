//! Errors, as the page receives them.

use std::fmt::Display;

use serde::Serialize;
use specta::Type;

pub type Result<T> = std::result::Result<T, Failure>;

/// The page tells the kind in the user's language, and adds the detail as it is.
#[derive(Clone, Debug, Serialize, Type)]
pub struct Failure {
    pub kind: FailureKind,
    pub detail: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum FailureKind {
    Read,
    NotText,
    TooLarge,
    Write,
    Draft,
    Export,
    Clipboard,
    EmptyClipboard,
    NoTamilWord,
    Style,
    WordList,
    Essays,
    HandBack,
    InTheWay,
    ClassFile,
    NoPractice,
    Stale,
    Cancelled,
    Library,
    Model,
    Download,
    Training,
    Shelf,
    Server,
}

impl FailureKind {
    pub fn because(self, cause: impl Display) -> Failure {
        Failure { kind: self, detail: cause.to_string() }
    }
}

impl From<semmai_documents::Error> for Failure {
    fn from(error: semmai_documents::Error) -> Self {
        use semmai_documents::Error;
        match error {
            Error::Read { .. } | Error::Refused { .. } => FailureKind::Read,
            Error::NotText(_) => FailureKind::NotText,
            Error::TooLarge(_) => FailureKind::TooLarge,
            Error::Write { .. } => FailureKind::Write,
        }
        .because(error)
    }
}

impl From<semmai_classroom::Error> for Failure {
    fn from(error: semmai_classroom::Error) -> Self {
        use semmai_classroom::Error;
        let kind = match error {
            Error::NothingToPractise => return FailureKind::NoPractice.because(""),
            Error::Stale => return FailureKind::Stale.because(""),
            Error::Cancelled => FailureKind::Cancelled,
            Error::Library(_) => FailureKind::Library,
            Error::Model(_) => FailureKind::Model,
            Error::File(semmai_documents::Error::Write { .. }) => FailureKind::HandBack,
            Error::InTheWay(_) => FailureKind::InTheWay,
            Error::NotAClass(_) | Error::Newer(_) => FailureKind::ClassFile,
            Error::File(_)
            | Error::Form { .. }
            | Error::Watch { .. }
            | Error::TooMany(_)
            | Error::NoEssays(_) => FailureKind::Essays,
        };
        kind.because(error)
    }
}

impl From<semmai_library::Error> for Failure {
    fn from(error: semmai_library::Error) -> Self {
        FailureKind::Library.because(error)
    }
}

impl From<semmai_assistant::Error> for Failure {
    fn from(error: semmai_assistant::Error) -> Self {
        use semmai_assistant::Error;
        match error {
            Error::Library(_) | Error::Watch { .. } => FailureKind::Library.because(error),
            Error::RememberedModel(cause) => FailureKind::Model.because(cause),
            Error::Model(_) => FailureKind::Model.because(error),
        }
    }
}

impl From<semmai_assistant::ShelfError> for Failure {
    fn from(error: semmai_assistant::ShelfError) -> Self {
        FailureKind::Shelf.because(error)
    }
}
