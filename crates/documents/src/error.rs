//! What can go wrong, in words that say what to do about it.

use std::fmt::Display;
use std::io;
use std::path::PathBuf;

use crate::{Format, SIZE_LIMIT, UNPACKED_LIMIT};

/// Why a document could not be read or written.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The file or stream gave no bytes.
    #[error("cannot read {}: {cause}", path.display())]
    Read {
        /// The document.
        path: PathBuf,
        /// What the system said.
        cause: io::Error,
    },
    /// The bytes are in another encoding, or are not text at all.
    #[error("{} is not UTF-8 text, or UTF-16 with a byte-order mark; save it as UTF-8 and try again", .0.display())]
    NotText(PathBuf),
    /// The document is past [`SIZE_LIMIT`].
    #[error("{} is larger than {} MiB; split it into smaller files", .0.display(), SIZE_LIMIT >> 20)]
    TooLarge(PathBuf),
    /// The file is not one that can be opened, or cannot be changed in the way asked.
    #[error("{} {reason}", path.display())]
    Refused {
        /// The document.
        path: PathBuf,
        /// What is wrong with it.
        reason: Refusal,
    },
    /// The file is as it was before.
    #[error("cannot write {}: {cause}", path.display())]
    Write {
        /// The document.
        path: PathBuf,
        /// What the system said.
        cause: io::Error,
    },
}

/// What is wrong with a file. Each message follows the file's name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// A .doc file.
    #[error("is an old Word file; save it as .docx and open that")]
    OldWord,
    /// A .pdf file.
    #[error("is a PDF, which cannot be edited; open the document that it was made from")]
    Pdf,
    /// An .rtf file.
    #[error("is a Rich Text file; save it as .docx or .odt and open that")]
    RichText,
    /// A spreadsheet, a presentation or any other archive.
    #[error("is not a text document; only .txt, .md, .docx and .odt files can be opened")]
    OtherKind,
    /// The extension says one format, and the contents are this one.
    #[error("is really a .{kind} file; rename it to end in .{kind}", kind = .0.extension())]
    Misnamed(Format),
    /// It takes a password to open.
    #[error("is encrypted; save a copy without the password and open that")]
    Encrypted,
    /// With what was found wrong.
    #[error("is cut short or damaged ({0}); copy it again, or open it and save it again")]
    Damaged(String),
    /// A small archive with far too much in it.
    #[error("unpacks to more than can be opened ({} MiB of XML); split it into smaller files", UNPACKED_LIMIT >> 20)]
    Swollen,
    /// Elements inside elements, far beyond what any writer makes.
    #[error("has its contents nested too deeply; open it and save it again")]
    TooDeep,
    /// Tracked changes were asked of another format.
    #[error("is not a .docx file, and only those can be given tracked changes")]
    Untrackable,
    /// The edits are out of order, lie outside the text, or remove the `\n` between two parts.
    #[error("cannot take an edit that leaves its text, or joins a cell, note or box to another")]
    BadEdit,
}

impl Refusal {
    pub(crate) fn damaged(cause: impl Display) -> Self {
        Self::Damaged(cause.to_string())
    }

    pub(crate) fn of(self, path: impl Into<PathBuf>) -> Error {
        Error::Refused { path: path.into(), reason: self }
    }
}
