//! From raw Tamil text to a model folder.

mod args;
pub mod backbone;
pub mod calibration;
pub mod corpus;
pub mod curriculum;
pub mod diagnostic;
pub mod evaluation;
pub mod export;
pub mod material;
pub mod network;
pub mod noise;
pub mod ops;
mod pipeline;
#[cfg(feature = "prompted")]
pub mod prompted;
pub mod speller;
pub mod trainer;
mod vocabulary;

pub use args::TrainArgs;
pub use pipeline::{Error, train};
