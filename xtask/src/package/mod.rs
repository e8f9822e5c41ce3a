//! `cargo xtask package`

mod debian;
mod files;
mod notices;

use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Result, ensure};

use crate::packages::{self, TO_BUILD};
use crate::process::{Run, cargo, npm, root};
use crate::setup;

/// Where the pieces are gathered and the installers left. The settings in `packaging/` name it too.
const OUT: &str = "target/package";
const TAURI_CLI: &str = "@tauri-apps/cli@2.13.1";
const PROGRAMS: &str = "--package semmai --package semmai-app";
const CUDA_TRAINER: &str = "semmai-train-cuda";

/// Microsoft's C++ runtime, which ONNX Runtime needs, and only an administrator could install.
const WINDOWS_LIBRARIES: [&str; 4] =
    ["msvcp140.dll", "msvcp140_1.dll", "vcruntime140.dll", "vcruntime140_1.dll"];

#[derive(clap::Args)]
pub struct Args {
    /// Build the package of the GPU trainer instead. Needs Linux and the CUDA toolkit
    #[arg(long)]
    cuda: bool,
    /// Package the development build, which is slower to run but is probably made already
    #[arg(long, conflicts_with = "cuda")]
    debug: bool,
}

pub fn run(args: &Args) -> Result<()> {
    if args.cuda {
        ensure!(cfg!(target_os = "linux"), "the GPU trainer is packaged for Linux only");
        let workspace = root().join("training/cuda");
        let trainer = release(&workspace, "")?.join(CUDA_TRAINER);
        return debian::cuda_trainer(&trainer, &notices::of_cuda_trainer(&workspace)?);
    }

    let programs = if args.debug {
        crate::build(TO_BUILD)?;
        target(root()).join("debug")
    } else {
        packages::install(TO_BUILD)?;
        setup::npm_packages()?;
        setup::interface()?;
        release(root(), PROGRAMS)?
    };

    // What the programs look for beside themselves.
    let shipped = files::fresh_folder("shipped")?;
    let runtime = semmai_runtime::fetch_into(&root().join(OUT).join("downloads"))?;
    files::copy_into(&runtime, &shipped)?;
    files::copy_into(&root().join("models/mbart-small"), &shipped.join("models"))?;
    let notices = notices::of_app(&runtime)?;

    if cfg!(target_os = "linux") {
        return debian::app(&programs, &shipped, &notices);
    }
    fs::write(shipped.join("NOTICES.txt"), notices)?;
    bundle(&programs, &shipped, args.debug)
}

/// Builds `packages` of `workspace`, and returns the folder of their programs.
fn release(workspace: &Path, packages: &str) -> Result<PathBuf> {
    let mut build = cargo(&format!("build --locked --release {packages}"));
    // The model goes beside the programs, so neither need carry it.
    build.env("SEMMAI_PACKAGING", "1").current_dir(workspace).run()?;
    Ok(target(workspace).join("release"))
}

fn target(workspace: &Path) -> PathBuf {
    workspace.join(env::var_os("CARGO_TARGET_DIR").unwrap_or_else(|| "target".into()))
}

/// Has Tauri's bundler make the Windows installer or the macOS disk image.
fn bundle(programs: &Path, shipped: &Path, debug: bool) -> Result<()> {
    // It wants a second program to be named for its platform.
    let host = files::output(Command::new("rustc").args(["--print", "host-tuple"]))?;
    let command = root().join(OUT).join(format!("semmai-{}{EXE_SUFFIX}", host.trim()));
    files::copy(&programs.join(format!("semmai{EXE_SUFFIX}")), &command)?;
    if let Some(windows) = env::var_os("SystemRoot") {
        for library in WINDOWS_LIBRARIES {
            files::copy_into(&Path::new(&windows).join("System32").join(library), shipped)?;
        }
    }
    let settings = format!("packaging/{}/bundle.json", env::consts::OS);
    let flag = if debug { "--debug" } else { "" };
    npm(&format!("exec --yes -- {TAURI_CLI} bundle --config {settings} {flag}")).run()
}
