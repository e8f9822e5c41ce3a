//! One sentence on its way through the checker: the words as corrected so far, and why.
//!
//! It is read, respelt and judged, in that order.

mod judging;
mod plain;
mod reading;
mod respelling;
mod subjects;
mod verbs;

use crate::calibration::{Calibration, Evidence};
use crate::rewriter::Question;
use crate::speller::{Guess, Lexicon};
use crate::{Edit, Finding, Rule, Sentence};

/// The confidence of a rule that needs no model.
const CERTAIN: f32 = 0.99;

pub(crate) struct Review<'a> {
    /// The sentence as corrected so far.
    pub sentence: Sentence,
    /// One for each of its items.
    findings: Vec<Finding>,
    /// Likewise: the other forms of a verb that ends a clause.
    verbs: Vec<Vec<String>>,
    lexicon: &'a Lexicon,
    calibration: &'a Calibration,
}

impl Review<'_> {
    /// What to ask the rewriter: its odds for the speller's `guesses`, and for each verb's forms.
    pub fn question<'a>(&'a self, guesses: Option<&'a [Vec<Guess>]>) -> Question<'a> {
        let forms = |forms: &'a Vec<String>| forms.iter().map(String::as_str).collect();
        let mut alternatives: Vec<Vec<&str>> = self.verbs.iter().map(forms).collect();
        for (words, guesses) in alternatives.iter_mut().zip(guesses.unwrap_or_default()) {
            words.extend(guesses.iter().map(|guess| &*guess.word));
        }
        let expected = (0..alternatives.len()).map(|at| self.likely_consonant(at)).collect();
        Question { sentence: &self.sentence, alternatives, expected }
    }

    /// The consonant after the item at `at`, or else the one that careful writers would put there.
    fn likely_consonant(&self, at: usize) -> Option<char> {
        let items = &self.sentence.items;
        let is_usual = |_: &char| {
            let [word, ending, ..] = self.lexicon.habits(&items[at].text, &items[at + 1].text);
            word + ending > 0.0
        };
        items[at].consonant.or_else(|| self.sentence.site(at).filter(is_usual))
    }

    fn edit(&self, replacement: &str, rule: Rule, evidence: Evidence) -> Edit {
        let confidence = self.calibration.confidence(&evidence);
        Edit {
            replacement: Some(replacement.to_owned()),
            rule,
            confidence,
            evidence: Some(evidence),
        }
    }
}

fn certain(replacement: Option<&str>, rule: Rule) -> Edit {
    Edit { replacement: replacement.map(str::to_owned), rule, confidence: CERTAIN, evidence: None }
}
