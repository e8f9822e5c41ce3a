//! One training loop for every backbone.

mod batches;
mod error;
mod lesson;
mod memory;
mod optimiser;
mod pass;
mod run;
mod state;
mod validation;

use std::path::Path;

use candle_core::Device;
use semmai_checker::engine::{self, Framing};
use serde::{Deserialize, Serialize};

pub use batches::Framed;
pub use error::Error;
pub use lesson::{Batch, Lesson};
pub use memory::Footprint;
pub use optimiser::{Optimiser, Stepper};
pub use pass::Gradients;
pub use validation::Check;

use crate::{network::Network, ops::kernels};

/// A sentence and what it should become, as bare pieces.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Example {
    /// What the network reads.
    pub source: Vec<u32>,
    /// What it should write.
    pub target: Vec<u32>,
}

/// How far a lesson has come.
#[derive(Clone, Debug)]
pub struct Progress {
    /// The examples done, counting those before a resumption.
    pub seen: usize,
    /// The examples in all epochs.
    pub total: usize,
    /// The optimiser's steps so far.
    pub step: usize,
    /// The source tokens so far.
    pub tokens: usize,
    /// The latest step's loss per target token.
    pub loss: f32,
    /// The validation that has just been made, if one has.
    pub check: Option<Check>,
}

/// What a lesson came to.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    /// The optimiser's steps.
    pub steps: usize,
    /// The source tokens trained on.
    pub tokens: usize,
    /// The examples left out for being longer than the network's positions.
    pub skipped: usize,
    /// Whether patience ran out.
    pub stopped_early: bool,
    /// Every validation, in order.
    pub checks: Vec<Check>,
    /// The validation of the weights that were kept.
    pub best: Option<Check>,
}

/// The device to train on. `Auto` is the GPU if this build can use one.
pub fn device(wanted: engine::Device) -> Result<Device, Error> {
    let cuda = || {
        if !candle_core::utils::cuda_is_available() {
            return Err(Error::NoGpuBuild);
        }
        let prepared = |device| kernels(&device)?.prepare(&device).map(|()| device);
        Device::new_cuda(0).and_then(prepared).map_err(Error::NoGpu)
    };
    match wanted {
        engine::Device::Cpu => Ok(Device::Cpu),
        engine::Device::Cuda => cuda(),
        engine::Device::Auto => Ok(cuda().unwrap_or(Device::Cpu)),
    }
}

/// Trains `network`, and leaves it with the weights that did best on `validation`.
///
/// `example` must depend on nothing but its index. The lesson is saved in the folder `work` as it
/// goes: the same call after a kill carries on from there, and ends with the same weights.
pub fn teach(
    network: &mut Network,
    framing: &Framing,
    lesson: &Lesson,
    example: &(dyn Fn(usize) -> Example + Sync),
    validation: &[Example],
    work: &Path,
    progress: impl FnMut(&Progress),
) -> Result<Outcome, Error> {
    run::Run::open(network, framing, lesson, validation, work)?.finish(example, progress)
}
