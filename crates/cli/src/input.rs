//! From the paths on the command line to documents, and from a document to its suggestions.

use std::io;
use std::iter;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};
use semmai_checker::{Checker, Filter, Suggestion};
use semmai_documents::{Document, EXTENSIONS, is_skipped, is_supported, is_unsupported, mask};
use semmai_tamil::letters::is_tamil;
use walkdir::{DirEntry, WalkDir};

pub const STANDARD_INPUT: &str = "-";

/// A long text is checked in blocks of about this size, so that results come at once.
const BLOCK_BYTES: usize = 128 << 10;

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

/// The suggestions for `document`, a block of whole lines at a time. No sentence crosses a line.
pub fn suggestions(
    checker: &Checker,
    filter: &Filter,
    document: &Document,
) -> impl Iterator<Item = Result<Vec<Suggestion>>> {
    let text = mask(document.text(), document.skips());
    let mut start = 0;
    iter::from_fn(move || {
        let rest = Some(&text[start..]).filter(|rest| !rest.is_empty())?;
        let least = rest.ceil_char_boundary(BLOCK_BYTES);
        let block = rest[least..].find(['\n', '\r']).map_or(rest, |at| &rest[..=least + at]);
        let found = checker.check(block).map(|findings| {
            let mut suggestions = findings.suggestions(filter);
            for suggestion in &mut suggestions {
                suggestion.span = suggestion.span.shifted(start);
            }
            suggestions.retain(|suggestion| !is_skipped(document.skips(), suggestion.span));
            suggestions
        });
        start += block.len();
        Some(found.map_err(Into::into))
    })
}
