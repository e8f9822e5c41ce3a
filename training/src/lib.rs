//! From raw Tamil text to a model folder.

pub mod backbone;
pub mod corpus;
pub mod diagnostic;
pub mod evaluation;
pub mod export;
pub mod network;
pub mod ops;
#[cfg(feature = "prompted")]
pub mod prompted;
pub mod trainer;
