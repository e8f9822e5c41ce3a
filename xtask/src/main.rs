//! Set-up, run and test tasks.

mod bench;
mod package;
mod packages;
mod process;
mod setup;

use std::env;

use anyhow::{Result, ensure};
use clap::Parser;

use crate::packages::Package;
use crate::process::{Run, built, cargo, npm};

const SAMPLE: &str = "assets/samples/essay.txt";

/// Each task first installs whatever it needs and this machine lacks.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build Semmai and open the app on a sample essay
    Run,
    /// Run every test: Rust, the interface and the real window
    Test,
    /// Check formatting, lints and types
    Lint,
    /// Time every feature beside its peers
    Bench(bench::Args),
    /// Build the installer for this system
    Package(package::Args),
}

fn main() -> Result<()> {
    match Task::parse() {
        Task::Run => run(),
        Task::Test => test(),
        Task::Lint => lint(),
        Task::Bench(args) => bench::run(&args),
        Task::Package(args) => package::run(&args),
    }
}

fn run() -> Result<()> {
    build(packages::TO_BUILD)?;
    if has_display() {
        return built("semmai-app").arg("--sample").run();
    }
    eprintln!("There is no display to open the app on. These are its suggestions for {SAMPLE}:\n");
    let status = built("semmai").args(["check", SAMPLE]).finish()?;
    // `check` exits with 1 when it has suggestions, as it should here.
    ensure!(matches!(status.code(), Some(0 | 1)), "`semmai check {SAMPLE}` failed ({status})");
    Ok(())
}

fn test() -> Result<()> {
    build(&[packages::TO_BUILD, packages::TO_TEST].concat())?;
    cargo("test --workspace --exclude xtask").run()?;
    npm("test --workspace ui").run()?;
    if cfg!(target_os = "linux") {
        npm("test --workspace tests/window").run()
    } else {
        eprintln!("The window tests need Linux, and were not run.");
        Ok(())
    }
}

fn lint() -> Result<()> {
    packages::install(packages::TO_BUILD)?;
    setup::npm_packages()?;
    cargo("fmt --all --check").run()?;
    cargo("fmt --check --manifest-path training/cuda/Cargo.toml").run()?;
    npm("run lint").run()?;
    npm("run typecheck").run()?;
    cargo("clippy --workspace --all-targets -- --deny warnings").run()
}

/// Builds the app and the command.
fn build(system_packages: &[Package]) -> Result<()> {
    packages::install(system_packages)?;
    setup::npm_packages()?;
    setup::onnx_runtime()?;
    setup::interface()?;
    // Asking for examples gives dependencies the features that they have in tests, so one build serves both.
    cargo("build --workspace --exclude xtask --bins --examples").run()
}

fn has_display() -> bool {
    let named = |variable| env::var_os(variable).is_some_and(|display| !display.is_empty());
    !cfg!(target_os = "linux") || named("DISPLAY") || named("WAYLAND_DISPLAY")
}
