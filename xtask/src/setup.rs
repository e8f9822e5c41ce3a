//! Steps that come before Cargo. Each does nothing when its result is up to date.

use std::fs;
use std::path::Path;
use std::time::SystemTime;

use anyhow::Result;

use crate::process::{Run, npm, root};

/// npm writes this last when it installs.
const INSTALLED: &str = "node_modules/.package-lock.json";

pub fn npm_packages() -> Result<()> {
    if is_stale(INSTALLED, &["package-lock.json"]) {
        npm("ci --include=dev --no-audit --no-fund").run()?;
    }
    Ok(())
}

pub fn onnx_runtime() -> Result<()> {
    if semmai_runtime::installed().is_none() {
        eprintln!("Fetching ONNX Runtime");
        semmai_runtime::install(|_, _| ())?;
    }
    Ok(())
}

/// The app embeds `ui/dist`, so a needless build here would cost a build of the app as well.
pub fn interface() -> Result<()> {
    let sources = [INSTALLED, "ui/src", "ui/index.html", "ui/vite.config.ts", "assets"];
    if is_stale("ui/dist/index.html", &sources) {
        npm("run build --workspace ui").run()?;
    }
    Ok(())
}

fn is_stale(product: &str, sources: &[&str]) -> bool {
    let made = last_change(&root().join(product));
    sources.iter().any(|source| last_change(&root().join(source)) > made)
}

/// When a file, or anything in a folder, last changed. `None`, which is before any time, if it is missing.
fn last_change(path: &Path) -> Option<SystemTime> {
    let inside =
        fs::read_dir(path).into_iter().flatten().flatten().map(|entry| last_change(&entry.path()));
    inside.fold(fs::metadata(path).and_then(|file| file.modified()).ok(), Option::max)
}
