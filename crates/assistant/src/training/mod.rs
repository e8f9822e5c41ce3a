//! Makes models in a child process, so that writing stays smooth and a crash costs nothing.
//!
//! Pausing ends the child, which frees its memory. Resuming starts the same command again, and
//! that goes on from its last checkpoint.

mod child;
mod choices;
mod desk;
mod job;
mod order;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::{env, io};

pub use choices::Choices;
pub use job::{Job, JobState};
pub use order::{Curriculum, Learning, Order};
pub use semmai_progress::*;

use crate::{Shelf, ShelfError};
use child::{Leash, Run};
use desk::Desk;

/// Why a job could not be started or changed.
#[derive(Debug, thiserror::Error)]
pub enum TrainingError {
    /// There is one job at a time.
    #[error("another model is still being made; finish or cancel that first")]
    Busy,
    /// Another process has the job.
    #[error("a model is being made in another window of Semmai; use that window, or close it")]
    Elsewhere,
    /// The `semmai` program is missing.
    #[error("cannot start {}: {}; install Semmai again", .0.display(), .1)]
    Program(PathBuf, io::Error),
    /// The corpus could not be surveyed.
    #[error("{0}")]
    Survey(String),
    /// The name will not do, or a file could not be written.
    #[error(transparent)]
    Shelf(#[from] ShelfError),
}

/// The `semmai` program that is installed beside this one.
pub fn program() -> PathBuf {
    let own = env::current_exe().unwrap_or_default();
    own.with_file_name("semmai").with_extension(env::consts::EXE_EXTENSION)
}

/// Runs one user's jobs, one at a time. Its methods may wait a moment for a child to end.
pub struct Trainer {
    home: PathBuf,
    program: PathBuf,
    desk: Arc<Mutex<Desk>>,
    /// Follows the child. Its lock puts the user's commands in a line.
    follower: Mutex<Option<JoinHandle<()>>>,
    /// The survey that is under way.
    surveying: Mutex<Option<Leash>>,
}

impl Trainer {
    /// Finds the job that was left in `home`, and resumes it if it was running.
    ///
    /// `changed` is told of every change, on any thread, and must not call the trainer.
    pub fn open(
        home: &Path,
        program: PathBuf,
        changed: impl Fn(Option<&Job>) + Send + 'static,
    ) -> Self {
        let desk = Desk::open(home.join("training"), Shelf::in_home(home), Box::new(changed));
        let (desk, follower, surveying) =
            (Arc::new(desk.into()), Mutex::default(), Mutex::default());
        let trainer = Self { home: home.to_owned(), program, desk, follower, surveying };
        if trainer.job().is_some_and(|job| job.state == JobState::Running)
            && let Err(error) = trainer.resume()
            && let Some(job) = &mut lock(&trainer.desk).job
        {
            job.state = JobState::Failed { message: error.to_string() };
        }
        trainer
    }

    /// The job, from its start until it is cancelled or another begins.
    pub fn job(&self) -> Option<Job> {
        lock(&self.desk).job.clone()
    }

    /// Begins to make a model called `name`, in place of a job that has finished or failed.
    pub fn start(&self, name: &str, order: Order) -> Result<(), TrainingError> {
        let job = Job::new(Shelf::checked_name(name)?.to_owned(), order);
        let (mut follower, mut desk) = (lock(&self.follower), lock(&self.desk));
        desk.claim()?;
        if let Some(Job { state: JobState::Running | JobState::Paused, .. }) = desk.job {
            return Err(TrainingError::Busy);
        }
        desk.clear()?;
        desk.claim()?;
        *follower = Some(self.launch(job, &mut desk)?);
        Ok(())
    }

    /// Takes up a job that is paused or has failed.
    pub fn resume(&self) -> Result<(), TrainingError> {
        let (mut follower, mut desk) = (lock(&self.follower), lock(&self.desk));
        desk.claim()?;
        let is_idle = |job: &Job| !matches!(job.state, JobState::Finished { .. });
        if let Some(job) = desk.job.clone().filter(|job| desk.leash.is_none() && is_idle(job)) {
            *follower = Some(self.launch(job, &mut desk)?);
        }
        Ok(())
    }

    /// Stops a running job until it is resumed, even across a restart.
    pub fn pause(&self) {
        let mut follower = lock(&self.follower);
        let mut desk = self.stop(&mut follower);
        if desk.job.as_ref().is_some_and(|job| job.state == JobState::Running) {
            desk.set(JobState::Paused);
        }
    }

    /// Ends the job and deletes its work. A finished job's model stays on the shelf.
    pub fn cancel(&self) -> Result<(), TrainingError> {
        let mut follower = lock(&self.follower);
        let mut desk = self.stop(&mut follower);
        desk.claim()?;
        desk.clear()
    }

    /// Reads a corpus and says what training on it would take. This waits for the answer, and
    /// ends any survey that is under way.
    pub fn survey(&self, curriculum: Curriculum) -> Result<Survey, TrainingError> {
        let mut command = self.command(&Order::Train(curriculum));
        command.arg("--survey");
        let (run, leash) = self.run(command)?;
        *lock(&self.surveying) = Some(leash);
        match run.follow(drop) {
            Event::Surveyed(survey) => Ok(survey),
            Event::Failed { message } => Err(TrainingError::Survey(message)),
            other => unreachable!("a survey does not end with {other:?}"),
        }
    }

    fn launch(&self, job: Job, desk: &mut Desk) -> Result<JoinHandle<()>, TrainingError> {
        let mut command = self.command(&job.order);
        command.arg("--out").arg(desk.out());
        let (run, leash) = self.run(command)?;
        (desk.job, desk.leash) = (Some(job), Some(leash));
        desk.set(JobState::Running);
        let desk = Arc::clone(&self.desk);
        Ok(thread::spawn(move || {
            let last = run.follow(|event| lock(&desk).note(&event));
            lock(&desk).conclude(last);
        }))
    }

    /// Lets go of the child, and waits until it has gone.
    fn stop(&self, follower: &mut Option<JoinHandle<()>>) -> MutexGuard<'_, Desk> {
        lock(&self.desk).leash = None;
        if let Some(Err(panic)) = follower.take().map(JoinHandle::join) {
            std::panic::resume_unwind(panic);
        }
        lock(&self.desk)
    }

    fn command(&self, order: &Order) -> Command {
        let mut command = Command::new(&self.program);
        command.args(order.arguments()).env("SEMMAI_HOME", &self.home);
        command
    }

    fn run(&self, command: Command) -> Result<(Run, Leash), TrainingError> {
        Run::start(command).map_err(|cause| TrainingError::Program(self.program.clone(), cause))
    }
}

impl Drop for Trainer {
    fn drop(&mut self) {
        let mut follower = lock(&self.follower);
        drop(self.stop(&mut follower));
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
