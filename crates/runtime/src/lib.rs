//! Finds and fetches the pinned ONNX Runtime library.
//!
//! The library comes from Microsoft's wheels on PyPI. An installer puts it beside the programs.
//! Otherwise it is kept in the user's cache folder.

mod bundle;
mod download;
mod folders;
pub mod gpu;
mod pins;

use std::{
    env, io,
    path::{Path, PathBuf},
};

pub use download::download;
pub use folders::{cache_folder, fill_once, shipped};

/// Why a library could not be installed.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// No build is published for this operating system and processor.
    #[error(
        "{what} is not published for {} on {}; build it and set ORT_DYLIB_PATH to the library",
        env::consts::OS,
        env::consts::ARCH
    )]
    Unsupported {
        /// What was asked for.
        what: &'static str,
    },
    /// The operating system names no cache folder.
    #[error("there is no cache folder to download into; set HOME")]
    NoCacheFolder,
    /// The server has no such file, or does not let us have it.
    #[error("{url} is not available (HTTP status {status})")]
    Unavailable {
        /// The address asked for.
        url: String,
        /// The server's answer.
        status: u16,
    },
    /// The download did not start, or broke off.
    #[error("could not download {url}: {cause}; check the connection and try again")]
    Download {
        /// The address asked for.
        url: String,
        /// What went wrong.
        cause: io::Error,
    },
    /// What arrived is not what was pinned.
    #[error("{url} does not match its pinned hash, so it was not installed; try again")]
    Mismatch {
        /// The address asked for.
        url: String,
    },
    /// The cache folder could not be written.
    #[error("could not write to {}: {cause}", folder.display())]
    Write {
        /// Where the download was going.
        folder: PathBuf,
        /// What went wrong.
        cause: io::Error,
    },
}

impl Error {
    /// Blames a failed write on `folder`.
    pub fn writing(folder: &Path) -> impl Fn(io::Error) -> Self + Copy {
        |cause| Self::Write { folder: folder.to_owned(), cause }
    }
}

/// The library for the CPU, if it is installed. `ORT_DYLIB_PATH` overrides it.
pub fn installed() -> Option<PathBuf> {
    chosen_by_user()
        .or_else(|| shipped(|folder| pins::CPU.installed(folder)))
        .or_else(|| pins::CPU.installed(&cache_folder().ok()?))
}

/// Fetches the library for the CPU, unless it is installed, and returns its path.
///
/// `progress` is told the bytes downloaded and their total.
pub fn install(progress: impl FnMut(u64, u64)) -> Result<PathBuf, Error> {
    installed().map_or_else(|| pins::CPU.install(&server(), &cache_folder()?, progress), Ok)
}

/// Fetches the library for the CPU and its notices into a folder under `cache`, for an installer.
pub fn fetch_into(cache: &Path) -> Result<PathBuf, Error> {
    let mut folder = pins::CPU.install(&server(), cache, |_, _| ())?;
    folder.pop();
    Ok(folder)
}

/// `SEMMAI_MIRROR` names a mirror of PyPI's file server. The pinned hashes hold there too.
fn server() -> String {
    env::var("SEMMAI_MIRROR").unwrap_or_else(|_| "https://files.pythonhosted.org".to_owned())
}

fn chosen_by_user() -> Option<PathBuf> {
    env::var_os("ORT_DYLIB_PATH").filter(|path| !path.is_empty()).map(PathBuf::from)
}
