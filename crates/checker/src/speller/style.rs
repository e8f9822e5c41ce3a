//! One writer's habits, which `semmai learn` lays over what the networks find.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use semmai_tamil::letters::is_tamil;
use semmai_tamil::script::normalise;
use serde::{Deserialize, Serialize};

use super::{Guess, Key, Likeness};
use crate::calibration::{SUREST, log_odds, probability};
use crate::{Edit, Error, Finding, Rule, Sentence};

/// What a writer does otherwise than the model would.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Style {
    /// What each of a site's [`traits`](Self::traits) adds to the log-odds of its consonant.
    pub sandhi: BTreeMap<u64, f32>,
    /// So much of a leaning against the consonant is ignored, as only the writer's inconsistency.
    pub slack: f32,
    /// Words that the writer means, each with the corrections that are not wanted.
    pub kept: BTreeMap<String, BTreeSet<String>>,
    /// Spellings that the writer always corrects, each with its correction.
    pub corrected: BTreeMap<String, String>,
}

impl Style {
    /// Its name in a model folder.
    pub const FILE: &str = "style.json";

    /// Reads the style in `folder`.
    pub fn read(folder: &Path) -> Result<Self, Error> {
        let path = folder.join(Self::FILE);
        let json = fs::read(&path).map_err(|cause| Error::unreadable(&path, cause))?;
        serde_json::from_slice(&json).map_err(|cause| Error::damaged(&path, cause))
    }

    /// Writes it into `folder`.
    pub fn write(&self, folder: &Path) -> Result<(), Error> {
        let path = folder.join(Self::FILE);
        let json = serde_json::to_vec(self).map_err(|cause| Error::unwritable(&path, cause))?;
        fs::write(&path, json).map_err(|cause| Error::unwritable(&path, cause))
    }

    /// What the site between two words shares with others, hashed, from the narrowest on.
    ///
    /// No style goes without the consonant after an object or a dative, so there only the word
    /// itself has a say: it may be a name that merely ends like one.
    pub fn traits(rule: Rule, first: &str, second: &str) -> Vec<u64> {
        let [word, ending, next, both] = Likeness::ALL.map(|it| Key::Site(it, first, second, true));
        let keys = [both, word, ending, next, Key::Stems("", second), Key::Word(rule.id())];
        let count = if matches!(rule, Rule::Accusative | Rule::Dative) { 2 } else { keys.len() };
        keys.into_iter().take(count).map(Key::hash).collect()
    }

    /// What a site with these traits gains in log-odds.
    pub fn leaning(&self, traits: &[u64]) -> f32 {
        let sum: f32 = traits.iter().filter_map(|it| self.sandhi.get(it)).sum();
        sum + (-sum).clamp(0.0, self.slack.abs())
    }

    /// Puts the writer's own corrections in place of the speller's guesses.
    pub(crate) fn correct(&self, sentence: &Sentence, guesses: &mut [Vec<Guess>]) {
        for (at, word) in sentence.words() {
            if let Some(right) = self.corrected.get(word) {
                guesses[at] = vec![Guess { word: right.clone(), odds: SUREST }];
            }
            guesses[at].retain(|guess| !self.keeps(word, &guess.word));
        }
    }

    /// Takes from a finding in `sentence` what the writer does not want, and reweighs its sandhi.
    pub(crate) fn adjust(&self, finding: &mut Finding, sentence: &str) {
        let Finding { word, edits, sandhi, span, .. } = finding;
        let is_kept = |edit: &Edit| self.keeps(word, edit.replacement.as_deref().unwrap_or(""));
        edits.retain(|edit| !is_kept(edit));

        // A consonant that does not match has no evidence, and is wrong in any style.
        let Some(edit) = sandhi.as_mut().filter(|edit| edit.evidence.is_some()) else { return };
        let rest = sentence[span.end..].trim_start();
        let next = normalise(rest.split(|c| !is_tamil(c)).next().unwrap_or(rest));
        let leaning = self.leaning(&Self::traits(edit.rule, word, &next));
        let toward = if edit.consonant.is_some() { leaning } else { -leaning };
        edit.confidence = probability(log_odds(edit.confidence) + toward);
    }

    /// Whether the writer means `word` where the model would put another.
    pub fn keeps(&self, word: &str, against: &str) -> bool {
        self.kept.get(word).is_some_and(|unwanted| unwanted.contains(against))
    }
}
