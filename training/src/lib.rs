//! From raw Tamil text to a model folder.

mod args;
pub mod backbone;
pub mod calibration;
pub mod corpus;
pub mod curriculum;
pub mod diagnostic;
mod error;
pub mod evaluation;
pub mod export;
mod learning;
pub mod material;
pub mod network;
pub mod noise;
pub mod ops;
mod pipeline;
#[cfg(feature = "prompted")]
pub mod prompted;
mod reporter;
pub mod speller;
pub mod trainer;
mod vocabulary;
mod workshop;

pub use args::{Format, LearnArgs, Reporting, TrainArgs};
pub use error::Error;
pub use learning::{Belongings, learn};
pub use pipeline::train;
pub use reporter::Reporter;
