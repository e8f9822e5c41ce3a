//! The class's table as CSV.

use csv::{QuoteStyle, Terminator, WriterBuilder};
use semmai_checker::Language;

use crate::marking::KINDS;
use crate::messages::say;
use crate::{Row, Table};

/// A row for each student and no other, so that a column can be sorted and summed.
pub fn of(table: &Table, language: Language) -> Vec<u8> {
    let say = |id: &str| say(language, id);
    let counted = || KINDS.into_iter().chain(["errors"]);
    let rates = counted().map(|id| format!("{} ({})", say(id), say("per-100")));
    let heading = (["student", "file", "words"].into_iter().chain(counted()).map(say))
        .chain(rates)
        .chain(["undecided", "unchecked"].map(say));
    let heading: Vec<_> = heading.collect();

    let cells = |row: &Row| {
        let mut cells = vec![text(&row.label), text(&row.file)];
        if let Some(tally) = &row.tally {
            let counts = || tally.kinds.iter().chain([&tally.errors]);
            cells.push(tally.words.to_string());
            cells.extend(counts().map(|count| count.count.to_string()));
            cells.extend(counts().map(|count| count.rate.clone()));
            cells.push(tally.undecided.to_string());
        }
        cells.resize(heading.len() - 1, String::new());
        cells.push(row.problem.clone().unwrap_or_default());
        cells
    };

    // Without the byte-order mark, Excel reads Tamil as Latin.
    let mut csv = (WriterBuilder::new().terminator(Terminator::CRLF))
        .quote_style(QuoteStyle::NonNumeric)
        .from_writer(Vec::from(format!("\u{FEFF}{}\r\n", heading.join(","))));
    for row in table.rows.iter().map(cells) {
        csv.write_record(row).expect("the rows are of one length");
    }
    csv.into_inner().expect("it is written to memory")
}

/// A cell that no spreadsheet takes for a formula.
fn text(cell: &str) -> String {
    let is_formula = cell.trim_start().starts_with(['=', '+', '-', '@']);
    if is_formula { format!("'{cell}") } else { cell.into() }
}
