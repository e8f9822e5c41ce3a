//! `semmai eval`, which ignores the user's settings and dictionary.

mod report;
mod system;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::Result;
use semmai_checker::engine::Device;
use semmai_training::evaluation::{Row, read_set};

use crate::options::{Checking, Format};
use crate::{Status, delivered};
use report::Report;
use system::System;

#[derive(clap::Args)]
#[expect(clippy::struct_excessive_bools, reason = "each is a switch on the command line")]
pub struct Args {
    /// Tab-separated files with the columns source, target and category
    #[arg(value_name = "SET.tsv", required = true)]
    sets: Vec<PathBuf>,
    /// Compare with another model folder, or with copying the source, by McNemar's test
    #[arg(long, value_name = "MODEL|copy")]
    against: Option<PathBuf>,
    /// Compare with the same model (or the one in --against) on this device
    #[arg(long, value_name = "cpu|cuda")]
    against_device: Option<Device>,
    /// How to print the scores
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// List the rows that the model gets wrong
    #[arg(long)]
    failures: bool,
    /// Also score every position of the sandhi slider
    #[arg(long)]
    curve: bool,
    /// Give each row's target as the input, which should come back unchanged
    #[arg(long)]
    targets_as_input: bool,
    /// Leave out the speller, as the paper does
    #[arg(long)]
    rewriter_only: bool,
    /// Score a quantised Llama-family model, given Alpaca prompts as in the paper, on the CPU
    #[arg(long, value_name = "MODEL.gguf", conflicts_with_all = ["model", "curve", "rewriter_only", "against_device"])]
    prompted: Option<PathBuf>,
    /// A set, other than those scored, from which --prompted also takes three examples
    #[arg(long, value_name = "TRAIN.tsv", requires = "prompted")]
    demonstrations: Option<PathBuf>,
    #[command(flatten)]
    checking: Checking,
}

pub fn run(args: &Args) -> Result<Status> {
    let (system, rival) = (System::under_test(args)?, System::rival(args)?);
    let mut status = Status::Done;
    for set in &args.sets {
        match args.page(set, &system, rival.as_ref()) {
            Ok(page) if delivered(io::stdout().write_all(page.as_bytes()))? => {}
            Ok(_) => break,
            Err(error) => status = Status::of(Err(error)),
        }
    }
    Ok(status)
}

impl Args {
    /// What to print for one set.
    fn page(&self, set: &Path, system: &System, rival: Option<&System>) -> Result<String> {
        let mut rows = read_set(set)?;
        if self.targets_as_input {
            for Row { source, target, .. } in &mut rows {
                source.clone_from(target);
            }
        }
        let attempts = system.attempts(&rows)?;
        let rival = rival.map(|rival| rival.attempts(&rows)).transpose()?.unwrap_or_default();
        let mut page = String::new();
        for attempt in &attempts {
            let report = Report::new(self, set, &rows, attempt, rival.first());
            page += &match self.format {
                Format::Text => report.to_string(),
                Format::Json => serde_json::to_string(&report)?,
            };
            page.push('\n');
        }
        Ok(page)
    }
}
