//! `semmai learn`, which reads the user's library for the current model and never writes to it.

use std::path::PathBuf;

use anyhow::Result;
use semmai_assistant::bundled_model;
use semmai_assistant::training::{Choices, Event};
use semmai_training::{Belongings, Reporter};

use crate::runtime;

pub use semmai_training::LearnArgs as Args;

pub fn run(args: &Args) -> Result<()> {
    let reporter = Reporter::new(&args.reporting);
    reporter.conclude(learn(args, &reporter))
}

fn learn(args: &Args, reporter: &Reporter) -> Result<(Event, String)> {
    let tasks = tokio::runtime::Builder::new_current_thread().enable_time().build()?;
    let Choices { chosen, decisions } = tasks.block_on(Choices::read())?;
    let bundled = bundled_model();
    let base: PathBuf = args.model.clone().or(chosen).unwrap_or_else(|| bundled.clone());
    let decisions = if args.decisions { decisions } else { Vec::new() };
    runtime::start()?;
    let belongings = Belongings { base: &base, bundled: &bundled, decisions };
    Ok(semmai_training::learn(args, &belongings, reporter)?)
}
