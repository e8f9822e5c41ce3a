//! One open document. Its text lives in the page, and every save starts again from the original.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use semmai_assistant::exemptions;
use semmai_documents::{Document, Edit, Format, apply, is_unsupported};
use semmai_library::{Draft, DraftId, Quote};
use serde::{Deserialize, Serialize};
use specta::Type;
use xxhash_rust::xxh3::xxh3_64;

use super::work::{Ruler, Work};
use crate::failure::{FailureKind, Result};

pub struct Paper {
    pub original: Document,
    /// Its file's name, or the one to offer for it.
    pub name: String,
    pub path: Option<PathBuf>,
    pub draft: Option<DraftId>,
    /// Of the file, as it was last read or written here.
    digest: u64,
}

/// How the file compares with what was last read or written here.
#[derive(Debug, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "lowercase")]
pub enum Disk {
    Same,
    Changed,
    Gone,
}

#[derive(Serialize, Deserialize)]
struct Kept {
    work: Work,
    digest: u64,
}

impl Paper {
    /// A document with no file.
    pub fn loose(document: Document, name: impl Into<String>) -> Self {
        let digest = xxh3_64(document.bytes());
        Self { original: document.editable(), name: name.into(), path: None, draft: None, digest }
    }

    pub fn read(path: &Path) -> Result<Self> {
        Ok(Self { path: Some(real(path)), ..Self::loose(Document::read(path)?, name(path)) })
    }

    pub fn recover(id: DraftId, draft: Draft) -> Result<(Self, Work)> {
        let Kept { work, digest } = serde_json::from_str(&draft.work)
            .map_err(|cause| FailureKind::Library.because(cause))?;
        let loose =
            Self::loose(Document::from_bytes(draft.original, draft.name.as_ref())?, draft.name);
        Ok((Self { path: draft.path.map(PathBuf::from), draft: Some(id), digest, ..loose }, work))
    }

    /// `work` as a draft keeps it.
    pub fn kept(&self, work: Work) -> String {
        serde_json::to_string(&Kept { work, digest: self.digest }).expect("work is plain data")
    }

    pub fn edits(&self, work: &Work) -> Vec<Edit> {
        Ruler::new(self.original.text()).edits(&work.changes)
    }

    pub fn text(&self, work: &Work) -> String {
        apply(self.original.text(), &self.edits(work))
    }

    pub fn quotes(&self, work: &Work) -> Vec<Quote> {
        let text = self.text(work);
        exemptions::quote(&text, &Ruler::new(&text).exemptions(&work.exempt))
    }

    /// The file that `work` makes.
    pub fn bytes(&self, work: &Work) -> Result<Vec<u8>> {
        let edits = self.edits(work);
        let bytes = match &work.tracked_as {
            Some(author) => self.original.tracked(&edits, author),
            None => self.original.edited(&edits),
        };
        bytes.map_err(|cause| FailureKind::Write.because(cause))
    }

    /// The same file, read back.
    pub fn document(&self, work: &Work) -> Result<Document> {
        Ok(Document::from_bytes(self.bytes(work)?, self.name.as_ref())?.editable())
    }

    /// Writes the file, which from then on is this document's. After a failure all is as it was.
    pub fn save(&mut self, path: &Path, work: &Work) -> Result<()> {
        let (own, named) = (self.original.format(), Format::of(path).unwrap_or(Format::Text));
        if is_unsupported(path) || !(named == own || (named.is_plain() && own.is_plain())) {
            let advice =
                format!("a document keeps its format; end its name in .{}", own.extension());
            return Err(FailureKind::Write.because(advice));
        }
        let bytes = self.bytes(work)?;
        semmai_documents::write(path, &bytes)?;
        (self.name, self.path, self.digest) = (name(path), Some(real(path)), xxh3_64(&bytes));
        Ok(())
    }

    pub fn disk(&self) -> Disk {
        match self.path.as_ref().map(fs::read) {
            Some(Ok(bytes)) if xxh3_64(&bytes) != self.digest => Disk::Changed,
            Some(Err(error)) if error.kind() == ErrorKind::NotFound => Disk::Gone,
            _ => Disk::Same,
        }
    }
}

fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// One path for a file, however it was reached.
fn real(path: &Path) -> PathBuf {
    fs::canonicalize(path).unwrap_or_else(|_| path.into())
}

#[cfg(test)]
mod tests {
    use semmai_library::Library;
    use tempfile::TempDir;

    use super::super::work::Splice;
    use super::*;

    fn paper_with(contents: &str) -> (Paper, PathBuf, TempDir) {
        let folder = TempDir::new().unwrap();
        let path = real(folder.path()).join("essay.txt");
        fs::write(&path, contents).unwrap();
        (Paper::read(&path).unwrap(), path, folder)
    }

    fn typing(insert: &str, at: u32) -> Work {
        Work {
            changes: vec![Splice { from: at, to: at, insert: insert.into() }],
            ..Work::default()
        }
    }

    #[test]
    fn a_saved_file_keeps_its_byte_order_mark_and_line_ends() {
        let (mut paper, path, _folder) = paper_with("\u{feff}😀\r\nஇ");
        paper.save(&path, &typing("ஆ\n", 3)).unwrap();
        assert_eq!(fs::read_to_string(path).unwrap(), "\u{feff}😀\r\nஆ\r\nஇ");
    }

    #[test]
    fn a_failed_save_leaves_the_document_with_its_file() {
        let (mut paper, path, folder) = paper_with("அ");
        for wrong in ["missing/essay.txt", "essay.docx"] {
            assert!(paper.save(&folder.path().join(wrong), &typing("ஆ", 0)).is_err());
        }
        assert_eq!(paper.path, Some(path));
    }

    #[tokio::test]
    async fn a_draft_of_each_released_format_comes_back_with_its_edits() {
        let releases = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/fixtures/formats");
        for release in fs::read_dir(releases).unwrap() {
            let (home, file) = (TempDir::new().unwrap(), "library.sqlite");
            fs::copy(release.unwrap().path().join(file), home.path().join(file)).unwrap();
            let drafts = Library::open(home.path()).await.unwrap().drafts().unwrap();
            let (id, draft) = drafts.recover().await.unwrap().remove(0);
            let (paper, work) = Paper::recover(id, draft).unwrap();
            assert_eq!(paper.text(&work), "அதைக் கொண்டு வா.");
            assert_eq!(paper.quotes(&work)[0].quote, "கொண்டு");
        }
    }

    #[test]
    fn only_another_program_changes_the_file() {
        let (mut paper, path, _folder) = paper_with("அ");
        paper.save(&path, &typing("ஆ", 0)).unwrap();
        assert_eq!(paper.disk(), Disk::Same);
        fs::write(&path, "இ").unwrap();
        assert_eq!(paper.disk(), Disk::Changed);
        fs::remove_file(&path).unwrap();
        assert_eq!(paper.disk(), Disk::Gone);
    }
}
