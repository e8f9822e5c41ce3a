use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use semmai_tamil::{OldFont, Span};

use crate::plain::{Coding, Decoded};
use crate::rich::Rich;
use crate::rich::printer::Mode;
use crate::{
    Comment, Edit, Error, Format, Part, Place, Refusal, SIZE_LIMIT, Skip, apply, conversion, docx,
    edit, format, line_ends, markdown_skips,
};

/// A file as it was read. Writing gives new bytes, and leaves this as it is.
#[derive(Clone, Debug)]
pub struct Document {
    name: PathBuf,
    bytes: Vec<u8>,
    skips: Vec<Skip>,
    body: Body,
}

#[derive(Clone, Debug)]
enum Body {
    Plain {
        text: String,
        coding: Coding,
        part: [Part; 1],
        /// The text with the file's line ends, once `text` has lost them.
        original: Option<String>,
    },
    Rich(Arc<Rich>),
}

impl Document {
    /// A plain text that has no file yet, and will be written as UTF-8.
    pub fn new(text: impl Into<String>) -> Self {
        let text = text.into();
        Self::plain("the text".as_ref(), text.clone().into(), (text, Coding::Unmarked), None)
    }

    fn plain(
        name: &Path,
        bytes: Vec<u8>,
        (text, coding): Decoded,
        original: Option<String>,
    ) -> Self {
        let part = [Part { span: Span::new(0, text.len()), place: Place::Body }];
        let is_markdown = Format::of(name) == Some(Format::Markdown);
        let skips = if is_markdown { markdown_skips(&text) } else { Vec::new() };
        Self { name: name.into(), bytes, skips, body: Body::Plain { text, coding, part, original } }
    }

    /// Reads a file.
    pub fn read(path: &Path) -> Result<Self, Error> {
        Self::from_bytes(load(path)?, path)
    }

    /// Reads a file that is to be converted, as [`from_old_bytes`](Self::from_old_bytes) does.
    pub fn read_old(path: &Path) -> Result<Self, Error> {
        Self::from_old_bytes(load(path)?, path)
    }

    /// Reads a stream, such as standard input, which errors will call `name`.
    pub fn from_reader(reader: impl Read, name: &Path) -> Result<Self, Error> {
        Self::from_bytes(read_bytes(reader, name)?, name)
    }

    /// Reads the bytes of a file called `name`. Text is Unicode, unless evidently in an old font.
    pub fn from_bytes(bytes: Vec<u8>, name: &Path) -> Result<Self, Error> {
        Self::parse(bytes, name, |bytes| {
            let is_old = |(text, _): &Decoded| OldFont::evident_in(text).is_some();
            Coding::decode(bytes).or_else(|| Coding::decode_eight_bit(bytes).filter(is_old))
        })
    }

    /// Reads bytes that are to be converted: any text that is not Unicode has a byte a character.
    pub fn from_old_bytes(bytes: Vec<u8>, name: &Path) -> Result<Self, Error> {
        Self::parse(bytes, name, Coding::decode_old)
    }

    fn parse(
        bytes: Vec<u8>,
        name: &Path,
        decode: fn(&[u8]) -> Option<Decoded>,
    ) -> Result<Self, Error> {
        if bytes.len() as u64 > SIZE_LIMIT {
            let refusal = format::refusal_by_name(name).map(|refusal| refusal.of(name));
            return Err(refusal.unwrap_or_else(|| Error::TooLarge(name.into())));
        }
        let rich = bytes.starts_with(b"PK\x03\x04").then(|| Rich::read(&bytes));
        let rich = rich.transpose().map_err(|refusal| refusal.of(name))?;
        if let Some(refusal) = format::refusal(name, &bytes, rich.as_ref().map(|rich| rich.format))
        {
            return Err(refusal.of(name));
        }
        if let Some(rich) = rich {
            let (skips, body) = (rich.skips(), Body::Rich(rich.into()));
            return Ok(Self { name: name.into(), bytes, skips, body });
        }
        let decoded = decode(&bytes).ok_or_else(|| Error::NotText(name.into()))?;
        Ok(Self::plain(name, bytes, decoded, None))
    }

    /// The file as it was read.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The kind of file.
    pub fn format(&self) -> Format {
        match &self.body {
            Body::Plain { .. } => Format::of(&self.name).unwrap_or(Format::Text),
            Body::Rich(rich) => rich.format,
        }
    }

    /// The paragraphs, joined by `\n`. A text file has its own line ends, and no byte-order mark.
    pub fn text(&self) -> &str {
        match &self.body {
            Body::Plain { text, .. } => text,
            Body::Rich(rich) => &rich.content.text,
        }
    }

    /// The same document with `\n` for every line end. Writing it restores the file's own.
    #[must_use]
    pub fn editable(self) -> Self {
        match self.body {
            Body::Plain { text, coding, original: None, .. } => {
                Self::plain(&self.name, self.bytes, (line_ends::unify(&text), coding), Some(text))
            }
            _ => self,
        }
    }

    /// The parts, in order, with one `\n` between each and the next.
    pub fn parts(&self) -> &[Part] {
        match &self.body {
            Body::Plain { part, .. } => part,
            Body::Rich(rich) => &rich.content.parts,
        }
    }

    /// What is not for checking, in order.
    pub fn skips(&self) -> &[Skip] {
        &self.skips
    }

    /// The whole file, after `edits`. A .docx or .odt drops the characters that XML forbids.
    pub fn edited(&self, edits: &[Edit]) -> Result<Vec<u8>, Error> {
        self.written(edits, Mode::Direct, "")
    }

    /// A .docx with `edits` as tracked changes.
    pub fn tracked(&self, edits: &[Edit], author: &str) -> Result<Vec<u8>, Error> {
        if self.format() != Format::Docx {
            return Err(Refusal::Untrackable.of(&self.name));
        }
        self.written(edits, Mode::Tracked, author)
    }

    fn written(&self, edits: &[Edit], mode: Mode, author: &str) -> Result<Vec<u8>, Error> {
        let written = match &self.body {
            _ if !edit::fit(self.text(), edits) => Err(Refusal::BadEdit),
            Body::Rich(rich) => rich.edited(&self.bytes, edits, mode, author),
            Body::Plain { text, coding, original, .. } => {
                let edited = apply(text, edits);
                let restored = original.as_ref().map(|old| line_ends::restore(old, &edited));
                Ok(coding.encode(&restored.unwrap_or(edited)))
            }
        };
        written.map_err(|refusal| refusal.of(&self.name))
    }

    /// A .docx with `comments` in its margin: this file if it is one, or else one made of its text.
    pub fn commented(&self, comments: &[Comment], author: &str) -> Result<Vec<u8>, Error> {
        let written = match &self.body {
            _ if comments.iter().any(|one| self.text().get(one.span.range()).is_none()) => {
                Err(Refusal::BadEdit)
            }
            Body::Rich(rich) if rich.format == Format::Docx => {
                docx::commented(rich, &self.bytes, comments, author)
            }
            _ => docx::commented_text(self.text(), comments, author),
        };
        written.map_err(|refusal| refusal.of(&self.name))
    }

    /// Each paragraph with tracked changes, before and after them.
    pub fn revisions(&self) -> Vec<(String, String)> {
        let Body::Rich(rich) = &self.body else { return Vec::new() };
        let (before, after) = (&rich.content.rejected, self.text());
        let pairs = rich.content.revisions.iter().cloned();
        pairs.map(|[old, new]| (before[old].into(), after[new].into())).collect()
    }

    /// The old Tamil font that some runs are set in, or that a plain text is evidently in.
    pub fn old_font(&self) -> Option<OldFont> {
        match &self.body {
            Body::Plain { text, .. } => OldFont::evident_in(text),
            Body::Rich(rich) => conversion::old_font(&rich.content),
        }
    }

    /// The edits that turn the text that is in `from` into Unicode.
    pub fn conversion(&self, from: OldFont) -> Vec<Edit> {
        match &self.body {
            Body::Plain { text, .. } => conversion::of_lines(text, from),
            Body::Rich(rich) => conversion::of_runs(&rich.content, from),
        }
    }

    /// The whole file after its [`conversion`](Self::conversion), with those runs in a Unicode font.
    pub fn converted(&self, from: OldFont) -> Result<Vec<u8>, Error> {
        self.written(&self.conversion(from), Mode::Converting, "")
    }
}

fn load(path: &Path) -> Result<Vec<u8>, Error> {
    read_bytes(File::open(path).map_err(|cause| Error::Read { path: path.into(), cause })?, path)
}

/// The bytes of a stream called `name`, up to just past [`SIZE_LIMIT`].
pub fn read_bytes(reader: impl Read, name: &Path) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    let read = reader.take(SIZE_LIMIT + 1).read_to_end(&mut bytes);
    read.map(|_| bytes).map_err(|cause| Error::Read { path: name.into(), cause })
}
