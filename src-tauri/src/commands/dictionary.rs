//! The dictionary and the house style. Each change answers with how they then stand.

use semmai_assistant::word_list;
use semmai_documents::Document;
use semmai_library::Entry;
use tauri::{State, Window};

use crate::dialog;
use crate::failure::{FailureKind, Result};
use crate::session::Session;

#[tauri::command]
#[specta::specta]
pub async fn dictionary(session: State<'_, Session>) -> Result<Vec<Entry>> {
    session.refresh().await?;
    Ok(session.library.entries().await?)
}

/// Adds each Tamil word of `text`.
#[tauri::command]
#[specta::specta]
pub async fn add_words(text: String, session: State<'_, Session>) -> Result<Vec<Entry>> {
    add(word_list::words(&text).into_iter().map(Entry::word).collect(), session).await
}

#[tauri::command]
#[specta::specta]
pub async fn add_style(
    word: String,
    avoid: String,
    session: State<'_, Session>,
) -> Result<Vec<Entry>> {
    let rule = word_list::parse(&format!("{avoid} → {word}"));
    add(rule.map_err(|_| FailureKind::Style.because(""))?, session).await
}

#[tauri::command]
#[specta::specta]
pub async fn remove_entry(entry: Entry, session: State<'_, Session>) -> Result<Vec<Entry>> {
    session.library.remove_entry(&entry).await?;
    dictionary(session).await
}

/// Adds the whole of a list that the user picks in a dialog called `title`, or none of it.
#[tauri::command]
#[specta::specta]
pub async fn import_words(
    title: String,
    window: Window,
    session: State<'_, Session>,
) -> Result<Vec<Entry>> {
    let Some(path) = dialog::ask(&window, |dialog| dialog.set_title(title).pick_file()).await
    else {
        return dictionary(session).await;
    };
    let list = word_list::parse(Document::read(&path)?.editable().text());
    let unclear = |cause| FailureKind::WordList.because(format!("{}: {cause}", path.display()));
    add(list.map_err(unclear)?, session).await
}

#[tauri::command]
#[specta::specta]
pub async fn export_words(
    title: String,
    window: Window,
    session: State<'_, Session>,
) -> Result<()> {
    if let Some(path) = dialog::destination(&window, title, "அகராதி.txt".into()).await {
        let list = word_list::format(&session.library.entries().await?);
        semmai_documents::write(&path, list.as_bytes())
            .map_err(|cause| FailureKind::Export.because(cause))?;
    }
    Ok(())
}

async fn add(entries: Vec<Entry>, session: State<'_, Session>) -> Result<Vec<Entry>> {
    if entries.is_empty() {
        return Err(FailureKind::NoTamilWord.because(""));
    }
    session.library.add_entries(&entries).await?;
    dictionary(session).await
}
