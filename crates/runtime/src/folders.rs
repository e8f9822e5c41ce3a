//! Where an installer puts Semmai's files, and where Semmai keeps those that it can make again.

use std::{
    env,
    fs::{self, File},
    io,
    path::{Path, PathBuf},
};

use crate::Error;

/// What `find` finds among the files that were installed with this program.
pub fn shipped(find: impl FnOnce(&Path) -> Option<PathBuf>) -> Option<PathBuf> {
    let program = env::current_exe().ok()?;
    if cfg!(target_os = "macos") {
        // The path may be a link's, and a bundle keeps its data apart from its programs.
        find(&program.canonicalize().ok()?.parent()?.with_file_name("Resources"))
    } else {
        find(program.parent()?)
    }
}

/// Where downloads are kept. Anything in it can be fetched again.
pub fn cache_folder() -> Result<PathBuf, Error> {
    // On Windows the programs themselves are installed there, as `Semmai`.
    let name = if cfg!(windows) { "semmai-cache" } else { "semmai" };
    Ok(dirs::cache_dir().ok_or(Error::NoCacheFolder)?.join(name))
}

/// The folder `name` in `cache`, which `fill` makes unless it `is_whole`.
///
/// `fill` works beside it and the result is renamed, so that no process sees half a folder.
pub fn fill_once(
    cache: &Path,
    name: &str,
    is_whole: impl Fn(&Path) -> bool,
    fill: impl FnOnce(&Path) -> Result<(), Error>,
) -> Result<PathBuf, Error> {
    let (folder, unwritable) = (cache.join(name), Error::writing(cache));
    if is_whole(&folder) {
        return Ok(folder);
    }

    // Several processes may start at once. One works while the others wait.
    fs::create_dir_all(cache).map_err(unwritable)?;
    let lock = File::create(cache.join(format!("{name}.lock"))).map_err(unwritable)?;
    lock.lock().map_err(unwritable)?;
    if !is_whole(&folder) {
        let staging = cache.join(format!("{name}.partial"));
        remove(&staging).map_err(unwritable)?;
        fill(&staging)?;
        remove(&folder).and_then(|()| fs::rename(&staging, &folder)).map_err(unwritable)?;
    }
    Ok(folder)
}

/// Clears what an interrupted installation left.
fn remove(folder: &Path) -> io::Result<()> {
    if folder.exists() { fs::remove_dir_all(folder) } else { Ok(()) }
}
