//! One sentence on its way through the checker: the words as corrected so far, and why.
//!
//! It is read, respelt and judged, in that order.

mod judging;
mod plain;
mod reading;
mod respelling;

use crate::calibration::{Calibration, Evidence};
use crate::speller::Lexicon;
use crate::{Edit, Finding, Rule, Sentence};

/// The confidence of a rule that needs no model.
const CERTAIN: f32 = 0.99;

pub(crate) struct Review<'a> {
    /// The sentence as corrected so far.
    pub sentence: Sentence,
    /// One for each of its items.
    findings: Vec<Finding>,
    lexicon: &'a Lexicon,
    calibration: &'a Calibration,
}

impl Review<'_> {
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
