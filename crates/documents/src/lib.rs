//! Documents read as text and written back.

mod atomic;
mod document;
mod line_ends;

use std::io;
use std::path::{Path, PathBuf};

pub use document::Document;

/// The extensions of the files that Semmai reads.
pub const EXTENSIONS: [&str; 1] = ["txt"];

/// The largest document that is read, in bytes: over two million Tamil words.
pub const SIZE_LIMIT: u64 = 64 << 20;

/// Whether a file met in a folder is a document, going by its name.
pub fn is_supported(path: &Path) -> bool {
    path.extension()
        .is_some_and(|found| EXTENSIONS.iter().any(|known| found.eq_ignore_ascii_case(known)))
}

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
    /// The file is as it was before.
    #[error("cannot write {}: {cause}", path.display())]
    Write {
        /// The document.
        path: PathBuf,
        /// What the system said.
        cause: io::Error,
    },
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_files_are_supported_whatever_their_case() {
        assert!(is_supported(Path::new("கட்டுரை.txt")));
        assert!(is_supported(Path::new("ESSAY.TXT")));
        assert!(!is_supported(Path::new("essay.pdf")));
        assert!(!is_supported(Path::new("txt")));
    }
}
