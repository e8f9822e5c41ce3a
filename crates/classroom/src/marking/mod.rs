//! From essays and decisions to marks.

mod action;
mod anchor;
mod mark;
mod problem;
mod prose;
mod script;

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use rayon::prelude::*;
use semmai_assistant::confidence_at;
use semmai_checker::{Checker, Dictionary, Filter, Language, Rule, Suggestion};
use semmai_library::classes::{Class, Decision, Essay};
use semmai_tamil::Span;

pub use action::{Action, Ruling};
pub use mark::{KINDS, Mark, Topic};
pub use problem::Problem;
pub use prose::Prose;
pub use script::{Piece, Script};

use crate::Error;
use crate::intake::base_name;

/// Essays are checked in batches of about this size: enough for every core, and soon cancelled.
const BATCH_BYTES: usize = 256 << 10;

/// Whether a rule applies in a class until its teacher says otherwise. Essays are formal writing.
pub fn is_on_by_default(rule: Rule) -> bool {
    rule.is_on_by_default() || rule == Rule::Spoken
}

/// What essays are marked with.
#[derive(Clone)]
pub struct Marker {
    /// The model.
    pub checker: Arc<Checker>,
    /// What to use in place of the class's own slider, rules and words.
    pub filter: Option<Filter>,
    /// The language of titles, explanations and reports.
    pub language: Language,
    /// Hears how many of how many essays are checked, and says whether to go on.
    pub progress: Arc<dyn Fn(usize, usize) -> bool + Send + Sync>,
}

/// Marked essays, by assignment and then by name.
pub struct Papers {
    /// With only the assignments that were marked.
    pub(crate) class: Class,
    pub(crate) language: Language,
    pub(crate) list: Vec<Paper>,
}

/// The essay that counts for one student in one assignment.
pub struct Paper {
    pub essay: Essay,
    /// Their name, numbered if another student has it.
    pub label: String,
    /// The files that it took the place of.
    pub earlier: Vec<String>,
    pub prose: Result<Prose, Problem>,
    pub marks: Vec<Mark>,
    /// What the teacher says of the whole.
    pub remark: String,
}

impl Marker {
    /// `essays` come oldest first, and so do `decisions`.
    pub(crate) fn mark(
        &self,
        class: Class,
        essays: Vec<Essay>,
        decisions: &[Decision],
    ) -> Result<Papers, Error> {
        let place = |essay: &Essay| (essay.assignment, essay.student);
        let places: HashMap<_, _> = essays.iter().map(|essay| (essay.id, place(essay))).collect();
        let mut decided = HashMap::<_, Vec<_>>::new();
        for decision in decisions {
            decided.entry(places.get(&decision.essay).copied()).or_default().push(decision);
        }
        let mut versions = BTreeMap::<_, Vec<_>>::new();
        for essay in essays {
            versions.entry(place(&essay)).or_default().push(essay);
        }
        let read = |(_, versions)| Paper::read(&class, versions);
        let mut list: Vec<_> = versions.into_par_iter().filter_map(read).collect();
        list.sort_by_cached_key(|it| (it.essay.assignment, natural(&it.label), it.essay.student));

        let names = class.students.iter().flat_map(|student| student.name.split([' ', '.']));
        let names: Dictionary = names.map(str::to_owned).collect();
        let suggestions = self.check(&self.filter_for(&class), &list)?;
        list.par_iter_mut().zip(suggestions).for_each(|(paper, mut suggestions)| {
            let Ok(prose) = &paper.prose else { return };
            suggestions.retain(|it| !it.dictionary_word().is_some_and(|word| names.covers(word)));
            let decisions = decided.get(&Some(place(&paper.essay))).map_or(&[][..], Vec::as_slice);
            paper.marks = mark::merge(prose, &suggestions, decisions, self.language);
            let remark = decisions.iter().rfind(|decision| decision.anchor.sentence.is_empty());
            paper.remark = remark.map(|decision| decision.note.clone()).unwrap_or_default();
        });
        Ok(Papers { class, language: self.language, list })
    }

    fn filter_for(&self, class: &Class) -> Filter {
        let is_on =
            |rule: &Rule| class.rules.get(rule.id()).map_or(is_on_by_default(*rule), |on| *on);
        self.filter.clone().unwrap_or_else(|| Filter {
            sandhi_confidence: match class.sandhi_threshold {
                Some(stop) => confidence_at(stop),
                None => Some(self.checker.manifest().sandhi_confidence),
            },
            dictionary: class.words.iter().cloned().collect(),
            disabled: Rule::ALL.into_iter().filter(|rule| !is_on(rule)).collect(),
            ..Filter::new(None)
        })
    }

    /// The suggestions for each paper. Many are checked as one text, which is far faster.
    fn check(&self, filter: &Filter, papers: &[Paper]) -> Result<Vec<Vec<Suggestion>>, Error> {
        let mut found = vec![Vec::new(); papers.len()];
        let mut done = 0;
        while (self.progress)(done, papers.len()) {
            if done == papers.len() {
                return Ok(found);
            }
            let (mut batch, mut starts) = (String::new(), Vec::new());
            while let Some(paper) =
                papers.get(done + starts.len()).filter(|_| batch.len() < BATCH_BYTES)
            {
                starts.push(batch.len());
                batch.extend([paper.prose.as_ref().map_or("", |prose| &prose.counted), "\n"]);
            }
            for mut suggestion in self.checker.check(&batch)?.suggestions(filter) {
                let Span { start, end, .. } = suggestion.span;
                let at = starts.partition_point(|&it| it <= start) - 1;
                suggestion.span = Span::new(start - starts[at], end - starts[at]);
                found[done + at].push(suggestion);
            }
            done += starts.len();
        }
        Err(Error::Cancelled)
    }
}

impl Paper {
    /// The latest of a student's `versions` counts, though not a photo over a document.
    fn read(class: &Class, mut versions: Vec<Essay>) -> Option<Self> {
        versions.sort_by_key(|essay| essay.work.refusal.is_none());
        let mut essay = versions.pop()?;
        let assignment = class.assignments.iter().find(|it| it.id == essay.assignment)?;
        let student = class.students.iter().find(|it| it.id == essay.student)?;
        Some(Self {
            prose: Prose::read(&mut essay.work, &assignment.question),
            label: student.label.clone(),
            earlier: versions.iter().map(|essay| base_name(&essay.work.source)).collect(),
            essay,
            marks: Vec::new(),
            remark: String::new(),
        })
    }

    /// The marks that count: every suggestion that is not dismissed, and the teacher's own.
    pub fn errors(&self) -> impl Iterator<Item = &Mark> {
        self.marks.iter().filter(|mark| mark.is_error())
    }
}

/// Orders names whatever their case, and with 9 before 10.
fn natural(name: &str) -> Vec<(usize, Vec<u8>)> {
    let name = name.to_lowercase();
    let runs = name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    runs.map(|run| (if run[0].is_ascii_digit() { run.len() } else { usize::MAX }, run.into()))
        .collect()
}
