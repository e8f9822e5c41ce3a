//! Cuts a sentence into Tamil words and the things around them.

use crate::letters::{is_tamil, letters};
use crate::script::is_invisible;
use crate::span::{Byte, Span};

/// What a token is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    /// A word wholly in Tamil letters: the only kind that is ever checked.
    Word,
    /// A number, with any Tamil ending: 2019இல்.
    Number,
    /// A word in another script with any Tamil ending, a link, or an abbreviation with its stop.
    Foreign,
    /// One punctuation mark, symbol or emoji.
    Mark,
}

/// A piece of a sentence. White space belongs to no token.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token {
    /// Where it lies in the text.
    pub span: Span<Byte>,
    /// What it is.
    pub kind: TokenKind,
}

/// Words of more than one letter that are followed by a stop: titles, and English letters' names.
const ABBREVIATIONS: &[&str] = &[
    "திரு",
    "திருமதி",
    "செல்வி",
    "டாக்டர்",
    "பேரா",
    "புல",
    "இரா",
    "எண்",
    "பக்",
    "எஃப்",
    "எப்",
    "எச்",
    "ஹெச்",
    "எல்",
    "எம்",
    "என்",
    "ஆர்",
    "எஸ்",
    "எக்ஸ்",
    "ஒய்",
    "இசட்",
    "டபிள்யூ",
    "கியூ",
];

/// Words of one letter that can end a sentence.
const SHORTEST_WORDS: &[&str] = &["வா", "போ", "தா", "வை", "நீ", "பூ", "கை", "தீ", "பை"];

fn is_abbreviation(word: &str) -> bool {
    ABBREVIATIONS.contains(&word) || (letters(word).count() == 1 && !SHORTEST_WORDS.contains(&word))
}

fn is_link(chunk: &str) -> bool {
    chunk.starts_with('#')
        || chunk.contains(['@', '\\'])
        || chunk.contains("://")
        || chunk.contains("www.")
}

fn is_wordlike(c: char) -> bool {
    is_tamil(c) || c.is_alphanumeric() || c == '_'
}

/// The tokens of `text`, in order.
pub fn tokens(text: &str) -> Vec<Token> {
    let mut tokens = Vec::new();
    let mut start = 0;
    for spaced in text.split_inclusive(char::is_whitespace) {
        let mut chunk = spaced.trim_end();
        let mut at = start;
        if is_link(chunk) {
            // The stop after a link ends the sentence.
            let link = chunk.trim_end_matches(['.', ',', ';', '?', '!']);
            tokens.push(Token { span: Span::new(at, at + link.len()), kind: TokenKind::Foreign });
            (at, chunk) = (at + link.len(), &chunk[link.len()..]);
        }
        while !chunk.is_empty() {
            let (length, kind) = first_token(chunk);
            tokens.extend(kind.map(|kind| Token { span: Span::new(at, at + length), kind }));
            (at, chunk) = (at + length, &chunk[length..]);
        }
        start += spaced.len();
    }
    tokens
}

/// The length and kind of what starts `chunk`, which is not empty and has no white space.
fn first_token(chunk: &str) -> (usize, Option<TokenKind>) {
    let first = chunk.chars().next().unwrap_or_default();
    if !is_wordlike(first) {
        return (first.len_utf8(), (!is_invisible(first)).then_some(TokenKind::Mark));
    }
    let mut end = run(chunk);
    let word = &chunk[..end];
    if word.chars().all(|c| is_tamil(c) || is_invisible(c)) {
        return if chunk[end..].starts_with('.') && is_abbreviation(word) {
            (end + 1, Some(TokenKind::Foreign))
        } else {
            (end, Some(TokenKind::Word))
        };
    }
    // 1,250.50 is one number, and Laptop-இல் one word.
    while let Some(rest) = chunk[end..].strip_prefix(['-', '\'', '’', '.', ',', ':', '/', '%']) {
        let rest = rest.trim_start_matches('-');
        let after_comma = chunk[end..].starts_with(',') && !rest.starts_with(char::is_numeric);
        if after_comma || !rest.starts_with(is_wordlike) {
            break;
        }
        end = chunk.len() - rest.len() + run(rest);
    }
    (end, Some(if first.is_numeric() { TokenKind::Number } else { TokenKind::Foreign }))
}

/// The length of the unbroken word that starts `text`.
fn run(text: &str) -> usize {
    let end = text.find(|c| !is_wordlike(c) && !is_invisible(c)).unwrap_or(text.len());
    text[..end].trim_end_matches(is_invisible).len()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn words(text: &str) -> Vec<&str> {
        let words = tokens(text).into_iter().filter(|token| token.kind == TokenKind::Word);
        words.map(|token| &text[token.span]).collect()
    }

    #[test]
    fn punctuation_is_not_part_of_a_word() {
        assert_eq!(words("“வா,” என்றான்.அவள்(வந்தாள்)"), ["வா", "என்றான்", "அவள்", "வந்தாள்"]);
    }

    #[test]
    fn an_ending_on_a_number_or_an_english_word_is_not_a_word() {
        assert_eq!(words("1947இல் Phone-ஐ 50%-க்கு AMகள் வாங்கினர்"), ["வாங்கினர்"]);
    }

    #[test]
    fn tamil_inside_a_link_or_a_tag_is_not_a_word() {
        assert_eq!(words("பார் https://ta.example.org/தமிழ #செய்தி"), ["பார்"]);
    }

    #[test]
    fn initials_are_not_words() {
        assert_eq!(words("திரு. மு.வ. எழுதினார். நீ வா."), ["எழுதினார்", "நீ", "வா"]);
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]
        #[test]
        fn tokens_keep_their_order_and_miss_nothing_visible(text in "[அகமி்ை a1.,@#😀\u{200C}\n-]{0,30}") {
            let mut end = 0;
            for token in tokens(&text) {
                prop_assert!(token.span.start >= end && token.span.end > token.span.start);
                let gap = &text[end..token.span.start];
                prop_assert!(gap.chars().all(|c| c.is_whitespace() || is_invisible(c)));
                end = token.span.end;
            }
        }
    }
}
