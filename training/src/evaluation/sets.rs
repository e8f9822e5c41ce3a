//! Sets on disk: a header, then `source`, `target` and `category` between tabs.

use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use semmai_tamil::letters::is_tamil;
use semmai_tamil::script::normalise;
use serde::Serialize;

use crate::corpus;

/// The category of rows that name none.
const UNLABELLED: &str = "unlabelled";

/// Aligning two texts takes time in the square of their length.
const MAX_CHARACTERS: usize = 5_000;

/// Why a set could not be read or written.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The file is missing or unreadable.
    #[error("cannot read {}: {}", .0.display(), .1)]
    Read(PathBuf, io::Error),
    /// The file could not be saved.
    #[error("cannot write {}: {}", .0.display(), .1)]
    Write(PathBuf, io::Error),
    /// The file holds bytes that are not text.
    #[error("{} is not UTF-8 or UTF-16 text; save it as UTF-8", .0.display())]
    Encoding(PathBuf),
    /// The file has no row under its header.
    #[error("{} has no rows", .0.display())]
    Empty(PathBuf),
    /// A line is not a header or a row.
    #[error("{}, line {line}: {problem}", path.display())]
    Line {
        /// The file.
        path: PathBuf,
        /// Counted from 1.
        line: usize,
        /// What is wrong with it.
        problem: String,
    },
}

/// A text and its correction.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Row {
    /// What the corrector is given.
    pub source: String,
    /// What it should return: the source again, if that is correct.
    pub target: String,
    /// The kind of mistake.
    pub category: String,
}

impl Row {
    /// A row from its three columns.
    pub fn new(
        source: impl Into<String>,
        target: impl Into<String>,
        category: impl Into<String>,
    ) -> Self {
        Self { source: source.into(), target: target.into(), category: category.into() }
    }
}

/// Where the header puts each column. Others are ignored.
struct Columns {
    source: usize,
    target: usize,
    category: Option<usize>,
    count: usize,
    /// A quoted header means that every field is quoted. Otherwise a quotation mark is text.
    is_quoted: bool,
}

fn fields(line: &str, is_quoted: bool) -> Vec<String> {
    let unquoted = |field: &str| {
        let inside = field.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
        inside.filter(|_| is_quoted).map_or(field.to_owned(), |text| text.replace("\"\"", "\""))
    };
    line.split('\t').map(str::trim).map(unquoted).collect()
}

impl Columns {
    fn of(header: &str) -> Result<Self, String> {
        let is_quoted = header.starts_with('"');
        let names = fields(header, is_quoted);
        let find = |wanted: &str| names.iter().position(|name| name.eq_ignore_ascii_case(wanted));
        let (source, target) = find("source").zip(find("target")).ok_or(
            "expected a header with the columns source, target and category, separated by tabs",
        )?;
        Ok(Self { source, target, category: find("category"), count: names.len(), is_quoted })
    }

    fn row(&self, line: &str) -> Result<Row, String> {
        let fields = fields(line, self.is_quoted);
        if fields.iter().skip(self.count).any(|field| !field.is_empty()) {
            return Err(format!("{} columns, where the header has {}", fields.len(), self.count));
        }
        let field =
            |at: usize| fields.get(at).map(String::as_str).filter(|field| !field.is_empty());
        let text = |at, name| match field(at) {
            None => Err(format!("the {name} is missing")),
            Some(text) if text.chars().count() > MAX_CHARACTERS => {
                Err(format!("the {name} is over {MAX_CHARACTERS} characters; split the row"))
            }
            Some(text) => Ok(plain(text)),
        };
        let category = self.category.and_then(field).unwrap_or(UNLABELLED);
        Ok(Row::new(text(self.source, "source")?, text(self.target, "target")?, category))
    }
}

/// `text` stored in the usual way, so that a source and a target differ only where they look different.
fn plain(text: &str) -> String {
    text.split([' ', '\u{A0}']).map(normalise).collect::<Vec<_>>().join(" ")
}

/// Reads a set, which has at least one row.
pub fn read_set(path: &Path) -> Result<Vec<Row>, Error> {
    parse(&read(path)?, path, None)
}

/// Reads a set, or else a file whose first two columns are wrong and right, under any header or none.
pub fn read_pairs(path: &Path) -> Result<Vec<Row>, Error> {
    let text = read(path)?;
    let is_quoted = text.lines().all(|line| line.is_empty() || line.contains("\"\t\""));
    let unnamed = Columns { source: 0, target: 1, category: None, count: usize::MAX, is_quoted };
    parse(&text, path, Some(unnamed))
}

/// Model-written sentences of everyday Tamil, on which a model that has learnt is compared.
pub fn general_set() -> Vec<Row> {
    let text = include_str!("../../../assets/sets/general.tsv");
    parse(text, Path::new("general.tsv"), None).expect("the set is well formed")
}

fn read(path: &Path) -> Result<String, Error> {
    let mut bytes = Vec::new();
    corpus::open(path)
        .and_then(|mut file| file.read_to_end(&mut bytes))
        .map_err(|cause| Error::Read(path.to_owned(), cause))?;
    String::from_utf8(bytes).map_err(|_| Error::Encoding(path.to_owned()))
}

/// `unnamed` are the columns of a text whose first line does not name them, if it need not.
fn parse(text: &str, path: &Path, unnamed: Option<Columns>) -> Result<Vec<Row>, Error> {
    let text = text.replace("\r\n", "\n");
    let at = |line| move |problem| Error::Line { path: path.to_owned(), line, problem };
    let empty = || Error::Empty(path.to_owned());
    let lines = text.split(['\n', '\r']).zip(1..).filter(|(line, _)| !line.trim().is_empty());
    let (first, number) = lines.clone().next().ok_or_else(empty)?;
    let (columns, has_header) = match (Columns::of(first), unnamed) {
        (Err(_), Some(unnamed)) => (unnamed, !first.contains(is_tamil)),
        (named, _) => (named.map_err(at(number))?, true),
    };
    let rows =
        lines.skip(has_header.into()).map(|(line, number)| columns.row(line).map_err(at(number)));
    Some(rows.collect::<Result<Vec<_>, _>>()?).filter(|rows| !rows.is_empty()).ok_or_else(empty)
}

/// Writes a set. No field may hold a tab or a line break.
pub fn write_set(path: &Path, rows: &[Row]) -> Result<(), Error> {
    let mut text = String::from("source\ttarget\tcategory\n");
    for Row { source, target, category } in rows {
        text.extend([source, "\t", target, "\t", category, "\n"]);
    }
    fs::write(path, text).map_err(|cause| Error::Write(path.to_owned(), cause))
}

#[cfg(test)]
mod tests {
    use tempfile::NamedTempFile;

    use super::*;

    fn read(text: &str) -> Result<Vec<Row>, Error> {
        let file = NamedTempFile::new().unwrap();
        fs::write(&file, text).unwrap();
        read_set(file.path())
    }

    #[test]
    fn a_set_reads_back_as_it_was_written() {
        let rows = [Row::new("\"அதை கொடு\"", "\"அதைக் கொடு\"", "sandhi")];
        let file = NamedTempFile::new().unwrap();
        write_set(file.path(), &rows).unwrap();
        assert_eq!(read_set(file.path()).unwrap(), rows);
    }

    #[test]
    fn columns_are_found_by_name_as_a_spreadsheet_saves_them() {
        let rows = read("\u{FEFF}id\tTarget\tSource \r\n\t\t\r\n7\tமழை\tமளை\t\r\n").unwrap();
        assert_eq!(rows, [Row::new("மளை", "மழை", UNLABELLED)]);
    }

    #[test]
    fn fields_are_unquoted_if_the_header_is_quoted() {
        let rows = read("\"source\"\t\"target\"\n\"மளை\"\t\"\"\"மழை\"\"\"\n").unwrap();
        assert_eq!(rows, [Row::new("மளை", "\"மழை\"", UNLABELLED)]);
    }

    #[test]
    fn a_bad_line_is_named() {
        let long = format!("source\ttarget\n{}\tஅ", "அ".repeat(MAX_CHARACTERS + 1));
        for (text, message) in [
            ("source,target\nஅ,ஆ", "line 1: expected a header"),
            ("source\ttarget\n\nஅ", "line 3: the target is missing"),
            ("source\ttarget\nஅ\tஆ\tஇ", "line 2: 3 columns, where the header has 2"),
            (&long, "line 2: the source is over 5000 characters"),
            ("source\ttarget\n", "has no rows"),
        ] {
            assert!(read(text).unwrap_err().to_string().contains(message), "{message}");
        }
    }

    #[test]
    fn vowel_signs_in_two_parts_and_hard_spaces_read_as_the_usual_ones() {
        let text = "source\ttarget\nநீ\u{A0}கெ\u{BBE}டு\tநீ கொடு";
        let rows = parse(text, Path::new("set.tsv"), None).unwrap();
        assert_eq!(rows[0].source, rows[0].target);
    }
}
