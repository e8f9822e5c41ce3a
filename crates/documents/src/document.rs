use std::fs::File;
use std::io::Read;
use std::path::Path;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::{Error, SIZE_LIMIT, atomic, line_ends};

/// A plain-text document, which remembers how its bytes were laid out.
#[derive(Clone, Debug)]
pub struct Document {
    text: String,
    /// The encoding that the byte-order mark named. Without a mark, the text is UTF-8.
    mark: Option<&'static Encoding>,
}

impl Document {
    /// A document that has no file yet, and will be written as UTF-8.
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), mark: None }
    }

    /// Reads a file of UTF-8, or of UTF-16 with a byte-order mark.
    pub fn read(path: &Path) -> Result<Self, Error> {
        let file = File::open(path).map_err(|cause| Error::Read { path: path.into(), cause })?;
        Self::from_reader(file, path)
    }

    /// Reads a stream, such as standard input, which errors will call `name`.
    pub fn from_reader(reader: impl Read, name: &Path) -> Result<Self, Error> {
        let mut bytes = Vec::new();
        let size = reader
            .take(SIZE_LIMIT + 1)
            .read_to_end(&mut bytes)
            .map_err(|cause| Error::Read { path: name.into(), cause })?;
        if size as u64 > SIZE_LIMIT {
            return Err(Error::TooLarge(name.into()));
        }
        let (mark, start) = Encoding::for_bom(&bytes).unzip();
        let text = mark
            .unwrap_or(UTF_8)
            .decode_without_bom_handling_and_without_replacement(&bytes[start.unwrap_or(0)..])
            .ok_or_else(|| Error::NotText(name.into()))?;
        Ok(Self { text: text.into_owned(), mark })
    }

    /// The text as it stands in the file, line ends included, without the byte-order mark.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The text as an editor holds it, with `\n` for every line end.
    pub fn editable_text(&self) -> String {
        line_ends::unify(&self.text)
    }

    /// This document with an edited [`editable_text`](Self::editable_text), which gets its line ends again.
    #[must_use]
    pub fn edited(&self, text: &str) -> Self {
        Self { text: line_ends::restore(&self.text, text), mark: self.mark }
    }

    /// `text` in this document's encoding, behind the same byte-order mark.
    pub fn encode(&self, text: &str) -> Vec<u8> {
        let Some(encoding) = self.mark else { return text.into() };
        let marked = format!("\u{feff}{text}");
        if encoding == UTF_16LE {
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect()
        } else if encoding == UTF_16BE {
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect()
        } else {
            marked.into_bytes()
        }
    }

    /// Writes `text` to `path` in this document's encoding. A failure leaves the old file whole.
    pub fn write(&self, path: &Path, text: &str) -> Result<(), Error> {
        atomic::write(path, &self.encode(text))
            .map_err(|cause| Error::Write { path: path.into(), cause })
    }
}

#[cfg(test)]
mod tests {
    use std::io;

    use super::*;

    fn read(bytes: &[u8]) -> Result<Document, Error> {
        Document::from_reader(bytes, Path::new("essay.txt"))
    }

    #[test]
    fn every_encoding_reads_as_the_same_text_and_is_written_back_unchanged() {
        let files: [&[u8]; 4] = [
            b"\xe0\xae\x85\r\n",
            b"\xef\xbb\xbf\xe0\xae\x85\r\n",
            b"\xff\xfe\x85\x0b\r\0\n\0",
            b"\xfe\xff\x0b\x85\0\r\0\n",
        ];
        for bytes in files {
            let document = read(bytes).unwrap();
            assert_eq!(document.text(), "அ\r\n");
            assert_eq!(document.encode(document.text()), bytes);
        }
    }

    #[test]
    fn bytes_that_are_not_text_are_refused_by_name() {
        let (latin_1, half_a_surrogate) = (b"caf\xe9", b"\xff\xfe\x3d\xd8");
        for bytes in [latin_1, half_a_surrogate] {
            assert!(read(bytes).unwrap_err().to_string().starts_with("essay.txt is not UTF-8"));
        }
    }

    #[test]
    fn an_endless_stream_is_refused_at_the_limit() {
        let error = Document::from_reader(io::repeat(b'a'), Path::new("-")).unwrap_err();
        assert!(matches!(error, Error::TooLarge(_)));
    }

    #[test]
    fn a_missing_file_is_named() {
        let error = Document::read(Path::new("missing.txt")).unwrap_err();
        assert!(error.to_string().starts_with("cannot read missing.txt: "));
    }
}
