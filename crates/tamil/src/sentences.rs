//! Cuts a text into sentences.

use crate::span::{Byte, Span};
use crate::tokens::{Token, TokenKind, tokens};

const LINE_BREAKS: [char; 7] = ['\n', '\r', '\u{B}', '\u{C}', '\u{85}', '\u{2028}', '\u{2029}'];
const STOPS: [char; 4] = ['.', '?', '!', '।'];
const CLOSERS: [char; 6] = ['"', '\'', '”', '’', ')', ']'];

/// Words that carry a quoted sentence on into the one that reports it: “வா!” என்றான்.
const QUOTATIVES: [&str; 4] = ["என்ற", "என்ப", "என்கி", "எனக்கூ"];

/// The sentences of `text`, without the space around them. A line break ends a sentence.
pub fn sentences(text: &str) -> Vec<Span<Byte>> {
    let mut sentences = Vec::new();
    let mut offset = 0;
    for line in text.split_inclusive(LINE_BREAKS) {
        let tokens = tokens(line);
        let mut first = 0;
        for last in 0..tokens.len() {
            if tokens
                .get(last + 1)
                .is_none_or(|next| ends_before(line, &tokens[first..=last], next))
            {
                sentences.push(
                    Span::new(tokens[first].span.start, tokens[last].span.end).shifted(offset),
                );
                first = last + 1;
            }
        }
        offset += line.len();
    }
    sentences
}

/// Whether the sentence made of `so_far` ends before `next`.
fn ends_before(line: &str, so_far: &[Token], next: &Token) -> bool {
    let spaced = so_far.last().is_some_and(|last| last.span.end < next.span.start);
    let mut backwards = so_far.iter().rev().take(4).map(|token| (token.kind, &line[token.span]));
    let stopped = backwards
        .find(|(_, text)| !text.starts_with(CLOSERS))
        .is_some_and(|(kind, text)| kind == TokenKind::Mark && text.starts_with(STOPS));
    let next = &line[next.span];
    let reported = next == "என" || QUOTATIVES.iter().any(|start| next.starts_with(start));
    spaced && stopped && !reported
}

#[cfg(test)]
mod tests {
    use super::*;

    fn split(text: &str) -> Vec<&str> {
        sentences(text).into_iter().map(|span| &text[span]).collect()
    }

    #[test]
    fn a_stop_or_a_line_break_ends_a_sentence() {
        assert_eq!(split(" நீ வா. யார்?\r\nதலைப்பு\n\n"), ["நீ வா.", "யார்?", "தலைப்பு"]);
    }

    #[test]
    fn initials_and_decimals_do_not() {
        assert_eq!(split("மு. வரதராசன் 2.5 கி.மீ. நடந்தார்.").len(), 1);
    }

    #[test]
    fn a_quotation_stays_with_the_words_that_report_it() {
        assert_eq!(split("“வா!” என்றான். “சரி.” அவள் வந்தாள்.").len(), 3);
    }
}
