//! `cargo xtask bench`: times each feature through the interface that users call, beside its peers.

mod checking;
mod commands;
mod networks;
mod server;
mod table;
mod usage;

use std::path::{self, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result};
use clap::ValueEnum;
use tempfile::TempDir;

use crate::packages::{self, Package, Sign};
use crate::process::{Run, cargo, command, npm, root};
use crate::setup;
use table::Table;

const MODEL: &str = "models/mbart-small";
const TO_MEASURE: &[Package] =
    &[Package("time", Sign::Program("time")), Package("aspell-ta", Sign::Program("aspell"))];

#[derive(clap::Args)]
pub struct Args {
    /// Plain Tamil text that the model never saw: about 1,000 sentences, one a line
    text: PathBuf,
    /// Plain Tamil text of a million words or more, for the large inputs [default: TEXT]
    #[arg(long, value_name = "FILE")]
    large: Option<PathBuf>,
    /// Time only these groups
    #[arg(long, value_enum, value_delimiter = ',', value_name = "GROUP")]
    only: Vec<Group>,
    /// Time the programs in this folder, such as target/debug, and build nothing
    #[arg(long, value_name = "DIR")]
    programs: Option<PathBuf>,
    /// A Python that has bench/requirements.txt [default: python3]
    #[arg(long, value_name = "FILE")]
    python: Option<PathBuf>,
    /// Put the tables in docs/speed.md
    #[arg(long)]
    record: bool,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Group {
    Checking,
    Growth,
    Commands,
    Server,
    Window,
    Rewriter,
    Training,
}

/// What every group works with.
struct Bench {
    text: String,
    large: String,
    programs: PathBuf,
    python: PathBuf,
    /// Holds the inputs and outputs, and stands for the user's data.
    scratch: TempDir,
}

pub fn run(args: &Args) -> Result<()> {
    let read = |path: &PathBuf| {
        fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))
    };
    let (text, large) = (read(&args.text)?, read(args.large.as_ref().unwrap_or(&args.text))?);
    packages::install(TO_MEASURE)?;
    setup::onnx_runtime()?;
    let programs = args.programs.clone().map_or_else(build, |dir| Ok(path::absolute(dir)?))?;
    let python = args.python.as_ref().map_or(Ok("python3".into()), path::absolute)?;
    let bench = Bench { text, large, programs, python, scratch: TempDir::new()? };

    for group in if args.only.is_empty() { Group::value_variants() } else { &args.only } {
        let mut table = Table::new(&format!("{group:?}"));
        match group {
            Group::Checking => checking::checking(&bench, &mut table),
            Group::Growth => checking::growth(&bench, &mut table),
            Group::Commands => commands::commands(&bench, &mut table),
            Group::Server => server::server(&bench, &mut table),
            Group::Window => window(&bench, &mut table),
            Group::Rewriter => networks::rewriter(&bench, &mut table),
            Group::Training => networks::training(&bench, &mut table),
        }?;
        if args.record {
            table.record(&root().join("docs/speed.md"))?;
        }
    }
    Ok(())
}

/// Builds everything for release, and returns the folder.
fn build() -> Result<PathBuf> {
    packages::install(&[packages::TO_BUILD, packages::TO_TEST].concat())?;
    setup::npm_packages()?;
    setup::interface()?;
    cargo("build --release --workspace --exclude xtask --bins --examples").run()?;
    let target = env::var_os("CARGO_TARGET_DIR").unwrap_or_else(|| "target".into());
    Ok(root().join(target).join("release"))
}

fn window(bench: &Bench, table: &mut Table) -> Result<()> {
    let book = bench.file("document.txt", first_words(&bench.large, 100_000))?;
    let mut test = npm("test --workspace tests/window -- speed");
    test.env("NO_COLOR", "1").env("SEMMAI_BENCH", "1").env("SEMMAI_BENCH_TEXT", book);
    test.env("SEMMAI_PROFILE", bench.programs.file_name().unwrap_or_default());
    let (_, output) = usage::output(&test)?;
    table.line("| Work | Result |");
    table.line("|---|---|");
    output.lines().filter(|line| line.starts_with('|')).for_each(|line| table.line(line));
    Ok(())
}

impl Bench {
    /// `semmai` with `arguments`, which may name the files in the scratch folder.
    fn semmai(&self, arguments: &str) -> Command {
        self.program("semmai", arguments)
    }

    /// The example that times what no command does alone.
    fn measure(&self, arguments: &str) -> Command {
        self.program("examples/measure", arguments)
    }

    fn program(&self, name: &str, arguments: &str) -> Command {
        let mut program = command(self.programs.join(name), arguments);
        program.current_dir(&self.scratch).env("SEMMAI_HOME", self.scratch.path().join("home"));
        program
    }

    /// Writes a file in the scratch folder.
    fn file(&self, name: &str, contents: &str) -> Result<PathBuf> {
        let path = self.scratch.path().join(name);
        path.parent().map(fs::create_dir_all).transpose()?;
        fs::write(&path, contents)?;
        Ok(path)
    }
}

/// `command`, kept to so many threads.
fn on_threads(threads: usize, mut command: Command) -> Command {
    command.env("RAYON_NUM_THREADS", threads.to_string());
    command
}

fn words(text: &str) -> usize {
    text.split_whitespace().count()
}

/// The start of `text`, up to so many words.
fn first_words(text: &str, count: usize) -> &str {
    let next = text.split_whitespace().nth(count);
    next.map_or(text, |word| &text[..word.as_ptr().addr() - text.as_ptr().addr()])
}
