use serde::{Deserialize, Serialize};
use specta::Type;

use crate::Stage;

/// What is in a corpus, and what training on it would take.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Survey {
    /// The files that were read.
    pub files: u32,
    /// The words of the sentences that are kept.
    pub words: u32,
    /// Sentences that are trained or tested on.
    pub kept: u32,
    /// Sentences that are repeats, too short or too long, or would teach mistakes.
    pub dropped: u32,
    /// Of the sites that no grammar doubts, the percentage that have their consonant, if there are any.
    pub sandhi_written: Option<u8>,
    /// The percentage of kept sentences whose documents write it consistently, and so teach it.
    pub sandhi_teachers: u8,
    /// Some of what each stage would learn from.
    pub pairs: Vec<NoisyPair>,
    /// What would do the work.
    pub processor: Processor,
    /// There is none for a backbone whose size is unknown until it has been downloaded.
    pub estimate: Option<Estimate>,
}

/// A sentence with mistakes put in, and without.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct NoisyPair {
    /// The stage that it is for.
    pub stage: Stage,
    /// What the rewriter reads.
    pub source: String,
    /// What it should write.
    pub target: String,
}

/// What trains a network.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Processor {
    /// The CPU.
    Cpu,
    /// An NVIDIA card.
    Gpu,
    /// The CPU, though there is a card, since `semmai-train-cuda` cannot be started.
    IdleGpu {
        /// Why not, and how to get it.
        advice: String,
    },
}

/// The rough cost of a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Estimate {
    /// From start to end.
    pub seconds: u32,
    /// At its most, on the processor and beside it.
    pub memory_megabytes: u32,
    /// At its most, with checkpoints and any download.
    pub disk_megabytes: u32,
}
