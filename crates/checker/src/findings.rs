//! Everything that might be wrong with a text, before any user's filter.

use std::sync::Arc;

use semmai_tamil::{Byte, Span, sandhi};

use crate::calibration::Evidence;
use crate::filter::WORTH_SHOWING;
use crate::{Filter, Kind, Rule, Suggestion};

/// A runner-up this likely is listed after the best replacement.
const WORTH_LISTING: f32 = 0.03;
const MOST_REPLACEMENTS: usize = 4;

/// A change to a word itself.
#[derive(Clone, Debug)]
pub struct Edit {
    /// The new word, without a sandhi consonant.
    pub replacement: Option<String>,
    /// Why.
    pub rule: Rule,
    /// The probability that it is right.
    pub confidence: f32,
    /// Where that came from, unless the rule leaves no doubt.
    pub evidence: Option<Evidence>,
}

/// A change to the consonant after a word.
#[derive(Clone, Debug)]
pub struct SandhiEdit {
    /// What should stand there.
    pub consonant: Option<char>,
    /// Why.
    pub rule: Rule,
    /// The probability that a careful editor would agree.
    pub confidence: f32,
    /// Where that came from, unless the rule leaves no doubt.
    pub evidence: Option<Evidence>,
}

/// What might change about one word. Its spelling and its sandhi are kept apart, since a filter
/// can hide either.
#[derive(Clone, Debug)]
pub struct Finding {
    /// Where the word lies in its sentence, with any sandhi consonant.
    pub span: Span<Byte>,
    /// The word as written, without that consonant.
    pub written: String,
    /// The same, normalised.
    pub word: String,
    /// The consonant that the writer put after it.
    pub consonant: Option<char>,
    /// Changes to the word, of which the first that is shown wins.
    pub edits: Vec<Edit>,
    /// A change to the consonant.
    pub sandhi: Option<SandhiEdit>,
}

impl Finding {
    fn suggestion(&self, filter: &Filter, offset: usize) -> Option<Suggestion> {
        let span = self.span.shifted(offset);
        let sandhi = self.sandhi.as_ref().filter(|edit| filter.shows(edit));
        let consonant = sandhi.map_or(self.consonant, |edit| edit.consonant);
        let allowed = || self.edits.iter().filter(|edit| filter.allows(edit, &self.word));

        let Some(best) = allowed().find(|edit| edit.confidence >= WORTH_SHOWING) else {
            return sandhi.map(|edit| Suggestion {
                span,
                replacements: vec![sandhi::with(&self.written, consonant)],
                rule: edit.rule,
                confidence: edit.confidence,
                change: [self.word.clone(), self.word.clone()],
                consonant: consonant.or(self.consonant),
            });
        };
        let rivals = allowed().filter(|edit| {
            let comparable = edit.rule.kind() == Kind::Spelling && edit.evidence.is_some();
            comparable && edit.confidence >= WORTH_LISTING && edit.replacement != best.replacement
        });
        let words = [best].into_iter().chain(rivals).filter_map(|edit| edit.replacement.as_deref());
        Some(Suggestion {
            span,
            replacements: words
                .take(MOST_REPLACEMENTS)
                .map(|w| sandhi::with(w, consonant))
                .collect(),
            rule: best.rule,
            confidence: best.confidence,
            change: [self.word.clone(), best.replacement.clone().unwrap_or_default()],
            consonant: None,
        })
    }
}

/// What a [`Checker`](crate::Checker) found in a text.
#[derive(Clone, Debug, Default)]
pub struct Findings {
    /// Where each sentence starts, and what was found in it.
    pub(crate) sentences: Vec<(usize, Arc<[Finding]>)>,
}

impl Findings {
    /// What `filter` lets through, in the order of the text and without overlaps.
    pub fn suggestions(&self, filter: &Filter) -> Vec<Suggestion> {
        self.iter().filter_map(|(offset, finding)| finding.suggestion(filter, offset)).collect()
    }

    /// Each finding, after the offset of its sentence.
    pub fn iter(&self) -> impl Iterator<Item = (usize, &Finding)> {
        self.sentences.iter().flat_map(|(offset, found)| found.iter().map(|one| (*offset, one)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// மலையை, which is likely மழையை, and fairly likely to want a ப் after it.
    fn misspelt_and_undoubled() -> Finding {
        let word = "மலையை".to_owned();
        let (replacement, rule) = (Some("மழையை".to_owned()), Rule::SoundAlike);
        Finding {
            span: Span::new(0, word.len()),
            written: word.clone(),
            word,
            consonant: None,
            edits: vec![Edit { replacement, rule, confidence: 0.9, evidence: None }],
            sandhi: Some(SandhiEdit {
                consonant: Some('ப'),
                rule: Rule::Accusative,
                confidence: 0.7,
                evidence: None,
            }),
        }
    }

    fn shown(filter: &Filter) -> (String, Kind) {
        let suggestion = misspelt_and_undoubled().suggestion(filter, 0).unwrap();
        (suggestion.replacements[0].clone(), suggestion.kind())
    }

    #[test]
    fn spelling_and_sandhi_merge_into_one_suggestion_of_the_spellings_kind() {
        assert_eq!(shown(&Filter::new(Some(0.5))), ("மழையைப்".to_owned(), Kind::Spelling));
    }

    #[test]
    fn the_slider_takes_only_the_consonant_away() {
        assert_eq!(shown(&Filter::new(Some(0.8))).0, "மழையை");
        assert_eq!(shown(&Filter::new(None)).0, "மழையை");
    }

    #[test]
    fn the_dictionary_takes_only_the_spelling_away() {
        let dictionary = ["மலை".to_owned()].into_iter().collect();
        let filter = Filter { dictionary, ..Filter::new(Some(0.5)) };
        assert_eq!(shown(&filter), ("மலையைப்".to_owned(), Kind::Sandhi));
    }
}
