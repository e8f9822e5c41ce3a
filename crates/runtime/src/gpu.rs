//! ONNX Runtime with its CUDA provider, and the NVIDIA libraries that it needs besides the driver.
//!
//! This library runs models on the CPU too. A process loads one library, once, so a program that
//! has loaded the other must be restarted to use it.

use std::path::PathBuf;

use crate::{Error, cache_folder, chosen_by_user, pins::GPU, server};

/// The library, if it is installed and `ORT_DYLIB_PATH` names no other.
pub fn installed() -> Option<PathBuf> {
    match chosen_by_user() {
        Some(_) => None,
        None => GPU.installed(&cache_folder().ok()?),
    }
}

/// How many bytes [`install`] downloads, or `None` if that would be of no use: the platform has
/// no build, or `ORT_DYLIB_PATH` names another library.
pub fn download_size() -> Option<u64> {
    Some(GPU.bytes()).filter(|&bytes| bytes > 0 && chosen_by_user().is_none())
}

/// Fetches the libraries, unless they are installed, and returns ONNX Runtime's path.
///
/// `progress` is told the bytes downloaded and their total.
pub fn install(progress: impl FnMut(u64, u64)) -> Result<PathBuf, Error> {
    GPU.install(&server(), &cache_folder()?, progress)
}
