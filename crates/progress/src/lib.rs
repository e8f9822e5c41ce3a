//! What `semmai learn` and `semmai train` tell the program that started them.
//!
//! The trainer writes these types and the app reads them, and neither depends on the other.

mod comparison;
mod event;
mod survey;

use std::path::Path;

pub use comparison::{Change, Comparison, FalseAlarms, Score, Trial, Verdict};
pub use event::{Event, Loss, Progress, Stage, Validation};
pub use survey::{Estimate, NoisyPair, Processor, Survey};

/// In a run's output folder: what it was started with.
pub const PLAN: &str = "training.json";
/// Beside it until the run ends: its checkpoints.
pub const WORK: &str = "work";

/// Whether a run is still making the model in `folder`, or was stopped while it did.
pub fn is_unfinished(folder: &Path) -> bool {
    folder.join(PLAN).exists() && folder.join(WORK).exists()
}
