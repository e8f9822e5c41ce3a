//! What kind of file this is, by its name and by its first bytes.

use std::path::Path;

use crate::Refusal;
use crate::plain::Coding;

/// The extensions of the files that Semmai reads.
pub const EXTENSIONS: [&str; 5] = ["txt", "md", "markdown", "docx", "odt"];

/// Documents that are refused by name, so that nobody takes them for checked.
const UNSUPPORTED: [(&str, Refusal); 3] =
    [("doc", Refusal::OldWord), ("pdf", Refusal::Pdf), ("rtf", Refusal::RichText)];

/// A kind of file that Semmai reads and writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// Plain text.
    Text,
    /// CommonMark, with the usual extensions.
    Markdown,
    /// Word.
    Docx,
    /// OpenDocument text.
    Odt,
}

impl Format {
    /// The format that a file's extension names.
    pub fn of(path: &Path) -> Option<Self> {
        match extension(path)?.as_str() {
            "txt" => Some(Self::Text),
            "md" | "markdown" => Some(Self::Markdown),
            "docx" => Some(Self::Docx),
            "odt" => Some(Self::Odt),
            _ => None,
        }
    }

    /// The usual extension, without its dot.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Text => "txt",
            Self::Markdown => "md",
            Self::Docx => "docx",
            Self::Odt => "odt",
        }
    }

    /// Whether a file of this format is nothing but its text.
    pub fn is_plain(self) -> bool {
        matches!(self, Self::Text | Self::Markdown)
    }
}

/// Whether a file met in a folder is a document that can be read, going by its name.
pub fn is_supported(path: &Path) -> bool {
    Format::of(path).is_some() && !is_lock(path)
}

/// Whether it is a document that cannot, such as a PDF. Reading it gives the error to show.
pub fn is_unsupported(path: &Path) -> bool {
    refusal_by_name(path).is_some() && !is_lock(path)
}

/// Word and LibreOffice leave these beside a document while it is open.
fn is_lock(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().as_encoded_bytes();
    name.starts_with(b"~$") || name.starts_with(b".~lock.")
}

fn extension(path: &Path) -> Option<String> {
    Some(path.extension()?.to_str()?.to_ascii_lowercase())
}

/// Why a file cannot be opened under this name. `archive` is its format, if it was read as one.
pub fn refusal(path: &Path, bytes: &[u8], archive: Option<Format>) -> Option<Refusal> {
    let named = Format::of(path);
    match archive {
        Some(format) => {
            let is_wrong = named.is_some_and(|named| named != format) || is_unsupported(path);
            is_wrong.then_some(Refusal::Misnamed(format))
        }
        None => refusal_by_content(bytes).or_else(|| refusal_by_name(path)).or_else(|| {
            named.filter(|named| !named.is_plain())?;
            // Less than this could be the start of an archive.
            let is_text = bytes.len() > 4 && Coding::decode(bytes).is_some() && bytes[0] != 0;
            let damage = Refusal::damaged("it is not a zip archive");
            Some(if is_text { Refusal::Misnamed(Format::Text) } else { damage })
        }),
    }
}

pub fn refusal_by_name(path: &Path) -> Option<Refusal> {
    let found = extension(path)?;
    UNSUPPORTED.into_iter().find(|(known, _)| *known == found).map(|(_, refusal)| refusal)
}

/// What the first bytes give away, whatever the file is called.
fn refusal_by_content(bytes: &[u8]) -> Option<Refusal> {
    match bytes {
        // Word keeps an encrypted .docx in the container of its old format, under this name.
        [0xD0, 0xCF, 0x11, 0xE0, ..] => {
            let name: Vec<u8> =
                "EncryptedPackage".encode_utf16().flat_map(u16::to_le_bytes).collect();
            let is_encrypted = bytes.chunks(128).any(|entry| entry.starts_with(&name));
            Some(if is_encrypted { Refusal::Encrypted } else { Refusal::OldWord })
        }
        _ if bytes.starts_with(b"%PDF-") => Some(Refusal::Pdf),
        _ if bytes.starts_with(br"{\rtf") => Some(Refusal::RichText),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn documents_are_supported_whatever_their_case() {
        for name in ["கட்டுரை.txt", "ESSAY.TXT", "notes.md", "essay.Docx", "essay.odt"]
        {
            assert!(is_supported(Path::new(name)), "{name}");
        }
        assert!(!is_supported(Path::new("essay.pdf")) && is_unsupported(Path::new("essay.pdf")));
    }

    #[test]
    fn lock_files_and_photos_are_no_documents_at_all() {
        for name in ["~$essay.docx", "~$essay.doc", ".~lock.essay.odt#", "photo.jpg", "txt"] {
            assert!(!is_supported(Path::new(name)) && !is_unsupported(Path::new(name)), "{name}");
        }
    }
}
