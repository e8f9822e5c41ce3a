//! Making a model: from the user's own writing, or through the whole curriculum.

use std::path::PathBuf;
use std::sync::Arc;

use semmai_assistant::blocking;
use semmai_assistant::training::{Curriculum, Job, Order, Survey, Trainer, TrainingError};
use serde::Serialize;
use specta::Type;
use tauri::{State, Window};
use tauri_specta::Event;

use crate::dialog;
use crate::drops::Drops;
use crate::failure::{FailureKind, Result};
use crate::session::Session;

/// The job now stands so.
#[derive(Clone, Serialize, Type, Event)]
pub struct JobChanged(pub Option<Job>);

/// Asks for a folder, or for files, in a dialog called `title`.
#[tauri::command]
#[specta::specta]
pub async fn pick_sources(is_folder: bool, title: String, window: Window) -> Vec<PathBuf> {
    if is_folder {
        Vec::from_iter(dialog::ask(&window, |dialog| dialog.set_title(title).pick_folder()).await)
    } else {
        dialog::ask_several(&window, |dialog| dialog.set_title(title).pick_files()).await
    }
}

#[tauri::command]
#[specta::specta]
pub async fn dropped_sources(drops: State<'_, Drops>) -> Result<Vec<PathBuf>> {
    Ok(drops.take())
}

/// How many accepted and dismissed suggestions there are to learn from.
#[tauri::command]
#[specta::specta]
pub async fn count_decisions(session: State<'_, Session>) -> Result<u32> {
    Ok(session.library.decisions().await?.len() as u32)
}

#[tauri::command]
#[specta::specta]
pub async fn forget_decisions(session: State<'_, Session>) -> Result<()> {
    Ok(session.library.forget_decisions().await?)
}

#[tauri::command]
#[specta::specta]
pub async fn survey(curriculum: Curriculum, session: State<'_, Session>) -> Result<Survey> {
    ask(&session, |trainer| trainer.survey(curriculum)).await
}

#[tauri::command]
#[specta::specta]
pub async fn job(session: State<'_, Session>) -> Result<Option<Job>> {
    Ok(session.trainer.job())
}

#[tauri::command]
#[specta::specta]
pub async fn start_job(name: String, order: Order, session: State<'_, Session>) -> Result<()> {
    ask(&session, move |trainer| trainer.start(&name, order)).await
}

#[tauri::command]
#[specta::specta]
pub async fn pause_job(session: State<'_, Session>) -> Result<()> {
    let trainer = Arc::clone(&session.trainer);
    blocking(move || trainer.pause()).await;
    Ok(())
}

#[tauri::command]
#[specta::specta]
pub async fn resume_job(session: State<'_, Session>) -> Result<()> {
    ask(&session, Trainer::resume).await
}

/// Ends the job, and deletes its work unless that is a finished model.
#[tauri::command]
#[specta::specta]
pub async fn cancel_job(session: State<'_, Session>) -> Result<()> {
    ask(&session, Trainer::cancel).await
}

/// The trainer may wait for its child, so it is asked on a thread of its own.
async fn ask<T: Send + 'static>(
    session: &Session,
    act: impl FnOnce(&Trainer) -> std::result::Result<T, TrainingError> + Send + 'static,
) -> Result<T> {
    let trainer = Arc::clone(&session.trainer);
    blocking(move || act(&trainer)).await.map_err(|cause| FailureKind::Training.because(cause))
}
