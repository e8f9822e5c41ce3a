//! Bringing essays in.

use std::path::Path;

use semmai_classroom::{Id, watch};
use semmai_documents::EXTENSIONS;
use tauri::{State, Window};
use tauri_specta::Event;

use super::{EssaysTouched, Teaching, pick_folder};
use crate::dialog;
use crate::drops::Drops;
use crate::failure::Result;
use crate::session::Session;

/// Asks for a folder, or else for a form's CSV or one essay, and says how many essays it held.
#[tauri::command]
#[specta::specta]
pub async fn choose_essays(
    assignment: Id,
    is_folder: bool,
    title: String,
    window: Window,
    teaching: State<'_, Teaching>,
) -> Result<Option<u32>> {
    let path = if is_folder {
        pick_folder(&window, title).await
    } else {
        let kinds = [&["csv", "tsv"][..], &EXTENSIONS].concat();
        let name = format!("*.{}", kinds.join(", *."));
        dialog::ask(&window, move |it| it.set_title(title).add_filter(name, &kinds).pick_file())
            .await
    };
    let Some(path) = path else { return Ok(None) };
    Ok(Some(teaching.classroom.bring_in(assignment, &path).await? as u32))
}

/// Takes in what was dropped on the window, and says how many essays it held.
#[tauri::command]
#[specta::specta]
pub async fn take_dropped_essays(
    assignment: Id,
    drops: State<'_, Drops>,
    teaching: State<'_, Teaching>,
) -> Result<u32> {
    let mut found = 0;
    for path in drops.take() {
        found += teaching.classroom.bring_in(assignment, &path).await?;
    }
    Ok(found as u32)
}

/// Takes in an essay by `student`, or else by a new one called `name`.
#[tauri::command]
#[specta::specta]
pub async fn paste_essay(
    assignment: Id,
    student: Option<Id>,
    name: String,
    text: String,
    teaching: State<'_, Teaching>,
) -> Result<()> {
    Ok(teaching.classroom.paste(assignment, student, &name, &text).await?)
}

/// Watches an assignment's folder in place of any other, takes in what is new there, and says whether anything was.
#[tauri::command]
#[specta::specta]
pub async fn follow_folder(
    assignment: Id,
    window: Window,
    teaching: State<'_, Teaching>,
) -> Result<bool> {
    let class = teaching.classroom.class_of(assignment).await?;
    let folder =
        class.assignments.into_iter().find(|it| it.id == assignment).and_then(|it| it.folder);
    let touched = move || drop(EssaysTouched.emit(&window));
    let folder = folder.as_deref().map(Path::new);
    *teaching.watch.lock().await = folder.map(|folder| watch(folder, touched)).transpose()?;
    let Some(folder) = folder else { return Ok(false) };
    Ok(teaching.classroom.catch_up(assignment, folder).await?)
}

/// Stops watching an assignment's folder. Its essays stay.
#[tauri::command]
#[specta::specta]
pub async fn forget_folder(assignment: Id, session: State<'_, Session>) -> Result<()> {
    Ok(session.library.set_folder(assignment, None).await?)
}
