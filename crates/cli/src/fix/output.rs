//! Where `fix` and `convert` put a document, and in what form.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use semmai_documents::{Document, Edit, Error, Format, apply, is_unsupported};

use crate::delivered;

pub struct Output<'a> {
    document: &'a Document,
    /// Standard output, if there is none.
    file: Option<&'a Path>,
}

impl<'a> Output<'a> {
    /// Refuses a name that promises a format which the file would not have.
    pub fn new(document: &'a Document, out: Option<&'a PathBuf>) -> Result<Self> {
        let file = out.map(PathBuf::as_path).filter(|&out| out != "-");
        if let Some(file) = file {
            let own = document.format();
            let fits = Format::of(file).is_none_or(|named| named == own || named.is_plain());
            ensure!(
                fits && !is_unsupported(file),
                "{} would not be what its name says, since a document keeps its format; end the name in .{}",
                file.display(),
                own.extension()
            );
        }
        Ok(Self { document, file })
    }

    /// Whether a .docx or .odt is going to a terminal or a text file, which can take only its text.
    pub fn is_text_only(&self) -> bool {
        let takes_text = match self.file {
            Some(file) => Format::of(file).is_some_and(Format::is_plain),
            None => io::stdout().is_terminal(),
        };
        takes_text && !self.document.format().is_plain()
    }

    /// Writes the `whole` file that `edits` give, or only its text.
    pub fn write(&self, edits: &[Edit], whole: impl Fn() -> Result<Vec<u8>, Error>) -> Result<()> {
        let text = || apply(self.document.text(), edits) + "\n";
        let bytes = if self.is_text_only() { text().into_bytes() } else { whole()? };
        if let Some(file) = self.file {
            return Ok(semmai_documents::write(file, &bytes)?);
        }
        let mut out = io::stdout();
        delivered(out.write_all(&bytes).and_then(|()| out.flush()))?;
        if self.is_text_only() {
            let kind = self.document.format().extension();
            anstream::eprintln!(
                "note: that is only the text; add -o OUT.{kind} to save the document"
            );
        }
        Ok(())
    }
}
