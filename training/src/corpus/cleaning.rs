//! Cuts a passage into sentences, and keeps those that look like prose.

use std::ops::RangeInclusive;

use semmai_tamil::letters::is_tamil;
use semmai_tamil::{Token, TokenKind, script, sentences, tokens};

use super::habit::Sites;
use super::passages::RawPassage;

/// The paper's limits on a sentence's words.
const WORDS: RangeInclusive<usize> = 3..=50;

/// The marks of prose. Others come from scans, footnotes, glossaries and markup.
const PUNCTUATION: &str = ".,;:?!-–—…'\"‘’“”()/%₹$°";

/// What is kept of a sentence.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Cleaning {
    /// All of it, as users write it; but sentences that would teach mistakes are dropped.
    #[default]
    Default,
    /// As in the paper: only its Tamil words, less those in brackets.
    Paper,
}

/// The sentences that are kept of a passage.
#[derive(Default)]
pub(super) struct Passage {
    pub parent: usize,
    /// How many it had.
    pub found: usize,
    pub sentences: Vec<String>,
    pub sites: Sites,
}

impl Cleaning {
    pub(super) fn passage(self, raw: &RawPassage) -> Passage {
        let mut passage = Passage { parent: raw.parent, ..Passage::default() };
        for line in raw.text.lines().map(script::normalise) {
            for span in sentences(&line) {
                passage.found += 1;
                let sentence = &line[span.range()];
                let tokens = tokens(sentence);
                if let Some(clean) = self.sentence(sentence, &tokens) {
                    passage.sites += Sites::of(sentence, &tokens);
                    passage.sentences.push(clean);
                }
            }
        }
        passage
    }

    fn sentence(self, text: &str, tokens: &[Token]) -> Option<String> {
        match self {
            Self::Default if is_prose(text, tokens) => written(text, tokens, false),
            Self::Default => None,
            Self::Paper => {
                let words = words_outside_brackets(text, tokens);
                WORDS.contains(&words.len()).then(|| written(text, &words, true))?
            }
        }
    }
}

fn is_prose(text: &str, tokens: &[Token]) -> bool {
    let count = |kind| tokens.iter().filter(|token| token.kind == kind).count();
    let tamil = count(TokenKind::Word);
    let words = tokens.len() - count(TokenKind::Mark);
    let is_sound = |token: &Token| match token.kind {
        TokenKind::Word => true,
        TokenKind::Mark => PUNCTUATION.contains(&text[token.span]),
        TokenKind::Number | TokenKind::Foreign => !is_garbled(&text[token.span]),
    };
    WORDS.contains(&tamil)
        && WORDS.contains(&words)
        && tamil * 3 >= words * 2
        && tokens.iter().all(is_sound)
}

/// Whether a digit or a Latin letter has got into a Tamil word, as in அவ3ன்.
fn is_garbled(word: &str) -> bool {
    let mut pairs = word.chars().zip(word.chars().skip(1));
    word.contains('_') || pairs.any(|(a, b)| is_tamil(a) && !is_tamil(b) && b.is_alphanumeric())
}

fn words_outside_brackets(text: &str, tokens: &[Token]) -> Vec<Token> {
    let mut depth = 0_usize;
    let is_kept = |token: &&Token| {
        match &text[token.span] {
            "(" | "[" => depth += 1,
            ")" | "]" => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth == 0 && token.kind == TokenKind::Word
    };
    tokens.iter().filter(is_kept).copied().collect()
}

/// The tokens with single spaces and their words repaired, unless a word is beyond repair.
fn written(text: &str, tokens: &[Token], always_spaced: bool) -> Option<String> {
    let mut clean = String::with_capacity(text.len());
    let mut end = 0;
    for token in tokens {
        if !clean.is_empty() && (always_spaced || token.span.start > end) {
            clean.push(' ');
        }
        let is_word = token.kind == TokenKind::Word;
        let repaired = is_word.then(|| script::repair(&text[token.span])).flatten();
        let piece = repaired.as_ref().map_or(&text[token.span], |(word, _)| word);
        if is_word && !script::is_possible(piece) {
            return None;
        }
        clean.push_str(piece);
        end = token.span.end;
    }
    Some(clean)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn kept(cleaning: Cleaning, text: &str) -> Vec<String> {
        cleaning.passage(&RawPassage { parent: 0, text: text.to_owned() }).sentences
    }

    const MIXED: &str = "அவா்  2019இல் புதிய (சிறிய) Laptop ஒன்றை,\tக\u{BC7}\u{BBE}வையில் வாங்கினார்.";

    #[test]
    fn a_sentence_is_repaired_and_keeps_its_punctuation_digits_and_english() {
        let clean = "அவர் 2019இல் புதிய (சிறிய) Laptop ஒன்றை, கோவையில் வாங்கினார்.";
        assert_eq!(kept(Cleaning::Default, MIXED), [clean]);
    }

    #[test]
    fn the_papers_cleaning_keeps_only_tamil_words_outside_brackets() {
        assert_eq!(kept(Cleaning::Paper, MIXED), ["அவர் புதிய ஒன்றை கோவையில் வாங்கினார்"]);
    }

    #[test]
    fn a_sentence_has_three_to_fifty_words() {
        for cleaning in [Cleaning::Default, Cleaning::Paper] {
            let kept = [2, 3, 50, 51].map(|words| kept(cleaning, &"மழை ".repeat(words)).len());
            assert_eq!(kept, [0, 1, 1, 0]);
        }
    }

    #[test]
    fn glossaries_scanning_slips_and_mostly_english_sentences_are_dropped() {
        for text in
            ["அகம் = உள்ளே இருப்பது.", "அவ3ன் இன்று இங்கே வந்தான்.", "அவன் இ்ன்று வந்தான்.", "We say நான் வீடு போ."]
        {
            assert!(kept(Cleaning::Default, text).is_empty(), "{text}");
        }
    }
}
