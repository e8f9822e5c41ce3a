//! The one job that a user has, in memory and on disk.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::PathBuf;

use semmai_progress::Event;

use super::child::Leash;
use super::{Job, JobState, TrainingError};
use crate::{Shelf, ShelfError};

pub(super) type Listener = Box<dyn Fn(Option<&Job>) + Send>;

pub(super) struct Desk {
    pub job: Option<Job>,
    /// Held while the job's child should go on.
    pub leash: Option<Leash>,
    folder: PathBuf,
    shelf: Shelf,
    /// Keeps another window of the app from the same job.
    claim: Option<File>,
    listener: Listener,
}

impl Desk {
    /// The job that was left in `folder`, if there is one, as it stood then.
    pub fn open(folder: PathBuf, shelf: Shelf, listener: Listener) -> Self {
        let mut desk = Self { job: None, leash: None, folder, shelf, claim: None, listener };
        desk.job = desk.saved();
        desk
    }

    /// Where the child makes the model, out of the shelf's sight.
    pub fn out(&self) -> PathBuf {
        self.folder.join("model")
    }

    fn record(&self) -> PathBuf {
        self.folder.join("job.json")
    }

    fn saved(&self) -> Option<Job> {
        serde_json::from_slice(&fs::read(self.record()).ok()?).ok()
    }

    /// Makes this the only desk that may change the job, which another may have done until now.
    pub fn claim(&mut self) -> Result<(), TrainingError> {
        if self.claim.is_none() {
            let path = self.folder.join("lock");
            let file = fs::create_dir_all(&self.folder).and_then(|()| File::create(&path));
            let file = file.map_err(ShelfError::at(&path))?;
            file.try_lock().map_err(|error| match error {
                TryLockError::WouldBlock => TrainingError::Elsewhere,
                TryLockError::Error(cause) => ShelfError::at(&path)(cause).into(),
            })?;
            (self.claim, self.job) = (Some(file), self.saved());
        }
        Ok(())
    }

    /// Forgets the job, and deletes what it has made unless that is on the shelf.
    pub fn clear(&mut self) -> Result<(), TrainingError> {
        let gone = |removed: io::Result<()>| match removed {
            Err(cause) if cause.kind() == ErrorKind::NotFound => Ok(()),
            other => other.map_err(ShelfError::at(&self.folder)),
        };
        gone(fs::remove_dir_all(self.out()))?;
        gone(fs::remove_file(self.record()))?;
        (self.job, self.claim) = (None, None);
        (self.listener)(None);
        Ok(())
    }

    pub fn set(&mut self, state: JobState) {
        let Some(job) = &mut self.job else { return };
        job.state = state;
        self.save();
        (self.listener)(self.job.as_ref());
    }

    pub fn note(&mut self, event: &Event) {
        let Some(job) = &mut self.job else { return };
        job.note(event);
        match event {
            Event::Validation(_) => self.save(),
            // It comes every second, which is often enough to draw the rest.
            Event::Progress(_) => (self.listener)(Some(job)),
            _ => {}
        }
    }

    /// Takes the last event of a child that has gone.
    pub fn conclude(&mut self, last: Event) {
        let was_stopped = self.leash.take().is_none();
        match (last, &self.job) {
            (Event::Finished, Some(job)) => {
                let state = match self.shelf.take_in(&self.out(), &job.name) {
                    Ok(model) => JobState::Finished { model },
                    Err(error) => JobState::Failed { message: error.to_string() },
                };
                self.set(state);
            }
            (Event::Failed { message }, _) if !was_stopped => {
                self.set(JobState::Failed { message });
            }
            _ => {}
        }
    }

    /// A record that cannot be saved costs only the charts: a full disk stops the child, which says so.
    pub fn save(&self) {
        if let Some(Ok(json)) = self.job.as_ref().map(serde_json::to_vec) {
            semmai_documents::write(&self.record(), &json).ok();
        }
    }
}
