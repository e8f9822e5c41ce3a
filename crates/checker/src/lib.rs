//! Tamil text in, suggestions out.

pub mod engine;
