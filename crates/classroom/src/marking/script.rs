//! An essay cut into pieces, for a page that knows nothing of words or offsets.

use semmai_tamil::{Span, tokens};
use serde::Serialize;

use super::{Mark, Papers, Prose};
use crate::Row;

/// One student's essay, to be marked.
#[derive(Clone, Debug, Serialize, specta::Type)]
pub struct Script {
    /// Its counts.
    pub row: Row,
    /// Changes when the essay is resubmitted.
    pub version: String,
    /// Its text.
    pub pieces: Vec<Piece>,
    /// Its marks, in order, with those that were dismissed.
    pub marks: Vec<Mark>,
    /// What the teacher says of the whole.
    pub remark: String,
}

/// A word, a sign or a space. No mark starts or ends inside one.
#[derive(Clone, Debug, Serialize, specta::Type)]
#[serde(rename_all = "camelCase")]
pub struct Piece {
    /// What it says.
    pub text: String,
    /// Where it starts in the essay, in bytes.
    pub start: u32,
    /// Where it ends.
    pub end: u32,
    /// Whether a mark could start or end with it.
    pub is_markable: bool,
    /// Whether it is the question's, or a header's or footer's.
    pub is_aside: bool,
    /// The shortest of the marks that cover it, by its index.
    pub mark: Option<u32>,
}

impl Papers {
    /// The first essay.
    pub(crate) fn script(&self) -> Option<Script> {
        let paper = self.list.first()?;
        Some(Script {
            row: self.row(paper),
            version: paper.essay.work.digest.clone(),
            pieces: paper.prose.as_ref().map(|it| it.pieces(&paper.marks)).unwrap_or_default(),
            marks: paper.marks.clone(),
            remark: paper.remark.clone(),
        })
    }
}

impl Prose {
    /// The whole text, under `marks`.
    pub fn pieces(&self, marks: &[Mark]) -> Vec<Piece> {
        let text = self.text();
        let tokens: Vec<_> = tokens(text).into_iter().map(|token| token.span).collect();
        let spans = tokens.iter().copied().chain(marks.iter().map(Mark::span));
        let mut cuts: Vec<_> =
            spans.flat_map(|it| [it.start, it.end]).chain([0, text.len()]).collect();
        cuts.sort_unstable();
        cuts.dedup();
        let piece = |cuts: &[usize]| {
            let span = Span::new(cuts[0], cuts[1]);
            let is_aside = self.is_aside(span);
            let token = tokens.get(tokens.partition_point(|token| token.end <= span.start));
            let covering = (0..).zip(marks).filter(|(_, mark)| mark.overlaps(span));
            Piece {
                text: text[span].into(),
                start: span.start as u32,
                end: span.end as u32,
                is_markable: !is_aside && token.is_some_and(|token| token.start <= span.start),
                is_aside,
                mark: covering.min_by_key(|(_, mark)| mark.end - mark.start).map(|(at, _)| at),
            }
        };
        cuts.windows(2).map(piece).collect()
    }
}
