//! Prepares what Tauri compiles into the app.

use std::{fs, io};

/// The built interface, as `tauri.conf.json` names it.
const INTERFACE: &str = "../ui/dist";

fn main() -> io::Result<()> {
    // An empty folder will do for lints and Rust's own tests, which should not need Node.
    fs::create_dir_all(INTERFACE)?;
    println!("cargo::rerun-if-changed={INTERFACE}");
    tauri_build::build();
    Ok(())
}
