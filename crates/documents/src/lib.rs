//! Documents read as text, and written back with nothing changed but the edits.

mod atomic;
mod conversion;
mod document;
mod docx;
mod edit;
mod error;
mod format;
mod line_ends;
mod markdown;
mod odt;
mod package;
mod plain;
mod rich;
mod skip;
mod xml;

use std::path::Path;

use semmai_tamil::{Byte, Span};

pub use document::{Document, read_bytes};
pub use edit::{Edit, apply};
pub use error::{Error, Refusal};
pub use format::{EXTENSIONS, Format, is_supported, is_unsupported};
pub use markdown::markdown_skips;
pub use semmai_tamil::OldFont;
pub use skip::{Skip, SkipKind, is_skipped, mask};

/// The largest file that is read, in bytes: over two million Tamil words of plain text.
pub const SIZE_LIMIT: u64 = 64 << 20;

/// The most XML that is unpacked from a .docx or .odt file, in bytes. Images do not count.
pub const UNPACKED_LIMIT: u64 = 128 << 20;

/// Paragraphs that follow one another. No edit may remove the `\n` between two parts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Part {
    /// Where it lies in the text, without the `\n` on either side.
    pub span: Span<Byte>,
    /// Where it lies on the page.
    pub place: Place,
}

/// Where on the page a [`Part`] lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// The running text.
    Body,
    /// A cell of a table.
    Cell,
    /// A text box or a shape.
    TextBox,
    /// A footnote or an endnote.
    Footnote,
    /// The top of the page.
    Header,
    /// The foot of the page.
    Footer,
}

/// A note in the margin.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comment {
    /// The text that it is about.
    pub span: Span<Byte>,
    /// What it says. Each line is a paragraph.
    pub text: String,
}

/// Replaces a file in one step, keeping its permissions. A failure leaves the old file whole.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    atomic::write(path, bytes).map_err(|cause| Error::Write { path: path.into(), cause })
}
