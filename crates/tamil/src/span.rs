//! Stretches of text, typed by what their offsets count.
//!
//! Rust counts bytes, the command line counts scalar values, and editors count UTF-16 units.

use std::marker::PhantomData;
use std::ops::{Index, Range};

/// A way of measuring text.
pub trait Unit: Copy {
    /// The length of `text` in this unit.
    fn measure(text: &str) -> usize;
}

/// UTF-8 bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Byte {}

/// Unicode scalar values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scalar {}

/// UTF-16 code units.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Utf16 {}

impl Unit for Scalar {
    fn measure(text: &str) -> usize {
        text.chars().count()
    }
}

impl Unit for Utf16 {
    fn measure(text: &str) -> usize {
        text.chars().map(char::len_utf16).sum()
    }
}

/// A stretch of text, measured in `U`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span<U> {
    /// Where it starts.
    pub start: usize,
    /// Where the text after it starts.
    pub end: usize,
    unit: PhantomData<U>,
}

impl<U: Copy> Span<U> {
    /// The stretch from `start` up to `end`.
    pub fn new(start: usize, end: usize) -> Self {
        Self { start, end, unit: PhantomData }
    }

    /// The same stretch in a text that has `offset` more before it.
    #[must_use]
    pub fn shifted(self, offset: usize) -> Self {
        Self::new(self.start + offset, self.end + offset)
    }

    /// Whether the two have any text in common.
    pub fn overlaps(&self, other: &Self) -> bool {
        self.start < other.end && other.start < self.end
    }

    /// The offsets as a range.
    pub fn range(self) -> Range<usize> {
        self.start..self.end
    }
}

impl Index<Span<Byte>> for str {
    type Output = str;

    fn index(&self, span: Span<Byte>) -> &str {
        &self[span.range()]
    }
}

/// Converts the spans of one text between bytes and unit `U`. Spans taken in order cost one pass in all.
pub struct Offsets<'a, U> {
    text: &'a str,
    byte: usize,
    offset: usize,
    unit: PhantomData<U>,
}

impl<'a, U: Unit> Offsets<'a, U> {
    /// A converter for spans of `text`.
    pub fn new(text: &'a str) -> Self {
        Self { text, byte: 0, offset: 0, unit: PhantomData }
    }

    /// The same stretch of text, measured in `U`.
    pub fn convert(&mut self, span: Span<Byte>) -> Span<U> {
        Span::new(self.seek(span.start), self.seek(span.end))
    }

    /// The same stretch of text in bytes, as far as the text goes.
    pub fn bytes(&mut self, Span { start, end, .. }: Span<U>) -> Span<Byte> {
        Span::new(self.find(start), self.find(end))
    }

    fn find(&mut self, offset: usize) -> usize {
        while self.offset > offset {
            self.seek(self.text.floor_char_boundary(self.byte - 1));
        }
        while self.offset < offset && self.byte < self.text.len() {
            self.seek(self.text.ceil_char_boundary(self.byte + 1));
        }
        self.byte
    }

    fn seek(&mut self, byte: usize) -> usize {
        if byte >= self.byte {
            self.offset += U::measure(&self.text[self.byte..byte]);
        } else {
            self.offset -= U::measure(&self.text[byte..self.byte]);
        }
        self.byte = byte;
        self.offset
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_emoji_is_one_scalar_but_two_utf16_units() {
        let (text, word) = ("😀 வா", Span::new(5, 11));
        assert_eq!(&text[word], "வா");
        assert_eq!(Offsets::<Scalar>::new(text).convert(word).range(), 2..4);
        assert_eq!(Offsets::<Utf16>::new(text).convert(word).range(), 3..5);
    }

    #[test]
    fn spans_come_back_to_bytes_in_any_order_and_stop_at_the_end() {
        let mut offsets = Offsets::<Utf16>::new("😀 வா");
        assert_eq!(offsets.bytes(Span::new(3, 9)).range(), 5..11);
        assert_eq!(offsets.bytes(Span::new(0, 2)).range(), 0..4);
    }

    #[test]
    fn spans_convert_in_any_order() {
        let mut offsets = Offsets::<Scalar>::new("நீ வா");
        assert_eq!(offsets.convert(Span::new(7, 13)).range(), 3..5);
        assert_eq!(offsets.convert(Span::new(0, 6)).range(), 0..2);
    }
}
