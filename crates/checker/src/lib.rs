//! Tamil text in, suggestions out.
//!
//! A [`Checker`] finds everything that might be wrong with a text, once. A [`Filter`] then picks
//! from those [`Findings`] the [`Suggestion`]s that one user wants to see.

pub mod calibration;
mod checker;
pub mod clause;
pub mod engine;
mod error;
mod filter;
mod findings;
mod house_style;
mod manifest;
mod memo;
mod messages;
mod review;
mod rewriter;
mod rule;
mod sentence;
pub mod speller;
mod suggestion;

pub use checker::Checker;
pub use error::Error;
pub use filter::{Dictionary, Filter};
pub use findings::{Edit, Finding, Findings, SandhiEdit};
pub use house_style::HouseStyle;
pub use manifest::Manifest;
pub use messages::{Catalogue, Language};
pub use rewriter::Vocabulary;
pub use rule::{Kind, Rule};
pub use sentence::{Item, Sentence};
pub use suggestion::{Suggestion, apply};
