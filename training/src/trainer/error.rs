use std::path::PathBuf;

use crate::network;

/// Why training could not start or go on.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// A GPU was asked of the build for the CPU.
    #[error("this build trains on the CPU only; run semmai-train-cuda to train on a GPU")]
    NoGpuBuild,
    /// The GPU could not be opened.
    #[error("no NVIDIA GPU could be used: {0}")]
    NoGpu(candle_core::Error),
    /// Not even one sentence at a time would fit.
    #[error(
        "training this network needs {:.1} GB of memory, and {:.1} GB is free; \
         choose a smaller backbone or another device",
        *needed as f64 / 1e9,
        *free as f64 / 1e9
    )]
    NothingFits {
        /// The least that would do, in bytes.
        needed: u64,
        /// What there is.
        free: u64,
    },
    /// The loss is no longer a number.
    #[error("training diverged by step {0}; lower the learning rate")]
    Diverged(usize),
    /// The work folder holds some other lesson.
    #[error("{} is from a run with other settings or data; delete it to start afresh", .0.display())]
    OtherLesson(PathBuf),
    /// The saved state is damaged.
    #[error("could not resume from {}: {cause}; delete it to start afresh", path.display())]
    Resume {
        /// The file.
        path: PathBuf,
        /// What is wrong with it.
        cause: String,
    },
    /// The state could not be saved.
    #[error("could not write {}: {cause}", path.display())]
    Save {
        /// The file.
        path: PathBuf,
        /// What went wrong.
        cause: String,
    },
    /// An example does not suit the network.
    #[error(transparent)]
    Network(#[from] network::Error),
    /// Candle failed, as it does when memory runs out.
    #[error(transparent)]
    Candle(#[from] candle_core::Error),
}
