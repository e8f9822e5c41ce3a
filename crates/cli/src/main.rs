//! The `semmai` command.

mod check;
mod class;
mod convert;
mod eval;
mod export;
mod fix;
mod input;
mod learn;
mod options;
mod rules;
mod runtime;
mod serve;
mod train;
mod user;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser};
use semmai_training::TrainArgs;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// A private, offline spelling, grammar and sandhi checker for Tamil.
#[derive(Parser)]
#[command(name = "semmai", version)]
enum Command {
    /// Show suggestions. Exits 0 with none, 1 with some, and 2 on an error
    Check(check::Args),
    /// Apply the first replacement of every suggestion that `check` shows
    Fix(fix::Args),
    /// Turn text in an old Tamil font into Unicode
    Convert(convert::Args),
    /// Check a folder of essays, and write a report and a marked copy of each
    Class(class::Args),
    /// Answer LibreOffice and other LanguageTool clients on this computer
    Serve(serve::Args),
    /// List the rules that --enable and --disable switch
    Rules(rules::Args),
    /// Score a model on sets of sentences and their corrections
    Eval(eval::Args),
    /// Adapt the current model to your own writing
    Learn(learn::Args),
    /// Train a model from raw Tamil text
    Train(TrainArgs),
    /// Turn a Hugging Face mBART or mT5 folder into a model folder
    Export(export::Args),
    /// Fetch the libraries that run models on an NVIDIA card
    InstallGpu,
    /// Print a script that completes these commands in a shell
    Completions { shell: clap_complete::Shell },
}

/// How a command ended, as its exit code. Over several files, the worst counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Done = 0,
    Suggestions = 1,
    Failed = 2,
}

impl Status {
    /// Tells the user why something failed.
    fn of(result: Result<Self>) -> Self {
        result.unwrap_or_else(|error| {
            anstream::eprintln!("error: {error:#}");
            Self::Failed
        })
    }
}

impl Command {
    fn run(&self) -> Result<Status> {
        match self {
            Self::Check(args) => return check::run(args),
            Self::Class(args) => return class::run(args),
            Self::Eval(args) => return eval::run(args),
            Self::Fix(args) => fix::run(args)?,
            Self::Convert(args) => convert::run(args)?,
            Self::Learn(args) => learn::run(args)?,
            Self::Serve(args) => serve::run(args)?,
            Self::Rules(args) => rules::run(args)?,
            Self::Train(args) => train::run(args)?,
            Self::Export(args) => export::run(args)?,
            Self::InstallGpu => runtime::install_gpu()?,
            Self::Completions { shell } => {
                let mut script = Vec::new();
                clap_complete::generate(*shell, &mut Self::command(), "semmai", &mut script);
                delivered(io::stdout().write_all(&script))?;
            }
        }
        Ok(Status::Done)
    }
}

/// Whether a write to standard output found a reader. One that has gone, as `head` does, is no error.
fn delivered(written: io::Result<()>) -> Result<bool> {
    match written {
        Ok(()) => Ok(true),
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(false),
        Err(error) => Err(anyhow::Error::new(error).context("cannot write to standard output")),
    }
}

fn main() -> ExitCode {
    semmai_checker::engine::forbid_telemetry();
    ExitCode::from(Status::of(Command::parse().run()) as u8)
}
