//! Marked copies, reports and worksheets. Each command gives the path that it wrote.

use std::path::PathBuf;

use semmai_assistant::blocking;
use semmai_classroom::{Handout, Id};
use semmai_library::Language;
use tauri::{State, Window};

use super::{Teaching, pick_folder};
use crate::dialog;
use crate::failure::{FailureKind, Result};

/// Writes the report and the copies in a folder of their own, inside one that the user picks.
#[tauri::command]
#[specta::specta]
pub async fn hand_back(
    assignment: Id,
    handout: Handout,
    language: Language,
    title: String,
    window: Window,
    teaching: State<'_, Teaching>,
) -> Result<Option<PathBuf>> {
    let Some(picked) = pick_folder(&window, title).await else { return Ok(None) };
    let marker = teaching.watched_marker(&window, language).await?;
    let papers = teaching.classroom.papers(assignment, None, marker).await?;
    let name = papers.folder_name();
    let folder = if picked.ends_with(&name) { picked } else { picked.join(name) };
    let folder = blocking(move || papers.hand_back(&folder, handout).map(|()| folder)).await?;
    Ok(Some(teaching.written.lock().await.insert(folder).clone()))
}

/// Writes a worksheet from the class's mistakes or one `student`'s, in this assignment or in all.
#[tauri::command]
#[specta::specta]
pub async fn make_worksheet(
    assignment: Id,
    student: Option<Id>,
    is_from_all: bool,
    language: Language,
    title: String,
    window: Window,
    teaching: State<'_, Teaching>,
) -> Result<Option<PathBuf>> {
    let marker = teaching.watched_marker(&window, language).await?;
    let papers = if is_from_all {
        teaching.classroom.all_papers(assignment, student, marker).await?
    } else {
        teaching.classroom.papers(assignment, student, marker).await?
    };
    let page = blocking(move || papers.worksheet()).await?;
    let offered = format!("{title}.html").into();
    let Some(path) = dialog::destination(&window, title, offered).await else { return Ok(None) };
    semmai_documents::write(&path, &page).map_err(|cause| FailureKind::HandBack.because(cause))?;
    Ok(Some(teaching.written.lock().await.insert(path).clone()))
}

/// Opens what was last written, in the system's browser or file manager.
#[tauri::command]
#[specta::specta]
pub async fn open_written(teaching: State<'_, Teaching>) -> Result<()> {
    let opened = teaching.written.lock().await.as_ref().map_or(Ok(()), open::that_detached);
    opened.map_err(|cause| FailureKind::Read.because(cause))
}
