//! How words are built: a root, then suffixes, with small changes where they meet.
//!
//! The same tables are read forwards, to make a form, and backwards, to take one apart. They know
//! no roots, so a word has many analyses, and a corpus's [`Counts`](crate::Counts) choose among them.

mod analysis;
mod endings;
mod finite;
mod junction;
mod substitution;
mod suffixes;
mod verb;

pub use analysis::{Analysis, Root, analyse, form_of, is_bare_noun, is_relative_participle};
pub use finite::{Finite, Person, Tense};
pub use substitution::substitute;
pub use suffixes::{Form, inflect};
pub use verb::Verb;
