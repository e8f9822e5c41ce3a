//! A form's responses: a row for each student, under headings that the teacher wrote.

use std::path::Path;

use csv::ReaderBuilder;
use semmai_documents::Document;
use semmai_tamil::letters::is_tamil;

use super::names::{key, tidy};
use crate::Error;

/// What the heading of a column has in it, best first.
const NAME: &[&str] = &["name", "பெயர்", "student", "மாணவ"];
#[rustfmt::skip]
const OTHERS_NAME: &[&str] = &[
    "user", "file", "father", "mother", "parent", "school", "teacher", "class name", "பயனர்",
    "தந்தை", "தாய்", "பெற்றோர்", "பள்ளி", "ஆசிரியர்",
];
const SURNAME: &[&str] = &["last name", "surname", "family name"];
const NUMBER: &[&str] = &["roll", "admission", "register", "student id", "பதிவு எண்", "சேர்க்கை எண்"];

/// A heading with more words is a question.
const LONGEST_LABEL: usize = 6;
/// Beside the longest answers, those of this many words on average are part of the essay too.
const SHORTEST_ESSAY: usize = 12;

pub struct Answer {
    pub name: String,
    pub owner: Option<String>,
    pub text: String,
}

type Row = Vec<String>;

pub fn read(path: &Path) -> Result<Vec<Answer>, Error> {
    answers(Document::read(path)?.text())
        .map_err(|advice| Error::Form { path: path.into(), advice })
}

fn answers(text: &str) -> Result<Vec<Answer>, String> {
    let tables = [b'\t', b';', b','].map(|delimiter| rows(text, delimiter));
    let headed = tables.iter().filter_map(|(rows, is_closed)| {
        let is_heading = |row: &Row| {
            row.iter().filter(|cell| !cell.is_empty()).count() > 1
                && row.iter().any(|cell| is_labelled(cell, NAME))
        };
        Some((rows, rows.iter().position(is_heading)?, is_closed))
    });
    let (rows, at, is_closed) = headed
        .min_by_key(|&(rows, at, _)| (at, usize::MAX - rows[at].len()))
        .ok_or("no column is headed Name or பெயர்; add a row of headings above the answers")?;
    let heading = &rows[at];
    // Either mistake would put one student's words in another's essay, or lose some.
    if !is_closed {
        return Err(format!("a quotation mark in row {} is never closed; close it", rows.len()));
    }
    let overflows = |row: &Row| row.iter().skip(heading.len()).any(|cell| !cell.is_empty());
    if let Some(row) = rows[at..].iter().position(overflows) {
        let row = at + row + 1;
        return Err(format!(
            "row {row} has more cells than there are headings; put its essay in quotes"
        ));
    }

    let is_answer = |row: &&Row| *row != heading && row.iter().any(|cell| !cell.is_empty());
    let rows: Vec<_> = rows[at..].iter().filter(is_answer).collect();
    if rows.is_empty() {
        return Ok(Vec::new());
    }
    let columns = Columns::find(heading, &rows)?;
    Ok(rows.iter().filter_map(|row| columns.answer(row)).collect())
}

/// The rows, and whether every quotation is closed. If one is not, it swallows an added last row.
fn rows(text: &str, delimiter: u8) -> (Vec<Row>, bool) {
    let text = format!("{text}\n\0");
    let mut reader = ReaderBuilder::new();
    let reader = reader.delimiter(delimiter).has_headers(false).flexible(true);
    let records = reader.from_reader(text.as_bytes()).into_records().flatten();
    let mut rows: Vec<Row> =
        records.map(|row| row.iter().map(|it| it.trim().into()).collect()).collect();
    let is_closed = rows.pop_if(|last| last == &["\0"]).is_some();
    (rows, is_closed)
}

fn is_labelled(heading: &str, any: &[&str]) -> bool {
    let heading = key(&heading.replace('_', " "));
    heading.split(' ').count() <= LONGEST_LABEL && any.iter().any(|word| heading.contains(word))
}

fn cell(row: &Row, column: usize) -> &str {
    row.get(column).map_or("", String::as_str)
}

struct Columns {
    name: Vec<usize>,
    /// Addresses and roll numbers.
    identity: Vec<usize>,
    essay: Vec<usize>,
}

impl Columns {
    fn find(heading: &Row, rows: &[&Row]) -> Result<Self, String> {
        let cells = |column: usize| rows.iter().map(move |row| cell(row, column));
        let words = |column: usize, with: fn(char) -> bool| {
            cells(column).flat_map(str::split_whitespace).filter(|word| word.contains(with)).count()
        };
        let all = || 0..heading.len();
        let is = |column: usize, any| is_labelled(&heading[column], any);
        let is_address = |cell: &str| cell.contains('@') && !cell.contains(' ');
        let identity: Vec<_> =
            all().filter(|&it| is(it, NUMBER) || cells(it).all(is_address)).collect();

        // A column that says "Student's essay" is longer than one that says "Student".
        let wordiness = |&it: &usize| (words(it, is_tamil), words(it, char::is_alphabetic));
        let rank = |&it: &usize| {
            let label = NAME.iter().position(|word| is(it, std::slice::from_ref(word)));
            (words(it, |_| true) == 0, is(it, SURNAME), label.map(|at| at / 2), wordiness(&it))
        };
        let names = all().filter(|&it| is(it, NAME) && !is(it, OTHERS_NAME));
        let first = names.filter(|it| !identity.contains(it)).min_by_key(rank);
        let first = first.ok_or("no column holds the students' own names; head one Name")?;
        let surname = all().find(|&it| it != first && is(it, SURNAME));
        let name: Vec<_> = [first].into_iter().chain(surname).collect();

        let is_time =
            |it| words(it, is_tamil) == 0 && cells(it).all(|it| it.starts_with(char::is_numeric));
        let rest =
            || all().filter(|it| !name.contains(it) && !identity.contains(it) && !is_time(*it));
        let longest = rest().max_by_key(|&it| words(it, is_tamil) + words(it, char::is_alphabetic));
        let is_long = |it: usize| words(it, is_tamil) >= SHORTEST_ESSAY * rows.len();
        let essay: Vec<_> = rest().filter(|&it| Some(it) == longest || is_long(it)).collect();
        let is_lost =
            |it: usize| words(it, is_tamil) == 0 && cells(it).any(|it| it.contains("???"));
        if all().any(is_lost) {
            return Err("its Tamil has become question marks; save it again as CSV UTF-8".into());
        }
        if essay.is_empty() {
            return Err("no column holds essays; export the form's responses again".into());
        }
        Ok(Self { name, identity, essay })
    }

    /// Nothing for a row that has neither a student nor an essay.
    fn answer(&self, row: &Row) -> Option<Answer> {
        let join = |columns: &[usize], with: &str| {
            let cells = columns.iter().map(|&column| cell(row, column));
            cells.filter(|cell| !cell.is_empty()).collect::<Vec<_>>().join(with)
        };
        let (name, identity) = (tidy(&join(&self.name, " ")), tidy(&join(&self.identity, " ")));
        // Sisters may share an address, so the name is part of who they are.
        let owner = (!identity.is_empty()).then(|| key(&format!("{name} {identity}")));
        let name = [name, identity].into_iter().find(|it| !it.is_empty());
        let text = join(&self.essay, "\n\n");
        Some(Answer { name: name.or((!text.is_empty()).then(|| "?".into()))?, owner, text })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Vec<[String; 2]> {
        answers(text).unwrap().into_iter().map(|answer| [answer.name, answer.text]).collect()
    }

    #[test]
    fn googles_form_gives_names_and_essays_whatever_the_question_says() {
        let form = "\"Timestamp\",\"Username\",\"Father's name\",\"மாணவர் பெயர்\",\"ஊரின் பெயர் பற்றி எழுதுக\"\n\
            \"2026/06/01 9:15:02 AM GMT+5:30\",\"k@example.org\",\"Ravi\",\"மீனா\",\"என் ஊர்,\n\"\"மதுரை\"\".\"";
        assert_eq!(read(form), [["மீனா", "என் ஊர்,\n\"மதுரை\"."]]);
        assert_eq!(answers(form).unwrap()[0].owner.as_deref(), Some("மீனா k@example.org"));
    }

    #[test]
    fn a_spreadsheet_may_have_a_title_semicolons_and_empty_rows_and_columns() {
        let sheet = "sep=;\r\nClass 7;;;\r\n;;;\r\nName;First name;Last name;Essay\r\n\
            ;Arun;K;நீ வா, போ.\r\n;;;\r\n";
        assert_eq!(read(sheet), [["Arun K", "நீ வா, போ."]]);
    }

    #[test]
    fn what_would_mix_or_lose_essays_is_refused() {
        for (text, advice) in [
            ("Name,Essay\nArun,\"நீ வா.\nRavi,போ.", "row 2 is never closed"),
            ("Name,Essay\nArun,நீ வா, போ.", "row 2 has more cells"),
            ("Name,Essay\nArun,???? ???.", "CSV UTF-8"),
            ("Timestamp,Name\n6/1/2026 9:15 AM,Arun", "no column holds essays"),
            ("Arun,நீ வா.", "no column is headed"),
        ] {
            assert!(answers(text).is_err_and(|said| said.contains(advice)), "{advice}");
        }
    }
}
