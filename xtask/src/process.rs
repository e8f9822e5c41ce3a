//! Starts other programs, from the root of the repository.

use std::env;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};

use anyhow::{Context, Result, ensure};

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is a folder of the repository")
}

/// `program` with `arguments`, which are split at spaces.
pub fn command(program: impl AsRef<OsStr>, arguments: &str) -> Command {
    let mut command = Command::new(program);
    command.args(arguments.split_whitespace()).current_dir(root());
    command
}

pub fn cargo(arguments: &str) -> Command {
    let mut cargo = command(env!("CARGO"), arguments);
    // `cargo run` describes xtask's own package in these. Build scripts that watch them would
    // run again each time a build by hand followed a build by xtask.
    for (name, _) in env::vars_os() {
        if name.to_str().is_some_and(|name| {
            name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_")
        }) {
            cargo.env_remove(name);
        }
    }
    cargo
}

pub fn npm(arguments: &str) -> Command {
    command(if cfg!(windows) { "npm.cmd" } else { "npm" }, arguments)
}

/// One of the workspace's own programs.
pub fn built(name: &str) -> Command {
    let target =
        env::var_os("CARGO_TARGET_DIR").map_or_else(|| PathBuf::from("target"), PathBuf::from);
    command(root().join(target).join("debug").join(name), "")
}

pub trait Run {
    /// Runs to the end.
    fn finish(&mut self) -> Result<ExitStatus>;
    /// Runs to the end, which must be a success.
    fn run(&mut self) -> Result<()>;
}

impl Run for Command {
    fn finish(&mut self) -> Result<ExitStatus> {
        self.status().with_context(|| {
            format!("cannot start {}; is it installed?", self.get_program().display())
        })
    }

    fn run(&mut self) -> Result<()> {
        let status = self.finish()?;
        let arguments: Vec<_> = self.get_args().map(OsStr::to_string_lossy).collect();
        ensure!(
            status.success(),
            "`{} {}` failed ({status})",
            self.get_program().display(),
            arguments.join(" ")
        );
        Ok(())
    }
}
