//! `semmai learn`: adapts a model to one user's writing, with no other text at hand.
//!
//! The model first proofreads the text, and what it finds there decides what is taken for the
//! writer's words and habits and what for slips.

mod comparing;
mod corrections;
mod draft;
mod habits;
mod proof;
mod rewriter;
mod summary;
mod words;

use std::fs;
use std::path::Path;

use semmai_checker::Checker;
use semmai_checker::engine::Device;
use semmai_progress::{Comparison, Event, Stage, is_unfinished};
use serde_json::json;
use xxhash_rust::xxh3::xxh3_64;

use crate::corpus::{Cleaning, Corpus, Split};
use crate::material::Knowledge;
use crate::workshop::Workshop;
use crate::{Error, LearnArgs, Reporter};
use corrections::Correction;
use draft::{Draft, Lore};

/// Less would show no habit, and leave nothing to compare on.
pub const FEWEST_WORDS: usize = 1_000;
/// More would take over 2 GB.
pub const MOST_WORDS: usize = 3_000_000;

/// Sentences are held out in runs, since neighbours share their names and would flatter the model.
const RUN: usize = 12;
/// One run in so many is held out, up to so many runs.
const HELD_OUT: usize = 10;
const MOST_HELD_OUT: usize = 100;

/// What `semmai learn` has besides its arguments.
pub struct Belongings<'a> {
    /// The folder of the model to adapt.
    pub base: &'a Path,
    /// That of the bundled model, which has a speller to lend and reads quickly.
    pub bundled: &'a Path,
    /// Sentences as they were before a suggestion, and as the user left them.
    pub decisions: Vec<(String, String)>,
}

/// Makes the model that `args` ask for. ONNX Runtime must be loaded.
///
/// Returns what [`Reporter::conclude`] takes.
pub fn learn(
    args: &LearnArgs,
    belongings: &Belongings,
    reporter: &Reporter,
) -> Result<(Event, String), Error> {
    let earlier = Workshop::check(&args.out)?;
    let identity = draft::identity(belongings.base)?;
    let corrections = Correction::gather(&args.pairs, &belongings.decisions)?;
    let corpus = reporter.step(Stage::Reading, |bar| {
        Corpus::read(&args.paths, Cleaning::Default, bar).map(hold_out)
    })?;
    match corpus.words() {
        words @ ..FEWEST_WORDS => return Err(Error::TooLittle(words)),
        words if words > MOST_WORDS => return Err(Error::TooMuch(words)),
        _ => {}
    }

    let inputs = format!("{identity} {:?} {corrections:?} {}", corpus.documents, args.seed);
    let plan = json!({ "learn": format!("{:016x}", xxh3_64(inputs.as_bytes())) });
    let saved = args.out.join(Comparison::FILE);
    match earlier {
        Some(earlier) if earlier == plan => {}
        // The user has written more since it was stopped, and learning again takes only minutes.
        Some(earlier) if earlier["learn"].is_string() && is_unfinished(&args.out) => {
            Workshop::abandon(&args.out)?;
        }
        Some(_) => return Err(Error::occupied(&args.out, "another model")),
        None => {}
    }
    if is_unfinished(&args.out) || !saved.exists() {
        let workshop = Workshop::open(&args.out, &plan)?;
        let draft = Draft::begin(belongings, workshop.scratch().join("model"))?;
        let run = Run { belongings, corpus, corrections, seed: args.seed, reporter };
        let comparison = run.adapt(&draft, &workshop)?;
        let json = serde_json::to_vec_pretty(&comparison).map_err(Error::at(&saved))?;
        draft.deliver(&json, &args.out)?;
        workshop.tidy()?;
    }
    let json = fs::read(&saved).map_err(Error::at(&saved))?;
    let comparison = serde_json::from_slice(&json).map_err(Error::at(&saved))?;
    Ok((Event::Finished, summary::describe(&comparison, &args.out)))
}

struct Run<'a> {
    belongings: &'a Belongings<'a>,
    /// Its test split is held out, and all the rest is in its training split.
    corpus: Corpus,
    corrections: Vec<Correction>,
    seed: u64,
    reporter: &'a Reporter,
}

impl Run<'_> {
    fn adapt(&self, draft: &Draft, workshop: &Workshop) -> Result<Comparison, Error> {
        let Self { belongings, corpus, corrections, seed, reporter } = self;
        let texts: Vec<&str> = corpus.sentences(Split::Train).map(|(_, it)| &*it.text).collect();
        reporter.expect(forecast(texts.len(), draft.is_large));

        let mut lore = draft.lore()?;
        let (proofs, taught, new_words) = reporter.step(Stage::Proofreading, |bar| {
            let reader = if draft.is_large { belongings.bundled } else { &draft.folder };
            let rights = corrections.iter().map(|it| &*it.right);
            let all: Vec<&str> = texts.iter().copied().chain(rights).collect();
            let mut proofs = proof::read(&Checker::load(reader, Device::Cpu)?, &all, bar)?;

            let Lore { style, lexicon, slider } = &mut lore;
            corrections::learn(corrections, &mut proofs, lexicon, style);
            let new_words = words::learn(&mut proofs, lexicon, style);
            *slider = habits::learn(&proofs, style, *slider);
            let taught = proofs.split_off(texts.len());
            Ok::<_, Error>((proofs, taught, new_words))
        })?;
        let knowledge = Knowledge::of(corpus, lore.lexicon.clone(), false);

        if !draft.is_large {
            let pairs: Vec<_> = corrections.iter().zip(&taught).collect();
            let lesson = rewriter::Exercises::new(&proofs, &pairs, &knowledge, *seed);
            lesson.teach(&draft.folder, &workshop.scratch().join("lesson"), reporter)?;
        }
        let words = texts.iter().map(|text| text.split(' ').count()).sum();
        draft.finish(&lore, words)?;

        let (false_alarms, own, general) = reporter.step(Stage::Comparing, |bar| {
            let rows = comparing::own_rows(corpus, &knowledge, draft.is_large, *seed);
            comparing::compare([belongings.base, &draft.folder], &rows, bar)
        })?;
        Ok(Comparison {
            verdict: comparing::verdict([&own, &general]),
            base: belongings.base.to_string_lossy().into_owned(),
            words: words as u32,
            new_words: new_words as u32,
            pairs: corrections.len() as u32,
            is_rewriter_adapted: !draft.is_large,
            false_alarms,
            own,
            general,
        })
    }
}

fn hold_out(mut corpus: Corpus) -> Corpus {
    let mut sentences: Vec<_> =
        corpus.documents.iter_mut().flat_map(|it| &mut it.sentences).collect();
    let run = (sentences.len() / HELD_OUT).clamp(1, RUN);
    let every = HELD_OUT.max(sentences.len() / run / MOST_HELD_OUT);
    for (at, sentence) in sentences.iter_mut().enumerate() {
        sentence.split = if at / run % every == every / 2 { Split::Test } else { Split::Train };
    }
    corpus
}

/// Each stage's seconds, from how many sentences one core of a laptop gets through in one.
fn forecast(sentences: usize, is_large: bool) -> Vec<(Stage, f64)> {
    let taught = if is_large { 0 } else { rewriter::size(sentences) };
    let compared = 2 * comparing::size(sentences / HELD_OUT, is_large);
    let stages = [
        (Stage::Proofreading, sentences, 600.0),
        (Stage::Adapting, taught, 90.0),
        (Stage::Comparing, compared, if is_large { 3.0 } else { 600.0 }),
    ];
    stages.map(|(stage, sentences, rate)| (stage, sentences as f64 / rate)).to_vec()
}
