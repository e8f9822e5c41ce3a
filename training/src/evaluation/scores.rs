//! Everything that can be measured from a corrector's outputs alone.

use std::collections::BTreeMap;
use std::fmt;

use rustc_hash::FxHashMap;
use semmai_tamil::letters::is_tamil;
use serde::Serialize;

use super::edits::edits;
use super::statistics::percent;
use super::{Proportion, Row};

/// A corrector's scores on a set. Every rate is in percent, and pooled over the rows.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Scores {
    /// Outputs that equal their target.
    pub exact_match: Proportion,
    /// The same for each category.
    pub categories: BTreeMap<String, Proportion>,
    /// The same for rows that have a mistake.
    pub errors_fixed: Proportion,
    /// The same for rows that have none.
    pub correct_untouched: Proportion,
    /// The overlap of the outputs' words with the targets', in any order.
    pub token_f1: f64,
    /// Characters to insert, delete or replace to reach the targets, over the targets' length.
    pub character_error_rate: f64,
    /// Word-level edits against the targets'.
    pub edits: EditScores,
    /// The sources' Tamil words.
    pub words: usize,
    /// Edits where the target has none.
    pub false_alarms_per_100_words: f64,
}

/// An edit is right if the target makes the same one.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct EditScores {
    /// Right edits among those made.
    pub precision: f64,
    /// Right edits among those needed.
    pub recall: f64,
    /// Their mean, with precision counting twice as much.
    pub f05: f64,
}

impl Scores {
    /// Scores one output for each row.
    pub fn of(rows: &[Row], outputs: &[String]) -> Self {
        assert_eq!(rows.len(), outputs.len(), "one output for each row");
        let pairs = || rows.iter().zip(outputs);
        let exact = |chosen: &dyn Fn(&Row) -> bool| {
            Proportion::exact(pairs().filter(|(row, _)| chosen(row)))
        };
        let mut categories = BTreeMap::<_, Vec<_>>::new();
        let mut tally = Tally::default();
        for (row, output) in pairs() {
            categories.entry(&row.category).or_default().push((row, output));
            tally.add_text(&row.target, output);
            tally.add_edits(&row.source, &row.target, output);
        }
        let categories = (categories.into_iter())
            .map(|(name, pairs)| (name.clone(), Proportion::exact(pairs.into_iter())));
        Self {
            exact_match: exact(&|_| true),
            categories: categories.collect(),
            errors_fixed: exact(&|row| row.source != row.target),
            correct_untouched: exact(&|row| row.source == row.target),
            token_f1: percent(2 * tally.shared_tokens, tally.tokens),
            character_error_rate: percent(tally.wrong_characters, tally.characters),
            edits: EditScores {
                precision: percent(tally.right, tally.made),
                recall: percent(tally.right, tally.needed),
                f05: percent(5 * tally.right, 4 * tally.made + tally.needed),
            },
            words: tally.words,
            false_alarms_per_100_words: percent(tally.false_alarms, tally.words),
        }
    }
}

/// The words of `text`, between spaces, that have any Tamil in them.
pub(super) fn tamil_words(text: &str) -> usize {
    text.split_whitespace().filter(|word| word.contains(is_tamil)).count()
}

#[derive(Default)]
struct Tally {
    tokens: usize,
    shared_tokens: usize,
    characters: usize,
    wrong_characters: usize,
    words: usize,
    needed: usize,
    made: usize,
    right: usize,
    false_alarms: usize,
}

impl Tally {
    fn add_text(&mut self, target: &str, output: &str) {
        let mut counts = FxHashMap::<&str, [usize; 2]>::default();
        for (side, text) in [target, output].into_iter().enumerate() {
            text.split_whitespace().for_each(|word| counts.entry(word).or_default()[side] += 1);
        }
        for [wanted, given] in counts.into_values() {
            self.tokens += wanted + given;
            self.shared_tokens += wanted.min(given);
        }
        self.characters += target.chars().count();
        if output != target {
            self.wrong_characters += strsim::levenshtein(target, output);
        }
    }

    fn add_edits(&mut self, source: &str, target: &str, output: &str) {
        let (needed, made) = (edits(source, target), edits(source, output));
        self.words += tamil_words(source);
        self.needed += needed.len();
        self.made += made.len();
        for edit in &made {
            self.right += usize::from(needed.contains(edit));
            self.false_alarms += usize::from(!needed.iter().any(|other| edit.meets(other)));
        }
    }
}

impl fmt::Display for Scores {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let totals = [
            ("rows with errors", &self.errors_fixed),
            ("correct rows", &self.correct_untouched),
            ("all", &self.exact_match),
        ];
        let lines = || self.categories.iter().map(|(name, p)| (name.as_str(), p)).chain(totals);
        let width = lines().map(|(name, _)| name.chars().count()).max().unwrap_or(0);
        writeln!(f, "{:width$}   rows  exact %  95% interval", "category")?;
        for (name, Proportion { total, percent, interval: [low, high], .. }) in lines() {
            if *total > 0 {
                writeln!(f, "{name:width$} {total:6} {percent:8.1}  {low:5.1}–{high:.1}")?;
            }
        }
        let EditScores { precision, recall, f05 } = self.edits;
        writeln!(f, "\ntoken-F1: {:.2}%", self.token_f1)?;
        writeln!(f, "character error rate: {:.2}%", self.character_error_rate)?;
        writeln!(f, "edits: precision {precision:.1}%, recall {recall:.1}%, F0.5 {f05:.1}%")?;
        writeln!(f, "false alarms per 100 words: {:.2}", self.false_alarms_per_100_words)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// One fix, one wrong fix beside a miss, one false alarm and one row left alone.
    fn worked_example() -> Scores {
        let rows = [
            Row::new("அதை கொடு", "அதைக் கொடு", "sandhi"),
            Row::new("மளை இன்ரு வரும்", "மழை இன்று வரும்", "phonetic"),
            Row::new("அது பால்", "அது பால்", "identity"),
            Row::new("நீ வா 10", "நீ வா 10", "identity"),
        ];
        let outputs = ["அதைக் கொடு", "மலை இன்ரு வரும்", "அது பாழ்", "நீ வா 10"];
        Scores::of(&rows, &outputs.map(String::from))
    }

    #[test]
    fn exact_match_is_counted_by_category() {
        let scores = worked_example();
        assert_eq!(scores.exact_match, Proportion::new(2, 4));
        assert_eq!(scores.categories["phonetic"], Proportion::new(0, 1));
        assert_eq!(scores.categories["identity"], Proportion::new(1, 2));
        assert_eq!(scores.errors_fixed, Proportion::new(1, 2));
    }

    #[test]
    fn the_rates_are_those_worked_out_by_hand() {
        // 7 of 10 words agree; 3 of 41 characters differ; 1 of 3 edits is right, and 3 are
        // needed; 1 of 9 Tamil words is changed needlessly.
        let rates = "token-F1: 70.00%\n\
            character error rate: 7.32%\n\
            edits: precision 33.3%, recall 33.3%, F0.5 33.3%\n\
            false alarms per 100 words: 11.11\n";
        assert_eq!(worked_example().to_string().split_once("\n\n").unwrap().1, rates);
    }

    #[test]
    fn f05_favours_precision() {
        let rows = [Row::new("மளை இன்ரு", "மழை இன்று", "phonetic")];
        let EditScores { precision, recall, f05 } = Scores::of(&rows, &["மழை இன்ரு".into()]).edits;
        assert_eq!(format!("{precision} {recall} {f05:.1}"), "100 50 83.3");
    }
}
