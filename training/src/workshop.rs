//! The output folder while a model is being made in it.

use std::fs::{self, DirEntry, File, TryLockError};
use std::path::{Path, PathBuf};

use semmai_progress::{PLAN, WORK};
use serde_json::Value;

use crate::Error;
use crate::curriculum::Version;

pub(crate) struct Workshop {
    pub out: PathBuf,
    /// Keeps a second run out of the folder.
    lock: File,
}

impl Workshop {
    /// Refuses a folder that holds anything but a run. Returns the plan of that, if there is one.
    pub fn check(out: &Path) -> Result<Option<Value>, Error> {
        // A run that was killed while it wrote its plan leaves a hidden file, as a file manager does.
        let is_hidden = |entry: DirEntry| entry.file_name().as_encoded_bytes().starts_with(b".");
        let is_empty = || fs::read_dir(out).map(|entries| entries.flatten().all(is_hidden));
        if !out.exists() || is_empty().map_err(Error::at(out))? {
            return Ok(None);
        }
        let path = out.join(PLAN);
        let plan = fs::read(&path).map_err(|_| Error::occupied(out, "other files"))?;
        serde_json::from_slice(&plan).map(Some).map_err(Error::at(&path))
    }

    /// Starts a run, or takes up one that was started with the same `plan`.
    pub fn open(out: &Path, plan: &Value) -> Result<Self, Error> {
        if let Some(earlier) = Self::check(out)? {
            let mut settings = plan.as_object().into_iter().flatten();
            if let Some((name, _)) = settings.find(|(name, value)| earlier[name] != **value) {
                return Err(Error::occupied(out, format!("a run with another --{name}")));
            }
        } else {
            fs::create_dir_all(out).map_err(Error::at(out))?;
            semmai_documents::write(&out.join(PLAN), format!("{plan}\n").as_bytes())?;
        }
        Self::enter(out)
    }

    /// Deletes the unfinished run in `out`.
    pub fn abandon(out: &Path) -> Result<(), Error> {
        Self::enter(out)?.tidy()?;
        fs::remove_file(out.join(PLAN)).map_err(Error::at(out))
    }

    fn enter(out: &Path) -> Result<Self, Error> {
        let scratch = out.join(WORK);
        let lock = fs::create_dir_all(&scratch).and_then(|()| File::create(scratch.join("lock")));
        let lock = lock.map_err(Error::at(&scratch))?;
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => Err(Error::occupied(out, "a run that is under way")),
            locked => locked.map_err(Error::at(&scratch)),
        }?;
        Ok(Self { out: out.to_owned(), lock })
    }

    /// Checkpoints and other things that the finished model does not need.
    pub fn scratch(&self) -> PathBuf {
        self.out.join(WORK)
    }

    /// The model folder of one stage.
    pub fn stage(&self, version: Version) -> PathBuf {
        self.out.join("stages").join(version.name())
    }

    /// Ends the run.
    pub fn tidy(self) -> Result<(), Error> {
        let scratch = self.scratch();
        drop(self.lock);
        fs::remove_dir_all(&scratch).map_err(Error::at(&scratch))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_files_that_can_be_seen_make_a_folder_someone_elses() {
        let out = tempfile::TempDir::new().unwrap();
        fs::write(out.path().join(".semmai1234"), "{").unwrap();
        assert_eq!(Workshop::check(out.path()).unwrap(), None);
        fs::write(out.path().join("essay.txt"), "").unwrap();
        assert!(Workshop::check(out.path()).is_err());
    }
}
