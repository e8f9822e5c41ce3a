//! The Tamil language: letters, words, sentences, sandhi and morphology.
//!
//! Nothing here reads a file or knows a word list. Where an answer depends on which words exist,
//! the caller lends its own [`Counts`]. The terms are explained in `docs/architecture.md`.

pub mod keyboard;
pub mod letters;
pub mod morphology;
mod old_fonts;
pub mod sandhi;
pub mod script;
mod sentences;
mod slips;
mod span;
pub mod spoken;
pub mod subjects;
pub mod time;
mod tokens;

pub use old_fonts::OldFont;
pub use sentences::sentences;
pub use slips::Slip;
pub use span::{Byte, Offsets, Scalar, Span, Unit, Utf16};
pub use tokens::{Token, TokenKind, tokens};

/// How often words occur in some body of text.
pub trait Counts {
    /// The occurrences of `word`, given without a sandhi consonant.
    fn count(&self, word: &str) -> u32;
}

/// A list of words, each seen often. It makes examples and tests short.
impl<const N: usize> Counts for [&str; N] {
    fn count(&self, word: &str) -> u32 {
        if self.contains(&word) { 100 } else { 0 }
    }
}
