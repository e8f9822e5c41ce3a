use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use semmai_tamil::Span;

use crate::plain::Coding;
use crate::{
    Comment, Edit, Error, Format, Part, Place, Refusal, SIZE_LIMIT, Skip, apply, edit, format,
    line_ends, markdown_skips,
};

/// A way of storing Tamil from before Unicode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OldFont {
    /// The typewriter's layout, on the English letters.
    Bamini,
    /// TSCII 1.7.
    Tscii,
    /// Tamil Nadu's bilingual standard.
    Tab,
    /// Tamil Nadu's monolingual standard.
    Tam,
}

impl OldFont {
    /// Every one.
    pub const ALL: [Self; 4] = [Self::Bamini, Self::Tscii, Self::Tab, Self::Tam];

    /// Its usual name.
    pub fn name(self) -> &'static str {
        ["Bamini", "TSCII", "TAB", "TAM"][self as usize]
    }

    /// `text` in Unicode.
    pub fn convert(self, text: &str) -> String {
        text.into()
    }
}

/// A file as it was read. Writing gives new bytes, and leaves this as it is.
#[derive(Clone, Debug)]
pub struct Document {
    name: PathBuf,
    bytes: Vec<u8>,
    format: Format,
    text: String,
    parts: Vec<Part>,
    skips: Vec<Skip>,
    coding: Coding,
    original: Option<String>,
}

impl Document {
    /// A plain text that has no file yet, and will be written as UTF-8.
    pub fn new(text: impl Into<String>) -> Self {
        let text = text.into();
        Self::plain("the text".as_ref(), text.clone().into(), text, Coding::Unmarked)
    }

    fn plain(name: &Path, bytes: Vec<u8>, text: String, coding: Coding) -> Self {
        let format = Format::of(name).unwrap_or(Format::Text);
        let parts = vec![Part { span: Span::new(0, text.len()), place: Place::Body }];
        let skips = if format == Format::Markdown { markdown_skips(&text) } else { Vec::new() };
        Self { name: name.into(), bytes, format, text, parts, skips, coding, original: None }
    }

    /// Reads a file.
    pub fn read(path: &Path) -> Result<Self, Error> {
        let file = File::open(path).map_err(|cause| Error::Read { path: path.into(), cause })?;
        Self::from_reader(file, path)
    }

    /// Reads a file that is to be converted: any text that is not Unicode has a byte a character.
    pub fn read_old(path: &Path) -> Result<Self, Error> {
        let bytes =
            std::fs::read(path).map_err(|cause| Error::Read { path: path.into(), cause })?;
        match (Coding::decode(&bytes), Coding::decode_eight_bit(&bytes)) {
            (None, Some((text, coding))) => Ok(Self::plain(path, bytes, text, coding)),
            _ => Self::from_bytes(bytes, path),
        }
    }

    /// Reads a stream, such as standard input, which errors will call `name`.
    pub fn from_reader(reader: impl Read, name: &Path) -> Result<Self, Error> {
        let mut bytes = Vec::new();
        reader
            .take(SIZE_LIMIT + 1)
            .read_to_end(&mut bytes)
            .map_err(|cause| Error::Read { path: name.into(), cause })?;
        Self::from_bytes(bytes, name)
    }

    /// Reads the bytes of a file called `name`.
    pub fn from_bytes(bytes: Vec<u8>, name: &Path) -> Result<Self, Error> {
        if bytes.len() as u64 > SIZE_LIMIT {
            return Err(Error::TooLarge(name.into()));
        }
        if let Some(refusal) = format::refusal_by_content(&bytes).or(format::refusal_by_name(name))
        {
            return Err(refusal.of(name));
        }
        let (text, coding) = Coding::decode(&bytes).ok_or_else(|| Error::NotText(name.into()))?;
        Ok(Self::plain(name, bytes, text, coding))
    }

    /// The file as it was read.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The kind of file.
    pub fn format(&self) -> Format {
        self.format
    }

    /// The paragraphs, joined by `\n`. A text file has its own line ends, and no byte-order mark.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The same document with `\n` for every line end. Writing it restores the file's own.
    #[must_use]
    pub fn editable(self) -> Self {
        let unified =
            Self::plain(&self.name, self.bytes, line_ends::unify(&self.text), self.coding);
        Self { original: self.original.or(Some(self.text)), ..unified }
    }

    /// The parts, in order, with one `\n` between each and the next.
    pub fn parts(&self) -> &[Part] {
        &self.parts
    }

    /// What is not for checking, in order.
    pub fn skips(&self) -> &[Skip] {
        &self.skips
    }

    /// The whole file, after `edits`.
    pub fn edited(&self, edits: &[Edit]) -> Result<Vec<u8>, Error> {
        if !edit::fit(&self.text, edits) {
            return Err(Refusal::BadEdit.of(&self.name));
        }
        let text = apply(&self.text, edits);
        Ok(self.coding.encode(&match &self.original {
            Some(original) => line_ends::restore(original, &text),
            None => text,
        }))
    }

    /// A .docx with `edits` as tracked changes.
    pub fn tracked(&self, _edits: &[Edit], _author: &str) -> Result<Vec<u8>, Error> {
        Err(Refusal::Untrackable.of(&self.name))
    }

    /// A .docx with `comments` in its margin.
    pub fn commented(&self, _comments: &[Comment], _author: &str) -> Result<Vec<u8>, Error> {
        Err(Refusal::Untrackable.of(&self.name))
    }

    /// Each paragraph with tracked changes, before and after them.
    pub fn revisions(&self) -> Vec<(String, String)> {
        Vec::new()
    }

    /// The old Tamil font that some of the text is in.
    pub fn old_font(&self) -> Option<OldFont> {
        None
    }

    /// The edits that turn text in `from` into Unicode.
    pub fn conversion(&self, _from: OldFont) -> Vec<Edit> {
        Vec::new()
    }

    /// The whole file, after its [`conversion`](Self::conversion).
    pub fn converted(&self, from: OldFont) -> Result<Vec<u8>, Error> {
        self.edited(&self.conversion(from))
    }

    /// The text as an editor holds it, with `\n` for every line end.
    pub fn editable_text(&self) -> String {
        line_ends::unify(&self.text)
    }

    /// This document with an edited [`editable_text`](Self::editable_text).
    #[must_use]
    pub fn with_text(&self, text: &str) -> Self {
        let text = line_ends::restore(&self.text, text);
        Self::plain(&self.name, self.coding.encode(&text), text, self.coding)
    }

    /// `text` in this document's encoding.
    pub fn encode(&self, text: &str) -> Vec<u8> {
        self.coding.encode(text)
    }

    /// Writes `text` to `path` in this document's encoding.
    pub fn write(&self, path: &Path, text: &str) -> Result<(), Error> {
        crate::write(path, &self.encode(text))
    }
}
