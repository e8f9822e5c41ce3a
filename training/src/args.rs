use std::path::PathBuf;

use semmai_checker::engine::Device;

use crate::curriculum::{Preset, Version};

/// What to train, from what, and where to put it.
#[derive(Clone, Debug, clap::Args)]
pub struct TrainArgs {
    /// Tamil text: files, folders or a Wikipedia dump, plain or compressed
    #[arg(long, required = true, num_args = 1.., value_name = "PATH")]
    pub corpus: Vec<PathBuf>,

    /// Word lists for the speller: files with a word on each line, or folders of .tsv files
    #[arg(long, num_args = 1.., value_name = "PATH")]
    pub words: Vec<PathBuf>,

    /// The model folder to make. The same command again resumes it
    #[arg(long, value_name = "DIR")]
    pub out: PathBuf,

    /// mbart-small or mt5-tiny, from scratch; or mbart-50, mt5-small, a hub name or a folder
    #[arg(long, default_value = "mbart-small")]
    pub backbone: String,

    /// Keep a pretrained backbone's whole vocabulary, and not only the pieces that Tamil uses
    #[arg(long)]
    pub no_trim: bool,

    /// The stages to run. The last is the model
    #[arg(long, value_delimiter = ',', default_value = "v2,v3,v4,v5")]
    pub stages: Vec<Version>,

    /// Multiplies the size of every stage
    #[arg(long, default_value_t = 1.0, value_parser = scale, value_name = "FRACTION")]
    pub scale: f64,

    /// The recipe to follow
    #[arg(long, default_value = "default")]
    pub preset: Preset,

    /// Decides the noise, the first weights and the order of examples
    #[arg(long, default_value_t = 1, value_name = "N")]
    pub seed: u64,

    /// Where to train: auto, cpu or cuda
    #[arg(long, default_value_t)]
    pub device: Device,
}

fn scale(text: &str) -> Result<f64, &'static str> {
    let scale = text.parse().ok().filter(|&scale| scale > 0.0 && scale <= 1000.0);
    scale.ok_or("expected a number above 0 and at most 1000, such as 0.1")
}
