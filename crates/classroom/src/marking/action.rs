//! From what a teacher does in an essay to the decisions that are kept.

use semmai_library::classes::{Anchor, Decision, Verdict};
use semmai_tamil::Span;
use serde::Deserialize;

use super::{Mark, Paper};

/// What a teacher can do in an essay.
#[derive(Clone, Debug, Deserialize, specta::Type)]
#[serde(rename_all = "camelCase")]
pub enum Action {
    /// Decides on a mark, or makes one.
    Rule(Ruling),
    /// Takes back the decision on the mark with this start and end.
    Undo(u32, u32),
    /// Confirms every suggestion that is still undecided.
    ConfirmRest,
    /// Says something of the whole essay.
    Remark(String),
}

/// What a [`Mark`] is to be.
#[derive(Clone, Debug, Deserialize, specta::Type)]
#[expect(missing_docs, reason = "described in `Mark`")]
pub struct Ruling {
    pub start: u32,
    pub end: u32,
    pub verdict: Verdict,
    pub topic: String,
    pub fix: Option<String>,
    pub note: String,
}

impl Ruling {
    /// `mark` as it is, but for the verdict.
    pub fn on(mark: &Mark, verdict: Verdict) -> Self {
        let (topic, fix, note) = (mark.topic.id.into(), mark.fix.clone(), mark.note.clone());
        Self { start: mark.start, end: mark.end, verdict, topic, fix, note }
    }

    fn decision(self, paper: &Paper, anchor: Anchor) -> Decision {
        let Self { start, end, verdict, topic, fix, note } = self;
        let mark = paper.marks.iter().find(|mark| (mark.start, mark.end) == (start, end));
        // The checker's explanation names the checker's fix.
        let unchanged = mark.filter(|mark| mark.fix == fix && mark.topic.id == topic);
        let [why_ta, why_en] = unchanged.map(|mark| mark.whys.clone()).unwrap_or_default();
        let (essay, is_own) = (paper.essay.id, mark.is_none_or(|mark| mark.is_own));
        Decision { essay, anchor, verdict, topic, is_own, fix, note, why_ta, why_en }
    }
}

impl Action {
    /// The places to clear and the decisions to make, unless a place is not in `paper`.
    pub(crate) fn on(self, paper: &Paper) -> Option<(Vec<Anchor>, Vec<Decision>)> {
        let prose = paper.prose.as_ref().ok()?;
        let anchor = |start: u32, end: u32| prose.anchor(Span::new(start as usize, end as usize));
        let decide = |ruling: Ruling| {
            anchor(ruling.start, ruling.end).map(|anchor| ruling.decision(paper, anchor))
        };
        let decisions = match self {
            Self::Undo(start, end) => return Some((vec![anchor(start, end)?], Vec::new())),
            Self::Rule(ruling) => vec![decide(ruling)?],
            Self::ConfirmRest => {
                let undecided = paper.marks.iter().filter(|mark| mark.verdict.is_none());
                undecided.filter_map(|mark| decide(Ruling::on(mark, Verdict::Confirmed))).collect()
            }
            Self::Remark(note) => {
                let (verdict, topic) = (Verdict::Comment, String::new());
                let ruling = Ruling { start: 0, end: 0, verdict, topic, fix: None, note };
                vec![ruling.decision(paper, Anchor::default())]
            }
        };
        Some((decisions.iter().map(|decision| decision.anchor.clone()).collect(), decisions))
    }
}
