use std::collections::BTreeSet;
use std::path::PathBuf;

use semmai_checker::engine::Device;

use crate::curriculum::{Preset, Version};

/// What to train, from what, and where to put it.
#[derive(Clone, Debug, clap::Args)]
pub struct TrainArgs {
    /// Tamil text: documents, folders or a Wikipedia dump, plain or compressed
    #[arg(long, required = true, num_args = 1.., value_name = "PATH")]
    pub corpus: Vec<PathBuf>,

    /// Word lists for the speller: files with a word on each line, or folders of .tsv files
    #[arg(long, num_args = 1.., value_name = "PATH")]
    pub words: Vec<PathBuf>,

    /// The model folder to make. The same command again resumes it
    #[arg(long, required_unless_present = "survey", value_name = "DIR")]
    pub out: Option<PathBuf>,

    /// Train nothing, but show what is in the corpus and what training would take
    #[arg(long)]
    pub survey: bool,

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

    /// How progress is told.
    #[command(flatten)]
    pub reporting: Reporting,
}

impl TrainArgs {
    /// The stages to run, in order and once each.
    pub(crate) fn versions(&self) -> BTreeSet<Version> {
        self.stages.iter().copied().collect()
    }
}

/// What to learn from, and where to put the new model.
#[derive(Clone, Debug, clap::Args)]
pub struct LearnArgs {
    /// Your writing: .txt, .md, .docx and .odt files, or folders of them
    #[arg(required = true, value_name = "PATH")]
    pub paths: Vec<PathBuf>,

    /// The model folder to make. The same command again resumes it
    #[arg(long, value_name = "DIR")]
    pub out: PathBuf,

    /// The model folder to begin from [default: the one chosen in the app]
    #[arg(long, value_name = "DIR")]
    pub model: Option<PathBuf>,

    /// Corrections to learn too: a TSV of wrong and right text, or a .docx with tracked changes
    #[arg(long, value_name = "FILE")]
    pub pairs: Vec<PathBuf>,

    /// Learn from the suggestions that you accepted and dismissed in the app too
    #[arg(long)]
    pub decisions: bool,

    /// Decides the noise and the order of examples
    #[arg(long, default_value_t = 1, value_name = "N")]
    pub seed: u64,

    /// How progress is told.
    #[command(flatten)]
    pub reporting: Reporting,
}

/// How a run deals with whoever started it.
#[derive(Clone, Copy, Debug, clap::Args)]
pub struct Reporting {
    /// What goes to standard output
    #[arg(long, default_value = "text")]
    pub format: Format,

    /// Stop once standard input closes, as it does when the program that started this one ends
    #[arg(long, hide = true)]
    pub attached: bool,
}

/// What goes to standard output.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// The result, for people
    Text,
    /// Progress and the result, one event a line
    Json,
}

fn scale(text: &str) -> Result<f64, &'static str> {
    let scale = text.parse().ok().filter(|&scale| scale > 0.0 && scale <= 1000.0);
    scale.ok_or("expected a number above 0 and at most 1000, such as 0.1")
}
