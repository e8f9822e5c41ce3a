//! The counts. Every table and chart has them from here, and here has them from [`Paper::errors`].

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

use semmai_library::classes::{Assignment, Id};
use semmai_tamil::script::normalise;
use serde::Serialize;

use crate::intake::base_name;
use crate::marking::{KINDS, Paper};
use crate::messages::say;
use crate::{Mark, Papers, Topic};

/// The words that are charted, and the sentences that are kept for one bar.
const MOST_WORDS: usize = 15;
const MOST_EXAMPLES: usize = 40;
/// A long sentence is cut this many words away from its mistake.
const CONTEXT_WORDS: usize = 12;

/// How a class did in one assignment.
#[derive(Clone, Debug, Serialize, specta::Type)]
pub struct Report {
    /// Student by student.
    pub table: Table,
    /// Every rule that was broken, commonest first.
    pub rules: Vec<Cluster>,
    /// The words that were most often wrong.
    pub words: Vec<Cluster>,
}

/// The counts of one assignment.
#[derive(Clone, Debug, Serialize, specta::Type)]
pub struct Table {
    /// Which.
    pub assignment: Id,
    /// What it is called.
    pub title: String,
    /// A row for each student who handed something in.
    pub rows: Vec<Row>,
    /// The others.
    pub absent: Vec<String>,
    /// All the essays that were checked, if any were.
    pub total: Option<Tally>,
}

/// One student's essay: its counts, or why it has none.
#[derive(Clone, Debug, Serialize, specta::Type)]
pub struct Row {
    /// Whose it is.
    pub student: Id,
    /// Their name, numbered if another student has it.
    pub label: String,
    /// The version that counts.
    pub essay: Id,
    /// The name of its file, or nothing if it was pasted.
    pub file: String,
    /// The files that it took the place of.
    pub earlier: Vec<String>,
    /// Its counts, if it was checked.
    pub tally: Option<Tally>,
    /// Why it was not, and what to do.
    pub problem: Option<String>,
}

/// The errors in some essays.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, specta::Type)]
pub struct Tally {
    /// Their Tamil words.
    pub words: u32,
    /// All the errors.
    pub errors: Count,
    /// Those of spelling, of grammar and of sandhi.
    pub kinds: [Count; 3],
    /// The errors that are suggestions which the teacher has yet to look at.
    pub undecided: u32,
}

/// So many errors.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, specta::Type)]
pub struct Count {
    /// How many.
    pub count: u32,
    /// How many in 100 words, rounded here so that it reads the same everywhere.
    pub rate: String,
}

/// Errors of one rule, or in one word.
#[derive(Clone, Debug, Serialize, specta::Type)]
pub struct Cluster {
    /// Their rule, or that of the first.
    pub topic: Topic,
    /// How many there are.
    pub count: u32,
    /// How many students made them.
    pub students: u32,
    /// The first of them, with one from each student before a second from any.
    pub examples: Vec<Example>,
}

/// An error in its sentence.
#[derive(Clone, Debug, Serialize, specta::Type)]
#[expect(missing_docs, reason = "described in `Row` and `Mark`")]
pub struct Example {
    pub student: Id,
    pub label: String,
    pub start: u32,
    pub before: String,
    pub original: String,
    pub after: String,
    pub fix: Option<String>,
}

impl Papers {
    /// The report on the first assignment.
    pub fn report(&self) -> Report {
        let rules = clusters(self.grouped(|mark| mark.topic.id));
        let word = |mark: &Mark| (normalise(&mark.original), mark.fix.as_deref().map(normalise));
        let words = clusters(self.grouped(word).into_iter().take(MOST_WORDS));
        Report { table: self.table(&self.class.assignments[0]), rules, words }
    }

    pub(crate) fn tables(&self) -> Vec<Table> {
        self.class.assignments.iter().map(|assignment| self.table(assignment)).collect()
    }

    fn table(&self, assignment: &Assignment) -> Table {
        let papers: Vec<_> =
            self.list.iter().filter(|it| it.essay.assignment == assignment.id).collect();
        let absent = self
            .class
            .students
            .iter()
            .filter(|student| papers.iter().all(|it| it.essay.student != student.id));
        let mut absent: Vec<_> = absent.map(|student| student.label.clone()).collect();
        absent.sort();
        let (rows, total) = (papers.iter().map(|it| self.row(it)).collect(), Tally::of(&papers));
        Table { assignment: assignment.id, title: assignment.title.clone(), rows, absent, total }
    }

    pub(crate) fn row(&self, paper: &Paper) -> Row {
        Row {
            student: paper.essay.student,
            label: paper.label.clone(),
            essay: paper.essay.id,
            file: base_name(&paper.essay.work.source),
            earlier: paper.earlier.clone(),
            tally: Tally::of(&[paper]),
            problem: paper.prose.as_ref().err().map(|problem| say(self.language, problem.id())),
        }
    }

    /// The errors that share a `key`, commonest first.
    pub(crate) fn grouped<Key: Ord>(
        &self,
        key: impl Fn(&Mark) -> Key,
    ) -> Vec<Vec<(&Paper, &Mark)>> {
        let mut groups = BTreeMap::<_, Vec<_>>::new();
        for paper in &self.list {
            for mark in paper.errors() {
                groups.entry(key(mark)).or_default().push((paper, mark));
            }
        }
        let mut groups: Vec<_> = groups.into_values().collect();
        groups.sort_by_key(|group| Reverse(group.len()));
        groups
    }
}

impl Tally {
    /// Nothing if none of `papers` was checked, since that is not the same as no errors.
    fn of(papers: &[&Paper]) -> Option<Self> {
        let words: usize = papers.iter().flat_map(|it| &it.prose).map(|prose| prose.words).sum();
        let count = |is_counted: &dyn Fn(&Mark) -> bool| {
            let count =
                papers.iter().flat_map(|it| it.errors()).filter(|it| is_counted(it)).count();
            Count {
                count: count as u32,
                rate: format!("{:.1}", count as f64 * 100.0 / words as f64),
            }
        };
        (words > 0).then(|| Self {
            words: words as u32,
            errors: count(&|_| true),
            kinds: KINDS.map(|kind| count(&|mark| mark.topic.kind == kind)),
            undecided: count(&|mark| mark.verdict.is_none()).count,
        })
    }
}

fn clusters<'a>(groups: impl IntoIterator<Item = Vec<(&'a Paper, &'a Mark)>>) -> Vec<Cluster> {
    let cluster = |group: Vec<(&Paper, &Mark)>| {
        let mut students = HashSet::new();
        let (firsts, rest): (Vec<_>, Vec<_>) =
            group.iter().partition(|(paper, _)| students.insert(paper.essay.student));
        let examples =
            firsts.into_iter().chain(rest).filter_map(|(it, mark)| Example::of(it, mark));
        Cluster {
            topic: group[0].1.topic.clone(),
            count: group.len() as u32,
            students: students.len() as u32,
            examples: examples.take(MOST_EXAMPLES).collect(),
        }
    };
    groups.into_iter().map(cluster).collect()
}

impl Example {
    fn of(paper: &Paper, mark: &Mark) -> Option<Self> {
        let (prose, span) = (paper.prose.as_ref().ok()?, mark.span());
        let sentence = prose.around(span)?;
        let before = &prose.text()[sentence.start..span.start];
        let after = &prose.text()[span.end..sentence.end];
        Some(Self {
            student: paper.essay.student,
            label: paper.label.clone(),
            start: mark.start,
            before: match before.rmatch_indices(' ').nth(CONTEXT_WORDS) {
                Some((at, _)) => format!("…{}", &before[at..]),
                None => before.into(),
            },
            original: mark.original.clone(),
            after: match after.match_indices(' ').nth(CONTEXT_WORDS) {
                Some((at, _)) => format!("{} …", &after[..at]),
                None => after.into(),
            },
            fix: mark.fix.clone(),
        })
    }
}
