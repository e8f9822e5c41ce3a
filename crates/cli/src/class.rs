//! `semmai class`

use anyhow::{Result, bail};

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_args: &Args) -> Result<crate::Status> {
    bail!("`semmai class` is not written yet")
}
