//! `semmai export`

use std::path::PathBuf;

use anyhow::{Context, Result};
use semmai_assistant::bundled_model;
use semmai_checker::{Manifest, speller};
use semmai_training::export::{Precision, checkpoint};

#[derive(clap::Args)]
pub struct Args {
    /// The folder that `transformers` saved, or a model folder
    checkpoint: PathBuf,
    /// The model folder to make, which must be new or empty
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// The weights of the graphs that run on a CPU
    #[arg(long, value_enum, default_value_t)]
    precision: Precision,
}

pub fn run(args: &Args) -> Result<()> {
    checkpoint(&args.checkpoint, &args.out, args.precision)?;
    if !args.checkpoint.join(Manifest::FILE).exists() {
        speller::lend(&bundled_model(), &args.out).context("cannot add the bundled speller")?;
    }
    Ok(())
}
