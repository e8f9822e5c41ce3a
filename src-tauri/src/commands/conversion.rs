//! From old Tamil fonts to Unicode.

use semmai_documents::{Document, OldFont};
use tauri::State;
use tokio::task::block_in_place;

use super::saving::with_remark;
use crate::desk::{Font, Opened, Paper, PaperId, Work};
use crate::failure::Result;
use crate::session::Session;

const PREVIEW_LINES: usize = 30;
const PREVIEW_CHARACTERS: usize = 300;

#[tauri::command]
#[specta::specta]
pub async fn convert_text(text: String, from: Font) -> String {
    OldFont::from(from).convert(&text)
}

/// The first paragraphs that a conversion changes, before and after it.
#[tauri::command]
#[specta::specta]
pub async fn preview_conversion(
    id: PaperId,
    work: Work,
    from: Font,
    session: State<'_, Session>,
) -> Result<Vec<(String, String)>> {
    let desk = session.desk().await;
    block_in_place(|| {
        let document = desk.paper(id)?.document(&work)?;
        let converted = semmai_documents::apply(document.text(), &document.conversion(from.into()));
        let changed =
            document.text().lines().zip(converted.lines()).filter(|(old, new)| old != new);
        let start = |line: &str| line.chars().take(PREVIEW_CHARACTERS).collect();
        Ok(changed.take(PREVIEW_LINES).map(|(old, new)| (start(old), start(new))).collect())
    })
}

/// Opens a converted copy, so that a wrong guess at the font costs nothing.
#[tauri::command]
#[specta::specta]
pub async fn convert_document(
    id: PaperId,
    work: Work,
    from: Font,
    session: State<'_, Session>,
) -> Result<Opened> {
    let mut desk = session.desk().await;
    block_in_place(|| {
        let paper = desk.paper(id)?;
        let name = with_remark(paper.name.as_ref(), "Unicode");
        let copy = Document::from_bytes(paper.document(&work)?.converted(from.into())?, &name)?;
        Ok(desk.add(Paper::loose(copy, name.to_string_lossy()), Work::default()))
    })
}
