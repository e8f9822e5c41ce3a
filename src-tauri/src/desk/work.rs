//! What the writer has done to a document since it was opened, in the page's own units.

use semmai_assistant::exemptions::Exemption;
use semmai_documents::Edit;
use semmai_tamil::{Offsets, Span, Utf16};
use serde::{Deserialize, Serialize};
use specta::Type;

/// Drafts are kept in this form, so later versions must go on reading it.
#[derive(Clone, Debug, Default, Serialize, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Work {
    /// To the text as it was opened.
    pub changes: Vec<Splice>,
    /// In the text as it is now.
    pub exempt: Vec<Exempt>,
    /// The name under which the changes are tracked, if they are.
    pub tracked_as: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize, Type)]
pub struct Splice {
    pub from: u32,
    pub to: u32,
    pub insert: String,
}

/// A dismissed suggestion, or with no rule a passage that is not checked.
#[derive(Clone, Debug, Serialize, Deserialize, Type)]
pub struct Exempt {
    pub from: u32,
    pub to: u32,
    pub rule: Option<String>,
}

/// Converts between the page's offsets in a text and Rust's.
pub struct Ruler<'a>(Offsets<'a, Utf16>);

impl<'a> Ruler<'a> {
    pub fn new(text: &'a str) -> Self {
        Self(Offsets::new(text))
    }

    pub fn span(&mut self, from: u32, to: u32) -> Span<semmai_tamil::Byte> {
        self.0.bytes(Span::new(from as usize, to as usize))
    }

    pub fn range(&mut self, span: Span<semmai_tamil::Byte>) -> (u32, u32) {
        let span = self.0.convert(span);
        (span.start as u32, span.end as u32)
    }

    pub fn edits(mut self, changes: &[Splice]) -> Vec<Edit> {
        let edit = |it: &Splice| Edit { span: self.span(it.from, it.to), text: it.insert.clone() };
        changes.iter().map(edit).collect()
    }

    pub fn exemptions(mut self, exempt: &[Exempt]) -> Vec<Exemption> {
        let exemption = |it: &Exempt| {
            let rule = it.rule.as_deref().map(str::parse).transpose().ok()?;
            Some(Exemption { span: self.span(it.from, it.to), rule })
        };
        exempt.iter().filter_map(exemption).collect()
    }

    pub fn exempt(mut self, exemptions: &[Exemption]) -> Vec<Exempt> {
        let exempt = |it: &Exemption| {
            let (from, to) = self.range(it.span);
            Exempt { from, to, rule: it.rule.map(|rule| rule.id().to_owned()) }
        };
        exemptions.iter().map(exempt).collect()
    }
}
