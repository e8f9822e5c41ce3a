//! `semmai fix`

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Result, ensure};
use semmai_checker::apply;

use crate::check::Showing;
use crate::options::Checking;
use crate::{delivered, input};

#[derive(clap::Args)]
// `fix` accepts every option of `check`, though it shows no suggestions.
#[command(mut_arg("format", |arg| arg.hide(true)), mut_arg("language", |arg| arg.hide(true)))]
pub struct Args {
    /// A file, or - for standard input
    #[arg(value_name = "FILE|-")]
    path: PathBuf,
    /// Write to this file, not to standard output
    #[arg(short, long, value_name = "OUT")]
    out: Option<PathBuf>,
    /// Replace the file
    #[arg(long, conflicts_with = "out")]
    in_place: bool,
    #[command(flatten)]
    checking: Checking,
    #[command(flatten)]
    _showing: Showing,
}

pub fn run(args: &Args) -> Result<()> {
    let is_piped = args.path == *input::STANDARD_INPUT;
    ensure!(!(args.in_place && is_piped), "--in-place needs a file, not standard input");
    let document = input::read(&args.path)?;
    let (checker, filter) = args.checking.for_user()?;
    let blocks = input::suggestions(&checker, &filter, document.text());
    let fixed = apply(document.text(), &blocks.collect::<Result<Vec<_>>>()?.concat());

    match args.out.as_deref().filter(|&out| out != "-") {
        Some(out) => document.write(out, &fixed)?,
        None if args.in_place && fixed == document.text() => {}
        None if args.in_place => document.write(&args.path, &fixed)?,
        None => {
            let mut out = io::stdout();
            delivered(out.write_all(&document.encode(&fixed)).and_then(|()| out.flush()))?;
        }
    }
    Ok(())
}
