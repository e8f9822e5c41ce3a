//! What the app holds while it runs: the user's library, the open documents and the model.

use std::path::PathBuf;
use std::sync::Arc;

use semmai_assistant::training::{Job, Trainer, program};
use semmai_assistant::{Assistant, Options, Shelf, Watch, blocking};
use semmai_checker::engine;
use semmai_library::Library;
use tauri::AppHandle;
use tauri_specta::Event;
use tokio::sync::{Mutex, MutexGuard};

use crate::commands::{FilesTouched, JobChanged, ModelsChanged};
use crate::desk::Desk;
use crate::failure::{Failure, FailureKind, Result};

pub struct Session {
    pub library: Library,
    pub shelf: Shelf,
    pub trainer: Arc<Trainer>,
    /// What went wrong at the start, and was worked around.
    pub warning: Option<Failure>,
    desk: Mutex<Desk>,
    assistant: Mutex<Option<Assistant>>,
    _watch: Option<Watch>,
}

impl Session {
    /// A library that cannot be opened is left alone, and the user writes on with one that is not kept.
    pub async fn start(app: AppHandle) -> std::result::Result<Self, semmai_library::Error> {
        let home = semmai_library::home()?;
        let with_drafts = |library: Library| Ok((library.drafts()?, library));
        let ((drafts, library), unopened) = match Library::open(&home).await.and_then(with_drafts) {
            Ok(opened) => (opened, None),
            Err(error) => (with_drafts(Library::in_memory().await?)?, Some(error.into())),
        };
        let page = app.clone();
        let touched = move |paths| drop(FilesTouched(paths).emit(&page));
        let desk = Mutex::new(Desk::new(library.clone(), drafts, touched));
        let page = app.clone();
        let changed = move |job: Option<&Job>| drop(JobChanged(job.cloned()).emit(&page));
        let trainer = Arc::new(Trainer::open(&home, program(), changed));
        let shelf = Shelf::in_home(&home);
        let (watch, unwatched) =
            match shelf.watch(move |models| drop(ModelsChanged(models.to_vec()).emit(&app))) {
                Ok(watch) => (Some(watch), None),
                Err(error) => (None, Some(error.into())),
            };
        Ok(Self {
            library,
            shelf,
            trainer,
            warning: unopened.or(unwatched),
            desk,
            assistant: Mutex::default(),
            _watch: watch,
        })
    }

    /// Loads `model`, or the remembered one. Until that succeeds, the model before it stays in use.
    pub async fn load(&self, model: Option<PathBuf>) -> Result<Assistant> {
        blocking(|| engine::start(|_, _| ()))
            .await
            .map_err(|error| FailureKind::Model.because(error))?;
        let assistant =
            Assistant::with_library(&self.library, Options { model, ..Options::default() }).await?;
        *self.assistant.lock().await = Some(assistant.clone());
        // The dictionary may have changed while a large model was loading.
        self.refresh().await?;
        Ok(assistant)
    }

    pub async fn desk(&self) -> MutexGuard<'_, Desk> {
        self.desk.lock().await
    }

    pub async fn assistant(&self) -> Result<Assistant> {
        self.assistant
            .lock()
            .await
            .clone()
            .ok_or_else(|| FailureKind::Model.because("no model is loaded"))
    }

    /// Takes up a change to the library.
    pub async fn refresh(&self) -> Result<()> {
        if let Some(assistant) = &mut *self.assistant.lock().await {
            assistant.refresh(&self.library).await?;
        }
        Ok(())
    }
}
