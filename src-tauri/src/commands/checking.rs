//! Paragraphs in, suggestions out.

use semmai_assistant::{Assistant, Banded, blocking};
use semmai_checker::{Language, Rule};
use semmai_documents::{Edit, Skip, apply, is_skipped, mask};
use semmai_tamil::{Span, sentences};
use serde::{Deserialize, Serialize};
use specta::Type;
use tauri::State;

use crate::desk::{Ruler, Skipped, Splice};
use crate::failure::Result;
use crate::session::Session;

#[derive(Deserialize, Type)]
pub struct Paragraph {
    text: String,
    skips: Vec<Skipped>,
}

/// A suggestion within its paragraph, measured in UTF-16 units.
#[derive(Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Found {
    start: u32,
    end: u32,
    original: String,
    replacements: Vec<String>,
    rule: &'static str,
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
pub async fn check(
    paragraphs: Vec<Paragraph>,
    session: State<'_, Session>,
) -> Result<Vec<Vec<Found>>> {
    let assistant = session.assistant().await?;
    blocking(move || hints(&assistant, &paragraphs)).await
}

/// What is not for checking in a Markdown text.
#[tauri::command]
#[specta::specta]
pub async fn markdown_skips(text: String) -> Vec<Skipped> {
    blocking(move || Skipped::all(&text, &semmai_documents::markdown_skips(&text))).await
}

/// Keeps what the writer made of a suggestion, for a model to learn from if she asks.
#[tauri::command]
#[specta::specta]
pub async fn decide(paragraph: String, change: Splice, session: State<'_, Session>) -> Result<()> {
    let span = Ruler::new(&paragraph).span(change.from, change.to);
    let holds = |sentence: &Span<_>| sentence.start <= span.start && span.end <= sentence.end;
    let Some(sentence) = sentences(&paragraph).into_iter().find(holds) else { return Ok(()) };
    let after = apply(&paragraph[..sentence.end], &[Edit { span, text: change.insert }]);
    Ok(session.library.add_decision(&paragraph[sentence.range()], &after[sentence.start..]).await?)
}

/// Every rule that can be switched.
#[tauri::command]
#[specta::specta]
pub fn rules() -> Vec<RuleInfo> {
    Rule::ALL.map(RuleInfo::from).into()
}

/// The paragraphs are checked as one text, since the model is quicker on many sentences at once.
fn hints(assistant: &Assistant, paragraphs: &[Paragraph]) -> Result<Vec<Vec<Found>>> {
    let skips_of = |Paragraph { text, skips }: &Paragraph| -> Vec<Skip> {
        let mut ruler = Ruler::new(text);
        skips.iter().map(|it| it.skip(&mut ruler)).collect()
    };
    let read: Vec<_> = paragraphs.iter().map(|it| (&*it.text, skips_of(it))).collect();
    let masked: Vec<_> = read.iter().map(|(text, skips)| mask(text, skips)).collect();
    let mut found = assistant.review(&masked.join("\n"))?.into_iter().peekable();

    let mut start = 0;
    let hints_of = |(text, skips): &(&str, Vec<Skip>)| {
        let (mut ruler, mut hints) = (Ruler::new(text), Vec::new());
        while let Some(mut band) = found.next_if(|it| it.suggestion.span.end <= start + text.len())
        {
            let span = &mut band.suggestion.span;
            *span = Span::new(span.start - start, span.end - start);
            if !is_skipped(skips, *span) {
                hints.push(Found::new(band, text, &mut ruler));
            }
        }
        start += text.len() + 1;
        hints
    };
    Ok(read.iter().map(hints_of).collect())
}

impl Found {
    fn new(Banded { suggestion, stops }: Banded, paragraph: &str, ruler: &mut Ruler) -> Self {
        let (start, end) = ruler.range(suggestion.span);
        Self {
            start,
            end,
            original: paragraph[suggestion.span].to_owned(),
            rule: suggestion.rule.id(),
            percent: (suggestion.confidence * 100.0) as u8,
            message: Bilingual::from(|language| suggestion.message(language)),
            dictionary_word: suggestion.dictionary_word().map(str::to_owned),
            stops: stops.into_inner(),
            replacements: suggestion.replacements,
        }
    }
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
