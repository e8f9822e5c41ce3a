//! Marks and their counts, in the `language` of the page.

use std::sync::atomic::Ordering;

use semmai_classroom::{Action, Id, Report, Script, Table};
use semmai_library::Language;
use tauri::{State, Window};

use super::Teaching;
use crate::failure::Result;

#[tauri::command]
#[specta::specta]
pub async fn class_report(
    assignment: Id,
    language: Language,
    window: Window,
    teaching: State<'_, Teaching>,
) -> Result<Report> {
    let marker = teaching.watched_marker(&window, language).await?;
    Ok(teaching.classroom.report(assignment, marker).await?)
}

/// The table of every assignment of this one's class.
#[tauri::command]
#[specta::specta]
pub async fn class_history(
    assignment: Id,
    language: Language,
    window: Window,
    teaching: State<'_, Teaching>,
) -> Result<Vec<Table>> {
    let marker = teaching.watched_marker(&window, language).await?;
    Ok(teaching.classroom.history(assignment, marker).await?)
}

/// Stops every check of a class that is under way.
#[tauri::command]
#[specta::specta]
pub async fn cancel_checks(teaching: State<'_, Teaching>) -> Result<()> {
    teaching.cancels.fetch_add(1, Ordering::Relaxed);
    Ok(())
}

/// A student's essay, after any `action` in the version of it that was shown.
#[tauri::command]
#[specta::specta]
pub async fn mark_essay(
    assignment: Id,
    student: Id,
    action: Option<(String, Action)>,
    language: Language,
    window: Window,
    teaching: State<'_, Teaching>,
) -> Result<Script> {
    let (classroom, marker) = (&teaching.classroom, Teaching::marker(&window, language).await?);
    Ok(match action {
        Some((version, it)) => classroom.act(assignment, student, &version, it, marker).await?,
        None => classroom.script(assignment, student, marker).await?,
    })
}
