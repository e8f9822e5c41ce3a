//! Classes, their students and their assignments.

use semmai_assistant::word_list;
use semmai_checker::Rule;
use semmai_classroom::{ARCHIVE_EXTENSION, Id, file_name, is_on_by_default};
use semmai_library::classes::{Amendment, Class, Deletion};
use tauri::{State, Window};

use super::Teaching;
use crate::dialog;
use crate::failure::{FailureKind, Result};
use crate::session::Session;

/// Every class, with how each rule stands in it.
#[tauri::command]
#[specta::specta]
pub async fn classes(session: State<'_, Session>) -> Result<Vec<Class>> {
    let mut classes = session.library.classes().await?;
    for class in &mut classes {
        // A class has no house style to follow.
        for rule in Rule::ALL.into_iter().filter(|&rule| rule != Rule::HouseStyle) {
            class.rules.entry(rule.id().into()).or_insert(is_on_by_default(rule));
        }
    }
    Ok(classes)
}

#[tauri::command]
#[specta::specta]
pub async fn add_class(name: String, session: State<'_, Session>) -> Result<Id> {
    Ok(session.library.add_class(&name).await?)
}

#[tauri::command]
#[specta::specta]
pub async fn add_assignment(
    in_class: Id,
    title: String,
    question: String,
    session: State<'_, Session>,
) -> Result<Id> {
    Ok(session.library.add_assignment(in_class, &title, &question).await?)
}

#[tauri::command]
#[specta::specta]
pub async fn amend_class(amendment: Amendment, session: State<'_, Session>) -> Result<()> {
    Ok(session.library.amend(amendment).await?)
}

/// Accepts each Tamil word of `text` in a class.
#[tauri::command]
#[specta::specta]
pub async fn accept_in_class(
    in_class: Id,
    text: String,
    session: State<'_, Session>,
) -> Result<()> {
    let words = word_list::words(&text);
    if words.is_empty() {
        return Err(FailureKind::NoTamilWord.because(""));
    }
    for word in words {
        session.library.amend(Amendment::AddWord { class: in_class, word }).await?;
    }
    Ok(())
}

#[tauri::command]
#[specta::specta]
pub async fn delete_from_classes(deletion: Deletion, session: State<'_, Session>) -> Result<()> {
    Ok(session.library.delete(deletion).await?)
}

/// Gives an essay to `student`, or else to a new one called `name`.
#[tauri::command]
#[specta::specta]
pub async fn reassign_essay(
    in_class: Id,
    essay: Id,
    student: Option<Id>,
    name: String,
    session: State<'_, Session>,
) -> Result<()> {
    Ok(session.library.reassign(in_class, essay, student, &name).await?)
}

/// Says whether the class, which is called `name`, was exported.
#[tauri::command]
#[specta::specta]
pub async fn export_class(
    id: Id,
    name: String,
    title: String,
    window: Window,
    teaching: State<'_, Teaching>,
) -> Result<bool> {
    let offered = format!("{}.{ARCHIVE_EXTENSION}", file_name(&name));
    let Some(path) = dialog::destination(&window, title, offered.into()).await else {
        return Ok(false);
    };
    teaching.classroom.export(id, &path).await?;
    Ok(true)
}

#[tauri::command]
#[specta::specta]
pub async fn import_class(
    title: String,
    window: Window,
    teaching: State<'_, Teaching>,
) -> Result<Option<Id>> {
    let path = dialog::ask(&window, move |dialog| {
        let kind = format!("*.{ARCHIVE_EXTENSION}");
        dialog.set_title(title).add_filter(kind, &[ARCHIVE_EXTENSION]).pick_file()
    });
    let Some(path) = path.await else { return Ok(None) };
    Ok(Some(teaching.classroom.import(&path).await?))
}
