//! Where the checker's suggestions meet the teacher's decisions.

use semmai_checker::{Language, Rule, Suggestion};
use semmai_documents::is_skipped;
use semmai_library::classes::{Decision, Verdict};
use semmai_tamil::{Byte, Span};
use serde::Serialize;

use super::Prose;
use crate::messages::say;

/// The kinds of error, in the order of every table.
pub const KINDS: [&str; 3] = ["spelling", "grammar", "sandhi"];

/// What a mark is about: a rule, or for a teacher's own mark just a kind.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, specta::Type)]
pub struct Topic {
    /// The id of the rule, or the name of the kind.
    pub id: &'static str,
    /// Spelling, grammar or sandhi.
    pub kind: &'static str,
    /// Its name.
    pub title: String,
    /// What to think about, without the answer.
    pub hint: String,
}

impl Topic {
    /// A rule that this version lacks counts under its kind.
    pub(crate) fn new(id: &str, language: Language) -> Self {
        let kind = KINDS.into_iter().find(|kind| id.starts_with(kind)).unwrap_or(KINDS[0]);
        let (id, title) = match id.parse::<Rule>() {
            Ok(rule) => (rule.id(), rule.title(language)),
            Err(_) => (kind, say(language, &format!("other-{kind}"))),
        };
        Self { id, kind, title, hint: say(language, &format!("hint-{}", id.replace('/', "-"))) }
    }
}

/// One place in an essay, and what is said of it.
#[derive(Clone, Debug, Serialize, specta::Type)]
#[serde(rename_all = "camelCase")]
pub struct Mark {
    /// Where it starts in the essay, in bytes.
    pub start: u32,
    /// Where it ends.
    pub end: u32,
    /// What stands there.
    pub original: String,
    /// What it is about.
    pub topic: Topic,
    /// Nothing until the teacher has looked at it.
    pub verdict: Option<Verdict>,
    /// Whether it answers no suggestion.
    pub is_own: bool,
    /// What should stand there.
    pub fix: Option<String>,
    /// What the checker would write, best first.
    pub choices: Vec<String>,
    /// The rule behind the fix.
    pub why: String,
    /// The teacher's own words.
    pub note: String,
    /// The checker's explanation in Tamil and English, or nothing.
    #[serde(skip)]
    pub(crate) whys: [String; 2],
}

impl Mark {
    fn new(
        span: Span<Byte>,
        text: &str,
        topic: &str,
        whys: [String; 2],
        language: Language,
    ) -> Self {
        let topic = Topic::new(topic, language);
        let why = &whys[usize::from(language == Language::English)];
        Self {
            start: span.start as u32,
            end: span.end as u32,
            original: text[span].into(),
            why: if why.is_empty() { &topic.hint } else { why }.clone(),
            topic,
            whys,
            verdict: None,
            is_own: false,
            fix: None,
            choices: Vec::new(),
            note: String::new(),
        }
    }

    /// Whether it is counted. A suggestion is, until the teacher dismisses it.
    pub fn is_error(&self) -> bool {
        matches!(self.verdict, None | Some(Verdict::Confirmed))
    }

    pub(crate) fn span(&self) -> Span<Byte> {
        Span::new(self.start as usize, self.end as usize)
    }

    pub(crate) fn overlaps(&self, span: Span<Byte>) -> bool {
        (self.start as usize) < span.end && span.start < self.end as usize
    }

    /// Whether this decided mark leaves no room for a suggestion at `span`. Another model may
    /// draw the same line a little differently, but a remark on a sentence hides nothing in it.
    fn answers(&self, span: Span<Byte>) -> bool {
        self.span() == span || (self.overlaps(span) && (!self.is_own || self.fix.is_some()))
    }
}

/// The marks of an essay, in order. A decision stands whatever the checker now says.
pub fn merge(
    prose: &Prose,
    suggestions: &[Suggestion],
    decisions: &[&Decision],
    language: Language,
) -> Vec<Mark> {
    let mut marks: Vec<Mark> = Vec::new();
    for decision in decisions.iter().rev() {
        let Decision { anchor, verdict, topic, is_own, fix, note, why_ta, why_en, .. } = decision;
        let is_free = |span: &Span<Byte>| marks.iter().all(|later| later.span() != *span);
        let Some(span) = prose.locate(anchor).filter(is_free) else { continue };
        let mark =
            Mark::new(span, prose.text(), topic, [why_ta, why_en].map(String::from), language);
        let (verdict, is_own, fix, note) = (Some(*verdict), *is_own, fix.clone(), note.clone());
        marks.push(Mark { verdict, is_own, fix, note, ..mark });
    }
    let decided = marks.len();
    for suggestion in suggestions.iter().filter(|it| !is_skipped(prose.document.skips(), it.span)) {
        let (span, choices) = (suggestion.span, suggestion.replacements.clone());
        match marks[..decided].iter_mut().find(|mark| mark.answers(span)) {
            Some(mark) if mark.span() == span => mark.choices = choices,
            Some(_) => {}
            None => {
                let whys = [Language::Tamil, Language::English].map(|it| suggestion.message(it));
                let mark = Mark::new(span, prose.text(), suggestion.rule.id(), whys, language);
                marks.push(Mark { fix: choices.first().cloned(), choices, ..mark });
            }
        }
    }
    marks.retain(|mark| !prose.is_aside(mark.span()));
    marks.sort_by_key(|mark| (mark.start, mark.end));
    marks
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_rule_and_kind_has_a_hint_in_both_languages() {
        for id in Rule::ALL.map(Rule::id).into_iter().chain(KINDS) {
            for language in [Language::Tamil, Language::English] {
                let topic = Topic::new(id, language);
                assert!(topic.id == id && !topic.hint.contains('{'), "{topic:?}");
            }
        }
        assert_eq!(Topic::new("grammar/future", Language::English).id, "grammar");
    }
}
