//! Everything that might be wrong with a text, before any user's filter.

use std::borrow::Cow;
use std::sync::Arc;

use semmai_tamil::{Byte, Span, sandhi};

use crate::calibration::Evidence;
use crate::filter::WORTH_SHOWING;
use crate::{Filter, Item, Kind, Rule, Suggestion};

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
    /// The finding of one edit to one word.
    pub(crate) fn new(Item { span, text, consonant, .. }: Item, edit: Edit) -> Self {
        Self { span, written: text.clone(), word: text, consonant, edits: vec![edit], sandhi: None }
    }

    /// What `filter` lets through of it, in a sentence that starts at `offset`.
    pub fn suggestion(&self, filter: &Filter, offset: usize) -> Option<Suggestion> {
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
#[derive(Clone, Debug)]
pub struct Findings {
    text: Arc<str>,
    /// Where each sentence starts, and what was found in it.
    pub(crate) sentences: Vec<(usize, Arc<[Finding]>)>,
}

impl Findings {
    /// Nothing yet, in `text`.
    pub(crate) fn of(text: &str) -> Self {
        Self { text: text.into(), sentences: Vec::new() }
    }

    /// What `filter` lets through, in the order of the text and without overlaps.
    pub fn suggestions(&self, filter: &Filter) -> Vec<Suggestion> {
        let suggest = |(offset, finding): (_, &Finding)| finding.suggestion(filter, offset);
        self.styled(filter).iter().filter_map(suggest).collect()
    }

    /// These findings under the house style of `filter`.
    pub fn styled(&self, filter: &Filter) -> Cow<'_, Self> {
        if filter.house_style.is_empty() || filter.disabled.contains(&Rule::HouseStyle) {
            return Cow::Borrowed(self);
        }
        let ends = self.sentences.iter().skip(1).map(|&(next, _)| next).chain([self.text.len()]);
        let sentences = self.sentences.iter().zip(ends).map(|((start, found), end)| {
            let mut found = found.to_vec();
            filter.house_style.impose(&self.text[*start..end], &mut found);
            (*start, found.into())
        });
        Cow::Owned(Self { text: Arc::clone(&self.text), sentences: sentences.collect() })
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
    fn house_style_reaches_words_that_are_right_and_the_corrections_of_those_that_are_not() {
        let text = "மலையை பார்த்தோம், மழையில் நனைந்தோம்";
        let mut findings = Findings::of(text);
        findings.sentences.push((0, [misspelt_and_undoubled()].into()));
        let house_style = [("மழை".to_owned(), "மாரி".to_owned())].into_iter().collect();
        let suggestions = findings.suggestions(&Filter { house_style, ..Filter::new(Some(0.5)) });
        assert_eq!(crate::apply(text, &suggestions), "மாரியைப் பார்த்தோம், மாரியில் நனைந்தோம்");
    }

    #[test]
    fn the_dictionary_takes_only_the_spelling_away() {
        let dictionary = ["மலை".to_owned()].into_iter().collect();
        let filter = Filter { dictionary, ..Filter::new(Some(0.5)) };
        assert_eq!(shown(&filter), ("மலையைப்".to_owned(), Kind::Sandhi));
    }
}
