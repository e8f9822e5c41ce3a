//! Finds the model that comes with Semmai, or unpacks it from the program.
//!
//! An installer puts the model beside the programs, and a development build reads it in its
//! checkout. `cargo install` copies only the program, so that build carries the model inside it.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use semmai_runtime::Error;
use xxhash_rust::xxh3::xxh3_64_with_seed;

/// The names and contents of a model's files.
type Files<'a> = &'a [(&'a str, &'a [u8])];

static CARRIED: Files = include!(concat!(env!("OUT_DIR"), "/files.rs"));

const NAME: &str = "mbart-small";
const UNPACKED: &str = "bundled-model-";

static MODEL: LazyLock<Result<PathBuf, Error>> = LazyLock::new(|| {
    let installed =
        semmai_runtime::shipped(|folder| Some(in_root(folder)).filter(|it| it.is_dir()));
    match installed {
        Some(folder) => Ok(folder),
        None if CARRIED.is_empty() || is_copy(&in_checkout(), CARRIED) => Ok(in_checkout()),
        None => unpack(CARRIED, &semmai_runtime::cache_folder()?),
    }
});

/// The folder of the model that comes with Semmai. It holds no model if [`prepare`] fails.
pub fn model() -> PathBuf {
    MODEL.as_ref().map_or_else(|_| in_checkout(), Clone::clone)
}

/// Says why the model could not be unpacked, if it had to be.
pub fn prepare() -> Result<(), &'static Error> {
    MODEL.as_ref().map(drop)
}

fn in_root(root: &Path) -> PathBuf {
    root.join("models").join(NAME)
}

fn in_checkout() -> PathBuf {
    let crate_folder = Path::new(env!("CARGO_MANIFEST_DIR"));
    in_root(crate_folder.ancestors().nth(2).unwrap_or(crate_folder))
}

/// Whether a file is one of the small ones, which hold the checksums of the large.
fn is_description(name: &str) -> bool {
    Path::new(name).extension().is_some_and(|extension| extension == "json")
}

/// Reads little, since this is asked at every start.
fn is_copy(folder: &Path, files: Files) -> bool {
    files.iter().all(|(name, bytes)| {
        if is_description(name) {
            fs::read(folder.join(name)).is_ok_and(|found| found == *bytes)
        } else {
            fs::metadata(folder.join(name)).is_ok_and(|found| found.len() == bytes.len() as u64)
        }
    })
}

/// Writes `files` into `cache` unless they are there, and removes what other versions unpacked.
fn unpack(files: Files, cache: &Path) -> Result<PathBuf, Error> {
    let descriptions = files.iter().filter(|(name, _)| is_description(name));
    let hash = descriptions.fold(0, |seed, (_, bytes)| xxh3_64_with_seed(bytes, seed));
    let name = format!("{UNPACKED}{hash:016x}");
    let is_whole = |folder: &Path| is_copy(&folder.join(NAME), files);
    let write = |staging: &Path| {
        let folder = staging.join(NAME);
        fs::create_dir_all(&folder)?;
        for (name, bytes) in files {
            let mut file = File::create(folder.join(name))?;
            file.write_all(bytes)?;
            file.sync_all()?;
        }
        for other in fs::read_dir(cache)?.flatten().map(|entry| entry.path()) {
            let is_model =
                other.file_name().is_some_and(|it| it.to_string_lossy().starts_with(UNPACKED));
            if is_model && other.extension().is_none() {
                // Windows refuses while an older Semmai has it open, and that does no harm.
                fs::remove_dir_all(other).ok();
            }
        }
        Ok(())
    };
    let fill = |staging: &Path| write(staging).map_err(Error::writing(cache));
    Ok(semmai_runtime::fill_once(cache, &name, is_whole, fill)?.join(NAME))
}

#[cfg(test)]
mod tests {
    use std::thread;

    use tempfile::TempDir;

    use super::*;

    const FIRST: Files = &[("manifest.json", b"first"), ("weights", &[1; 1 << 16])];
    const SECOND: Files = &[("manifest.json", b"later"), ("weights", &[2; 1 << 16])];

    fn weights(files: Files, cache: &TempDir) -> Vec<u8> {
        fs::read(unpack(files, cache.path()).unwrap().join("weights")).unwrap()
    }

    #[test]
    fn programs_that_start_together_each_get_the_whole_model() {
        let cache = TempDir::new().unwrap();
        thread::scope(|scope| {
            for _ in 0..8 {
                scope.spawn(|| assert_eq!(weights(FIRST, &cache), FIRST[1].1));
            }
        });
    }

    #[test]
    fn a_model_is_written_again_only_if_part_of_it_is_gone() {
        let cache = TempDir::new().unwrap();
        let folder = unpack(FIRST, cache.path()).unwrap();
        fs::write(folder.join("mark"), "").unwrap();
        assert!(unpack(FIRST, cache.path()).unwrap().join("mark").exists());

        fs::remove_file(folder.join("weights")).unwrap();
        assert_eq!(weights(FIRST, &cache), FIRST[1].1);
    }

    #[test]
    fn an_upgrade_replaces_the_model() {
        let cache = TempDir::new().unwrap();
        let old = unpack(FIRST, cache.path()).unwrap();
        assert_eq!(weights(SECOND, &cache), SECOND[1].1);
        assert!(!old.exists());
    }

    #[test]
    fn a_cache_that_cannot_be_written_is_named() {
        let file = tempfile::NamedTempFile::new().unwrap();
        assert!(matches!(unpack(FIRST, file.path()), Err(Error::Write { .. })));
    }
}
