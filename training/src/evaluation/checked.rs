//! A set that a model has read once, and what follows from its suggestions under any filter.

use std::fmt;

use semmai_checker::{Checker, Error, Filter, Findings, Kind, Suggestion, apply};
use semmai_tamil::Span;
use serde::Serialize;

use super::edits::edits;
use super::scores::tamil_words;
use super::statistics::percent;
use super::{Reliability, Row};

/// Each row's source with the first replacement of every suggestion applied.
pub fn correct(checker: &Checker, filter: &Filter, rows: &[Row]) -> Result<Vec<String>, Error> {
    Ok(Checked::new(checker, rows)?.outputs(filter))
}

/// What a model found in the sources of a set.
pub struct Checked<'a> {
    pub(super) rows: &'a [Row],
    findings: Findings,
}

impl<'a> Checked<'a> {
    /// Checks the sources as the lines of one text, so that the model takes them in batches.
    pub fn new(checker: &Checker, rows: &'a [Row]) -> Result<Self, Error> {
        let sources: Vec<&str> = rows.iter().map(|row| row.source.as_str()).collect();
        Ok(Self { rows, findings: checker.check(&sources.join("\n"))? })
    }

    /// Each row's suggestions, with spans in its own source.
    pub fn suggestions(&self, filter: &Filter) -> Vec<Vec<Suggestion>> {
        let mut all = self.findings.suggestions(filter).into_iter().peekable();
        let mut start = 0;
        let of_row = |row: &Row| {
            let end = start + row.source.len();
            let mut own = Vec::new();
            while let Some(mut suggestion) = all.next_if(|next| next.span.end <= end) {
                let span = suggestion.span;
                suggestion.span = Span::new(span.start - start, span.end - start);
                own.push(suggestion);
            }
            start = end + 1;
            own
        };
        self.rows.iter().map(of_row).collect()
    }

    /// Each row's source, corrected.
    pub fn outputs(&self, filter: &Filter) -> Vec<String> {
        let rows = self.rows.iter().zip(self.suggestions(filter));
        rows.map(|(row, suggestions)| apply(&row.source, &suggestions)).collect()
    }

    /// How much is underlined, and how well the confidences hold.
    pub fn underlines(&self, filter: &Filter) -> Underlines {
        let (mut words, mut sandhi, mut other) = (0, 0, 0);
        let mut verdicts = Vec::new();
        for (Row { source, target, .. }, suggestions) in
            self.rows.iter().zip(self.suggestions(filter))
        {
            words += tamil_words(source);
            let needed = edits(source, target);
            for suggestion in suggestions {
                let is_sandhi = suggestion.rule.kind() == Kind::Sandhi;
                *(if is_sandhi { &mut sandhi } else { &mut other }) +=
                    tamil_words(&source[suggestion.span.range()]).max(1);
                if !suggestion.replacements.is_empty() {
                    let confidence = suggestion.confidence;
                    let output = apply(source, &[suggestion]);
                    let right = edits(source, &output).iter().all(|edit| needed.contains(edit));
                    verdicts.push((confidence, right));
                }
            }
        }
        Underlines {
            sandhi_percent: percent(sandhi, words),
            other_percent: percent(other, words),
            calibration: Reliability::of(&verdicts),
        }
    }
}

/// Scores that need the suggestions themselves, some of which have no replacement.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Underlines {
    /// Tamil words with a sandhi suggestion.
    pub sandhi_percent: f64,
    /// Tamil words with any other suggestion.
    pub other_percent: f64,
    /// A suggestion is right if the target makes its first replacement.
    pub calibration: Reliability,
}

impl fmt::Display for Underlines {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { sandhi_percent: sandhi, other_percent: other, calibration } = self;
        writeln!(f, "words with a suggestion: sandhi {sandhi:.2}%, other {other:.2}%")?;
        writeln!(f, "calibration error: {:.3}", calibration.error)
    }
}
