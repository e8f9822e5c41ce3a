//! From folders, forms and the clipboard to students' work.

mod form;
mod names;
mod roll;
mod watch;

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

use semmai_documents::{Document, SIZE_LIMIT, is_supported};
use semmai_library::classes::Work;
use walkdir::{DirEntry, WalkDir};

pub use roll::admissions;
pub use watch::{Watch, watch};

use crate::marking::Problem;
use crate::print::{is_our_page, written_in};
use crate::{ARCHIVE_EXTENSION, Error, digest};

/// The most files in a folder, or rows in a form.
pub const MOST_ESSAYS: usize = 5000;

/// What systems and browsers leave in a folder, by how its name starts or ends.
const LITTER_STARTS: [&str; 5] = [".", "~", "__macosx", "thumbs.db", "desktop.ini"];
const LITTER_ENDS: [&str; 7] =
    ["~", ".tmp", ".bak", ".part", ".crdownload", ".download", ARCHIVE_EXTENSION];
const QUESTION: [&str; 4] = ["question", "questions", "கேள்வி", "வினா"];
const PICTURES: [&str; 9] = ["jpg", "jpeg", "png", "heic", "webp", "gif", "bmp", "tif", "tiff"];

/// Everything that is now in one folder or file.
pub struct Delivery {
    pub root: PathBuf,
    pub is_folder: bool,
    pub works: Vec<Work>,
    /// The text of a file that is named as the question.
    pub question: Option<String>,
}

impl Delivery {
    pub fn read(root: &Path) -> Result<Self, Error> {
        let is_folder = root.is_dir();
        let base = if is_folder { root } else { root.parent().unwrap_or(root) };
        let mut paths = list(root)?;
        let question = paths.iter().enumerate().find_map(|(at, path)| Some((at, question(path)?)));
        let question = question.map(|(at, text)| {
            paths.remove(at);
            text
        });
        let places: Vec<_> = paths.iter().map(|it| it.strip_prefix(base).unwrap_or(it)).collect();

        let mut works = Vec::new();
        for ((path, place), (name, owner)) in paths.iter().zip(&places).zip(names::of(&places)) {
            let modified = fs::metadata(path).and_then(|file| file.modified());
            let (source, received) = (path.to_string_lossy().into(), millis(modified.ok()));
            let file = Work { source, name, owner, received, ..Work::default() };
            let read = if has_extension(path, &["csv", "tsv"]) {
                match form::read(path) {
                    Ok(rows) => {
                        works.extend(answers(&file, rows));
                        continue;
                    }
                    Err(error) if !is_folder => return Err(error),
                    Err(_) => Err(Problem::NotAForm),
                }
            } else {
                bytes(path)
            };
            let refusal = read.as_ref().err().map(|problem| problem.id().into());
            let work = Work { refusal, bytes: read.unwrap_or_default(), ..file };
            works.push(sealed(work, &names::slashed(place)));
        }
        if works.len() > MOST_ESSAYS {
            return Err(Error::TooMany(root.into()));
        }
        Ok(Self { root: root.into(), is_folder, works, question })
    }
}

pub fn pasted(name: &str, text: &str) -> Work {
    let received = millis(Some(SystemTime::now()));
    sealed(Work { name: names::tidy(name), received, bytes: text.into(), ..Work::default() }, "")
}

pub fn base_name(path: impl AsRef<Path>) -> String {
    path.as_ref().file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// The files that might be essays, by name.
fn list(root: &Path) -> Result<Vec<PathBuf>, Error> {
    let is_shown = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy().to_lowercase();
        let is_litter = LITTER_STARTS.iter().any(|start| name.starts_with(start))
            || LITTER_ENDS.iter().any(|end| name.ends_with(end));
        !is_litter || (entry.depth() == 0 && entry.path().is_dir())
    };
    // What was handed back may lie in the folder, or around it.
    let mut ours: HashSet<_> = root.ancestors().skip(1).take(2).flat_map(written_in).collect();
    let mut paths = Vec::new();
    for entry in WalkDir::new(root).sort_by_file_name().into_iter().filter_entry(is_shown) {
        let failed = |error: walkdir::Error| {
            let path = error.path().unwrap_or(root).to_owned();
            Error::reading(&path, error.into_io_error().expect("no link is followed"))
        };
        let path = entry.map_err(failed)?.into_path();
        if path.is_dir() {
            ours.extend(written_in(&path));
        } else if path.is_file() && !ours.contains(&path) && !is_our_page(&path) {
            paths.push(path);
        }
        if paths.len() > MOST_ESSAYS {
            return Err(Error::TooMany(root.into()));
        }
    }
    // A PDF beside the document of the same name is a copy of it.
    let stem = |path: &PathBuf| path.with_extension("");
    let readable: HashSet<_> = paths.iter().filter(|it| is_supported(it)).map(stem).collect();
    paths.retain(|it| !has_extension(it, &["pdf", "doc", "rtf"]) || !readable.contains(&stem(it)));
    Ok(paths)
}

fn question(path: &Path) -> Option<String> {
    let name = names::key(&base_name(path.with_extension("")));
    let is_question = is_supported(path) && QUESTION.contains(&name.as_str());
    Some(is_question.then(|| Document::read(path))?.ok()?.text().into())
}

fn bytes(path: &Path) -> Result<Vec<u8>, Problem> {
    if has_extension(path, &PICTURES) {
        Err(Problem::Picture)
    } else if !is_supported(path) {
        Err(Problem::Format)
    } else if fs::metadata(path).is_ok_and(|file| file.len() > SIZE_LIMIT) {
        Err(Problem::TooLong)
    } else {
        fs::read(path).map_err(|_| Problem::Unreadable)
    }
}

/// A work for each row of a form.
fn answers(file: &Work, rows: Vec<form::Answer>) -> impl Iterator<Item = Work> {
    let mut seen = HashMap::<_, usize>::new();
    rows.into_iter().map(move |form::Answer { name, owner, text }| {
        let nth = seen.entry((name.clone(), owner.clone())).and_modify(|n| *n += 1).or_default();
        let place = format!("{name}\n{}\n{nth}", owner.as_deref().unwrap_or_default());
        sealed(Work { name, owner, bytes: text.into(), ..file.clone() }, &place)
    })
}

/// A digest has two halves: one of the contents, and one of their `place` in a folder or form.
fn sealed(work: Work, place: &str) -> Work {
    Work { digest: format!("{}-{}", digest(&work.bytes), digest(place)), ..work }
}

fn has_extension(path: &Path, any: &[&str]) -> bool {
    path.extension().is_some_and(|found| any.iter().any(|it| found.eq_ignore_ascii_case(it)))
}

fn millis(time: Option<SystemTime>) -> i64 {
    time.and_then(|it| it.duration_since(UNIX_EPOCH).ok()).map_or(0, |it| it.as_millis() as i64)
}
