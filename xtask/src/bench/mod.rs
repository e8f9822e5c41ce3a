//! `cargo xtask bench`

use anyhow::{Result, bail};

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_args: &Args) -> Result<()> {
    bail!("`cargo xtask bench` is not written yet")
}
