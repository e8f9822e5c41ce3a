//! Paragraphs in, suggestions out.

use semmai_assistant::{Assistant, Banded, blocking};
use semmai_checker::{Language, Rule};
use semmai_tamil::{Offsets, Utf16};
use serde::Serialize;
use specta::Type;
use tauri::State;

use crate::failure::Result;
use crate::session::Session;

/// A suggestion within its paragraph, measured in UTF-16 units.
#[derive(Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Hint {
    start: u32,
    end: u32,
    original: String,
    replacements: Vec<String>,
    rule: RuleInfo,
    percent: u8,
    message: Bilingual,
    /// What the dictionary would need for this suggestion to go away.
    dictionary_word: Option<String>,
    /// The first and last stops of the slider at which it is shown.
    stops: (u8, u8),
}

#[derive(Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct RuleInfo {
    id: &'static str,
    kind: Kind,
    title: Bilingual,
    example: &'static str,
    is_on_by_default: bool,
}

#[derive(Serialize, Type)]
#[serde(rename_all = "lowercase")]
enum Kind {
    Spelling,
    Grammar,
    Sandhi,
}

/// Both languages travel together, so that changing the interface's checks nothing again.
#[derive(Serialize, Type)]
struct Bilingual {
    ta: String,
    en: String,
}

/// Checks each paragraph, away from the window's thread.
#[tauri::command]
#[specta::specta]
pub async fn check(paragraphs: Vec<String>, session: State<'_, Session>) -> Result<Vec<Vec<Hint>>> {
    let assistant = session.assistant().await?;
    blocking(move || paragraphs.iter().map(|paragraph| hints(&assistant, paragraph)).collect())
        .await
}

/// Every rule that can be switched.
#[tauri::command]
#[specta::specta]
pub fn rules() -> Vec<RuleInfo> {
    Rule::ALL.map(RuleInfo::from).into()
}

fn hints(assistant: &Assistant, paragraph: &str) -> Result<Vec<Hint>> {
    let mut offsets = Offsets::<Utf16>::new(paragraph);
    let hint = |Banded { suggestion, stops }| {
        let span = offsets.convert(suggestion.span);
        Hint {
            start: span.start as u32,
            end: span.end as u32,
            original: paragraph[suggestion.span].to_owned(),
            rule: suggestion.rule.into(),
            percent: (suggestion.confidence * 100.0) as u8,
            message: Bilingual::from(|language| suggestion.message(language)),
            dictionary_word: suggestion.dictionary_word().map(str::to_owned),
            stops: stops.into_inner(),
            replacements: suggestion.replacements,
        }
    };
    Ok(assistant.review(paragraph)?.into_iter().map(hint).collect())
}

impl From<Rule> for RuleInfo {
    fn from(rule: Rule) -> Self {
        let kind = match rule.kind() {
            semmai_checker::Kind::Spelling => Kind::Spelling,
            semmai_checker::Kind::Grammar => Kind::Grammar,
            semmai_checker::Kind::Sandhi => Kind::Sandhi,
        };
        let title = Bilingual::from(|language| rule.title(language));
        Self {
            id: rule.id(),
            kind,
            title,
            example: rule.example(),
            is_on_by_default: rule.is_on_by_default(),
        }
    }
}

impl<Say: Fn(Language) -> String> From<Say> for Bilingual {
    fn from(say: Say) -> Self {
        Self { ta: say(Language::Tamil), en: say(Language::English) }
    }
}
