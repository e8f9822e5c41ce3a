//! From the paths on the command line to documents.

use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};
use semmai_documents::{Document, EXTENSIONS, is_supported, is_unsupported};
use semmai_tamil::letters::is_tamil;
use walkdir::{DirEntry, WalkDir};

pub const STANDARD_INPUT: &str = "-";

pub fn read(path: &Path) -> Result<Document> {
    if path == STANDARD_INPUT {
        return Ok(Document::from_reader(io::stdin().lock(), name(path))?);
    }
    Ok(Document::read(path)?)
}

/// What messages call `path`.
pub fn name(path: &Path) -> &Path {
    if path == STANDARD_INPUT { "standard input".as_ref() } else { path }
}

/// Refuses a document whose Tamil is all in an old font, and warns of one where some is.
///
/// The checker would see only English there, and find nothing. Returns whether it warned.
pub fn warn_of_old_font(document: &Document, path: &Path) -> Result<bool> {
    let Some(font) = document.old_font() else { return Ok(false) };
    let (name, font) = (name(path).display(), font.name());
    let advice =
        format!("turn it into Unicode with `semmai convert --from {}`", font.to_lowercase());
    ensure!(document.text().contains(is_tamil), "{name} is in the old font {font}; first {advice}");
    anstream::eprintln!(
        "warning: part of {name} is in the old font {font}, and was not checked; {advice}"
    );
    Ok(true)
}

/// The documents under a folder, by name and less the hidden ones; or any other path as it is.
///
/// A PDF or an old Word file is among them, so that reading it says why it is not checked.
pub fn expand(path: &Path) -> Vec<Result<PathBuf>> {
    if path == STANDARD_INPUT || !path.is_dir() {
        return vec![Ok(path.to_owned())];
    }
    let is_shown = |entry: &DirEntry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    let is_document = |path: &Path| is_supported(path) || is_unsupported(path);
    let entries = WalkDir::new(path).sort_by_file_name().into_iter().filter_entry(is_shown);
    let found: Vec<_> = entries
        .map(|entry| entry.map(DirEntry::into_path).map_err(|error| anyhow!("{error}")))
        .filter(|found| found.as_ref().map_or(true, |path| is_document(path) && path.is_file()))
        .collect();
    if found.is_empty() {
        let kinds = EXTENSIONS.join(", .");
        return vec![Err(anyhow!("{} holds no .{kinds} files", path.display()))];
    }
    found
}
