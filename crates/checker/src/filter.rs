//! What one user wants to see. Filters come last, so changing one runs no model.

use std::collections::HashSet;
use std::sync::Arc;

use semmai_tamil::morphology::analyse;
use semmai_tamil::script::normalise;

use crate::{Edit, HouseStyle, Kind, Rule, SandhiEdit};

/// An edit to a word is offered from this confidence up.
pub(crate) const WORTH_SHOWING: f32 = 0.5;

/// A user's slider, dictionary, house style and switches.
#[derive(Clone, Debug)]
pub struct Filter {
    /// The least confidence at which sandhi is suggested, or `None` for not at all.
    pub sandhi_confidence: Option<f32>,
    /// Words that are spelt as the user wants.
    pub dictionary: Dictionary,
    /// Words that the user wants others for.
    pub house_style: HouseStyle,
    /// The rules that are switched off.
    pub disabled: HashSet<Rule>,
}

impl Filter {
    /// The default rules and an empty dictionary.
    pub fn new(sandhi_confidence: Option<f32>) -> Self {
        let disabled = Rule::ALL.into_iter().filter(|rule| !rule.is_on_by_default()).collect();
        let (dictionary, house_style) = (Dictionary::default(), HouseStyle::default());
        Self { sandhi_confidence, dictionary, house_style, disabled }
    }

    /// Whether the user would consider this edit to `word`, however sure it is.
    pub(crate) fn allows(&self, edit: &Edit, word: &str) -> bool {
        let is_theirs = || yields_to_dictionary(edit.rule) && self.dictionary.covers(word);
        !self.disabled.contains(&edit.rule) && !is_theirs()
    }

    pub(crate) fn shows(&self, edit: &SandhiEdit) -> bool {
        let threshold = match edit.rule {
            // A consonant that does not match is wrong in any style.
            Rule::Mismatch => Some(0.0),
            // A low slider asks for more consonants, not for doubt about those that are there.
            Rule::Unwanted => self.sandhi_confidence.map(|slider| slider.max(WORTH_SHOWING)),
            _ => self.sandhi_confidence,
        };
        !self.disabled.contains(&edit.rule) && threshold.is_some_and(|t| edit.confidence >= t)
    }
}

/// Whether the rule objects to one word in itself, so that a dictionary entry can overrule it.
pub(crate) fn yields_to_dictionary(rule: Rule) -> bool {
    rule.kind() == Kind::Spelling
        && !matches!(rule, Rule::SplitWord | Rule::RepeatedWord | Rule::HouseStyle)
}

/// A user's own words. Clones share them.
#[derive(Clone, Debug, Default)]
pub struct Dictionary(Arc<HashSet<String>>);

impl Dictionary {
    /// Whether the normalised `word` is an entry, or is inflected from one.
    pub fn covers(&self, word: &str) -> bool {
        let inflected = || analyse(word).iter().any(|found| self.0.contains(&found.headword()));
        !self.0.is_empty() && (self.0.contains(word) || inflected())
    }
}

impl FromIterator<String> for Dictionary {
    fn from_iter<Words: IntoIterator<Item = String>>(words: Words) -> Self {
        Self(Arc::new(words.into_iter().map(|word| normalise(word.trim())).collect()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_entry_covers_its_inflections_but_not_its_misspellings() {
        let dictionary: Dictionary = ["கயல்விழி".to_owned()].into_iter().collect();
        assert!(dictionary.covers("கயல்விழி"));
        assert!(dictionary.covers("கயல்விழிக்கு"));
        assert!(!dictionary.covers("கயல்விளிக்கு"));
    }
}
