//! ONNX Runtime: fetched on first use, with progress on standard error.

use anyhow::{Context, Result};
use indicatif::{HumanBytes, ProgressBar, ProgressFinish, ProgressStyle};
use semmai_checker::engine;
use semmai_runtime::gpu;

pub fn start() -> Result<()> {
    semmai_assistant::prepare_bundled_model().context("cannot unpack the model")?;
    Ok(engine::start(download("ONNX Runtime"))?)
}

pub fn install_gpu() -> Result<()> {
    gpu::download_size().context("ONNX Runtime has no CUDA build for this platform")?;
    let library = gpu::install(download("the GPU runtime and NVIDIA's libraries"))?;
    anstream::eprintln!("The GPU runtime is installed: {}", library.display());
    Ok(())
}

/// A progress callback that stays silent unless something is downloaded.
fn download(what: &str) -> impl FnMut(u64, u64) {
    let mut shown = None;
    move |done, total| {
        let announce = || {
            anstream::eprintln!("Fetching {what} ({}), this once.", HumanBytes(total));
            bar("{wide_bar} {bytes}/{total_bytes}, {eta} left", total)
        };
        shown.get_or_insert_with(announce).set_position(done);
    }
}

/// A bar that leaves nothing behind.
pub fn bar(template: &str, length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template(template).expect("the template is a constant");
    ProgressBar::new(length).with_style(style).with_finish(ProgressFinish::AndClear)
}
