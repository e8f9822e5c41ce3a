//! The file that is being edited. Its text lives in the page.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use semmai_documents::{Document, Error};

#[derive(Default)]
pub struct Desk(Mutex<Option<File>>);

struct File {
    path: PathBuf,
    /// As it was last read or written.
    document: Document,
}

impl Desk {
    /// Reads a file, and gives its text. After a failure the desk is as it was.
    pub fn open(&self, path: &Path) -> Result<String, Error> {
        let document = Document::read(path)?;
        let text = document.editable_text();
        *self.file() = Some(File { path: path.into(), document });
        Ok(text)
    }

    pub fn clear(&self) {
        *self.file() = None;
    }

    pub fn path(&self) -> Option<PathBuf> {
        self.file().as_ref().map(|file| file.path.clone())
    }

    /// Whether another program has written to the file since it was read or saved here.
    pub fn is_overtaken(&self) -> bool {
        let differs = |file: &File| {
            Document::read(&file.path).is_ok_and(|now| now.text() != file.document.text())
        };
        self.file().as_ref().is_some_and(differs)
    }

    /// Writes `text` to `path`, with the encoding and line ends of the file that it came from.
    pub fn save(&self, path: &Path, text: &str) -> Result<(), Error> {
        let mut file = self.file();
        let document =
            file.as_ref().map_or_else(|| Document::new(text), |file| file.document.with_text(text));
        document.write(path, document.text())?;
        *file = Some(File { path: path.into(), document });
        Ok(())
    }

    fn file(&self) -> MutexGuard<'_, Option<File>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use tempfile::TempDir;

    use super::*;

    fn desk_with(contents: &str) -> (Desk, PathBuf, TempDir) {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("essay.txt");
        fs::write(&path, contents).unwrap();
        let desk = Desk::default();
        desk.open(&path).unwrap();
        (desk, path, folder)
    }

    #[test]
    fn a_saved_file_keeps_its_byte_order_mark_and_line_ends() {
        let (desk, path, _folder) = desk_with("\u{feff}அ\r\n");
        desk.save(&path, "அ\nஆ\n").unwrap();
        assert_eq!(fs::read_to_string(path).unwrap(), "\u{feff}அ\r\nஆ\r\n");
    }

    #[test]
    fn a_failure_leaves_the_same_file_on_the_desk() {
        let (desk, path, folder) = desk_with("அ");
        let nowhere = folder.path().join("missing").join("essay.txt");
        assert!(desk.open(&nowhere).is_err());
        assert!(desk.save(&nowhere, "ஆ").is_err());
        assert_eq!(desk.path(), Some(path));
    }

    #[test]
    fn only_another_program_overtakes_the_file() {
        let (desk, path, _folder) = desk_with("அ");
        desk.save(&path, "ஆ").unwrap();
        assert!(!desk.is_overtaken());
        fs::write(&path, "இ").unwrap();
        assert!(desk.is_overtaken());
    }
}
