//! The old model beside the new, on held-out text and on the general set.

use std::collections::BTreeSet;
use std::path::Path;

use indicatif::ProgressBar;
use semmai_checker::engine::Device;
use semmai_checker::{Checker, Filter, apply};
use semmai_progress::{Change, FalseAlarms, Score, Trial, Verdict};

use crate::Error;
use crate::corpus::{Corpus, Split};
use crate::evaluation::{Checked, McNemar, Row, general_set, is_fixed};
use crate::material::{Knowledge, Specimen};
use crate::noise::spelling::HUMAN;
use crate::noise::{Grammar, Noise, Sandhi, Spelling, generator};

pub(super) const CORRECT: &str = "correct";
const PLANTED: [(&str, Noise); 3] = [
    ("spelling", Noise::NONE.spelling(Spelling::One(HUMAN))),
    ("sandhi", Noise::NONE.sandhi(Sandhi::Drop(1))),
    ("agreement", Noise::NONE.grammar(Grammar::Mined)),
];
const CHANGES_OF_A_KIND: usize = 3;
const SIGNIFICANT: f64 = 0.05;

/// The most sentences that are compared as written, and with each kind of mistake.
fn most(is_large: bool) -> (usize, usize) {
    if is_large { (150, 40) } else { (1_200, 500) }
}

/// About how many sentences each model checks, where so many are held out.
pub(super) fn size(held_out: usize, is_large: bool) -> usize {
    let (written, planted) = most(is_large);
    held_out.min(written) + PLANTED.len() * held_out.min(planted) + general_set().len()
}

/// The held-out sentences as they were written, and with one mistake put in.
pub(super) fn own_rows(
    corpus: &Corpus,
    knowledge: &Knowledge,
    is_large: bool,
    seed: u64,
) -> Vec<Row> {
    let (written, planted) = most(is_large);
    let held_out = corpus.sentences(Split::Test);
    let specimens: Vec<_> =
        held_out.map(|(of, it)| Specimen::new(&it.text, of, knowledge)).collect();
    let mut rows = spread(specimens.iter().map(|it| Row::new(it.text, it.text, CORRECT)), written);
    for (category, noise) in PLANTED {
        let row = |(at, specimen)| {
            let pair = noise.apply(specimen, knowledge, &mut generator(seed, category, at));
            (pair.noisy != pair.clean).then(|| Row::new(pair.source(), pair.target(), category))
        };
        rows.extend(spread(specimens.iter().enumerate().filter_map(row), planted));
    }
    rows
}

/// At most so many `items`, from first to last.
fn spread<T>(items: impl Iterator<Item = T>, most: usize) -> Vec<T> {
    let items: Vec<T> = items.collect();
    let all = items.len();
    items.into_iter().zip(0..).filter(|(_, at)| at * most % all < most).map(|(it, _)| it).collect()
}

/// What one model makes of one row.
struct Answer {
    output: String,
    suggestions: usize,
    is_right: bool,
}

/// Returns the false alarms on the user's `own` rows, and the trials on those and the general set.
pub(super) fn compare(
    [old, new]: [&Path; 2],
    own: &[Row],
    bar: &ProgressBar,
) -> Result<(FalseAlarms, Trial, Trial), Error> {
    let rows = [own, &general_set()].concat();
    bar.set_length(2 * rows.len() as u64);
    let (old, new) = (answers(old, &rows, bar)?, answers(new, &rows, bar)?);
    let all: Vec<_> =
        rows.iter().zip(old.iter().zip(&new)).map(|(row, (a, b))| (row, a, b)).collect();
    let (own, general) = all.split_at(own.len());

    let mut alarms = FalseAlarms { words: 0, old: 0, new: 0 };
    for (row, old, new) in own.iter().filter(|(row, ..)| row.category == CORRECT) {
        alarms.words += row.source.split(' ').count() as u32;
        alarms.old += old.suggestions as u32;
        alarms.new += new.suggestions as u32;
    }
    Ok((alarms, trial(own), trial(general)))
}

fn answers(model: &Path, rows: &[Row], bar: &ProgressBar) -> Result<Vec<Answer>, Error> {
    let checker = Checker::load(model, Device::Auto)?;
    let filter = Filter::new(Some(checker.manifest().sandhi_confidence));
    let mut answers = Vec::new();
    for rows in rows.chunks(128) {
        for (row, shown) in rows.iter().zip(Checked::new(&checker, rows)?.suggestions(&filter)) {
            let output = apply(&row.source, &shown);
            let is_right =
                if row.category == CORRECT { shown.is_empty() } else { is_fixed(row, &output) };
            answers.push(Answer { output, suggestions: shown.len(), is_right });
        }
        bar.inc(rows.len() as u64);
    }
    Ok(answers)
}

type Outcome<'a> = (&'a Row, &'a Answer, &'a Answer);

fn trial(outcomes: &[Outcome]) -> Trial {
    let names: BTreeSet<&str> = outcomes.iter().map(|(row, ..)| &*row.category).collect();
    let mut names = Vec::from_iter(names);
    names.sort_by_key(|&name| name != CORRECT);
    let of = |name| outcomes.iter().filter(move |(row, ..)| row.category == name);

    let mut changes = Vec::new();
    for (&name, is_gain) in names.iter().flat_map(|name| [(name, true), (name, false)]) {
        let turned =
            of(name).filter(|(_, old, new)| new.is_right == is_gain && old.is_right != is_gain);
        let mut turned: Vec<_> = turned.collect();
        turned.sort_by_key(|(row, ..)| row.source.len());
        changes.extend(turned.into_iter().take(CHANGES_OF_A_KIND).map(|(row, old, new)| Change {
            category: name.to_owned(),
            source: row.source.clone(),
            old: old.output.clone(),
            new: new.output.clone(),
            is_gain,
        }));
    }
    Trial {
        categories: names.iter().map(|&name| score(name, of(name))).collect(),
        mistakes: score("mistakes", outcomes.iter().filter(|(row, ..)| row.category != CORRECT)),
        changes,
    }
}

fn score<'a>(category: &str, outcomes: impl Iterator<Item = &'a Outcome<'a>>) -> Score {
    let mut table = [[0; 2]; 2];
    outcomes
        .for_each(|(_, old, new)| table[usize::from(old.is_right)][usize::from(new.is_right)] += 1);
    let [[neither, won], [lost, both]] = table;
    let McNemar { p, .. } = McNemar::new(won as usize, lost as usize);
    Score {
        category: category.to_owned(),
        sentences: neither + won + lost + both,
        old: lost + both,
        new: won + both,
        p,
        is_significant: p < SIGNIFICANT,
    }
}

pub(super) fn verdict(trials: [&Trial; 2]) -> Verdict {
    let scores = trials.into_iter().flat_map(|it| it.categories.iter().chain([&it.mistakes]));
    let changed: Vec<&Score> = scores.filter(|score| score.is_significant).collect();
    match (changed.iter().any(|it| it.new > it.old), changed.iter().any(|it| it.new < it.old)) {
        (true, false) => Verdict::Better,
        (false, false) => Verdict::Same,
        (true, true) => Verdict::Mixed,
        (false, true) => Verdict::Worse,
    }
}
