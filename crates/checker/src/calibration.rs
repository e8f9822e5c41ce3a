//! Turns the networks' odds into probabilities that mean what they say.
//!
//! Training noise is far denser than real mistakes, so raw odds are too sure. Each kind of
//! evidence gets a logistic regression, fitted on held-out text with a realistic share of errors.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// How many signals a piece of evidence can have.
pub const SIGNALS: usize = 24;

/// Log-odds beyond this say no more than this does.
pub(crate) const SUREST: f32 = 12.0;

/// What proposed an edit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Source {
    /// The speller and the rewriter together, on one word's spelling.
    Spelling,
    /// The rewriter, on a word's spelling, with no speller beside it.
    SpellingAlone,
    /// The speller, on two words run together.
    RunTogether,
    /// The lexicon, on a word written in two parts.
    SplitWord,
    /// The lexicon, on a word written twice.
    RepeatedWord,
    /// The rewriter and a word that is plainly the subject, on a verb's ending.
    PlainSubject,
    /// The same, with a person or an animal that may be the subject.
    LikelySubject,
    /// The same, with at most a thing.
    UnclearSubject,
    /// The rewriter and a word of time, on a verb's tense.
    Tense,
    /// The rewriter, on a sandhi consonant that is not there.
    MissingSandhi,
    /// The rewriter, on one that is.
    ExtraSandhi,
}

/// What is known for and against an edit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Evidence {
    /// Whose evidence it is, which says what the signals mean.
    pub source: Source,
    /// The source's own log-odds, then 1 for the intercept, then whatever else bears on it.
    pub signals: [f32; SIGNALS],
}

impl Evidence {
    pub(crate) fn new(source: Source, log_odds: f32, others: &[f32]) -> Self {
        assert!(others.len() + 2 <= SIGNALS, "{source:?} has too many signals");
        let mut signals = [0.0; SIGNALS];
        let given = [log_odds, 1.0].into_iter().chain(others.iter().copied());
        for (signal, value) in signals.iter_mut().zip(given) {
            *signal = value.clamp(-SUREST, SUREST);
        }
        Self { source, signals }
    }

    /// The probability that the edit is right, with each signal given its weight.
    pub fn probability(&self, weights: &Weights) -> f32 {
        probability(self.signals.iter().zip(weights).map(|(x, weight)| x * weight).sum())
    }
}

/// A weight for each signal.
pub type Weights = [f32; SIGNALS];

/// The weights that take a source's own odds at their word.
pub const UNCALIBRATED: Weights = {
    let mut weights = [0.0; SIGNALS];
    weights[0] = 1.0;
    weights
};

/// The weights of each source that has been calibrated.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Calibration(pub BTreeMap<Source, Weights>);

impl Calibration {
    /// The probability that an edit with this evidence is right.
    pub fn confidence(&self, evidence: &Evidence) -> f32 {
        evidence.probability(self.0.get(&evidence.source).unwrap_or(&UNCALIBRATED))
    }
}

/// The probability that has these log-odds.
pub fn probability(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

/// The log-odds of a probability, which are finite even for a certainty.
pub fn log_odds(probability: f32) -> f32 {
    (probability / (1.0 - probability)).ln().clamp(-SUREST, SUREST)
}

/// A yes or no as a signal.
pub(crate) fn flag(condition: bool) -> f32 {
    f32::from(u8::from(condition))
}

/// A count as a signal.
pub(crate) fn magnitude(count: u32) -> f32 {
    (count as f32).ln_1p()
}
