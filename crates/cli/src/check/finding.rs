//! A suggestion as the command line reports it: with its file, line and column.

use semmai_checker::{Language, Suggestion};
use semmai_tamil::{Byte, Offsets, Scalar, Span};
use serde::Serialize;

/// One line of `--format json`.
#[derive(Serialize)]
pub struct Finding<'a> {
    pub path: &'a str,
    #[serde(flatten)]
    pub place: Place,
    original: &'a str,
    pub replacements: &'a [String],
    kind: String,
    pub rule: &'static str,
    pub confidence: f32,
    pub message: String,
}

impl<'a> Finding<'a> {
    pub fn new(
        path: &'a str,
        place: Place,
        text: &'a str,
        suggestion: &'a Suggestion,
        language: Language,
    ) -> Self {
        Self {
            path,
            place,
            original: &text[suggestion.span],
            replacements: &suggestion.replacements,
            kind: suggestion.rule.kind().to_string(),
            rule: suggestion.rule.id(),
            confidence: suggestion.confidence,
            message: suggestion.message(language),
        }
    }
}

/// Where a span lies, in Unicode scalar values. Lines and columns count from 1, offsets from 0.
#[derive(Debug, PartialEq, Serialize)]
pub struct Place {
    pub line: usize,
    pub column: usize,
    start: usize,
    end: usize,
}

/// Places the spans of a text, which must come in order, in one pass over it.
pub struct Locator<'a> {
    text: &'a str,
    offsets: Offsets<'a, Scalar>,
    read: usize,
    line: usize,
    column: usize,
}

impl<'a> Locator<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, offsets: Offsets::new(text), read: 0, line: 1, column: 1 }
    }

    pub fn locate(&mut self, span: Span<Byte>) -> Place {
        let mut passed = self.text[self.read..span.start].chars().peekable();
        while let Some(c) = passed.next() {
            let ends_line = c == '\n' || (c == '\r' && passed.peek() != Some(&'\n'));
            (self.line, self.column) =
                if ends_line { (self.line + 1, 1) } else { (self.line, self.column + 1) };
        }
        self.read = span.start;
        let scalars = self.offsets.convert(span);
        Place { line: self.line, column: self.column, start: scalars.start, end: scalars.end }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_of_line_end_counts_once_and_an_emoji_is_one_column() {
        let text = "வா\r\n😀 வா\rவா\n\nவா வா";
        let mut locator = Locator::new(text);
        let place = |(at, word): (usize, &str)| {
            let Place { line, column, start, end } = locator.locate(Span::new(at, at + word.len()));
            [line, column, start, end]
        };
        let places: Vec<_> = text.match_indices("வா").map(place).collect();
        assert_eq!(
            places,
            [[1, 1, 0, 2], [2, 3, 6, 8], [3, 1, 9, 11], [5, 1, 13, 15], [5, 4, 16, 18]]
        );
    }
}
