//! Knows words, which a small rewriter cannot: it proposes spellings from a lexicon, and a small
//! network chooses among them in context.

mod candidates;
mod doubt;
mod features;
mod lexicon;
mod plausibility;
mod style;
mod table;

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

use ort::session::Session;
use ort::value::Tensor;
use rayon::prelude::*;

pub(crate) use doubt::may_be_slip;
pub use features::{
    Features, MEASURES, Shortlist, TRAIT_VALUES, TRAITS, as_first_part, best_root, looks_foreign,
};
pub use lexicon::{Key, Lexicon, Likeness, ORDER, codes};
pub(crate) use plausibility::Plausibility;
pub use style::Style;

use crate::calibration::Source;
use crate::memo::Memo;
use crate::{Error, Manifest, Sentence, engine};

/// The speller's network as a graph, from `measures` and `traits` to a score for each candidate.
pub const GRAPH: &str = "speller.onnx";
/// Its weights, which Candle can load back.
pub const WEIGHTS: &str = "speller.safetensors";
/// Everything that a speller keeps in a model folder.
pub const FILES: [&str; 3] = [Lexicon::FILE, GRAPH, WEIGHTS];

/// A spelling with worse log-odds than this is forgotten.
pub(crate) const NEGLIGIBLE: f32 = -7.0;
const MOST_GUESSES: usize = 4;
/// How many words' shortlists are kept, at about 400 bytes each.
const MOST_REMEMBERED: usize = 100_000;

/// Gives the model in `to` the speller of the model in `from`. A speller suits any backbone.
pub fn lend(from: &Path, to: &Path) -> Result<(), Error> {
    let (lender, mut borrower) = (Manifest::read(from)?, Manifest::read(to)?);
    for name in FILES {
        // Not `fs::copy`, which would keep an installed model's files read-only.
        let (own, copy) = (from.join(name), to.join(name));
        let bytes = fs::read(&own).map_err(|cause| Error::unreadable(&own, cause))?;
        fs::write(&copy, bytes).map_err(|cause| Error::unwritable(&copy, cause))?;
    }
    let lexical = [Source::Spelling, Source::RunTogether, Source::SplitWord, Source::RepeatedWord];
    let weights = lender.calibration.0.into_iter().filter(|(source, _)| lexical.contains(source));
    borrower.calibration.0.extend(weights);
    borrower.write(to)
}

/// What the speller thinks was meant.
#[derive(Clone, Debug)]
pub(crate) struct Guess {
    pub word: String,
    /// Its log-odds against every other spelling, the written one included.
    pub odds: f32,
}

pub(crate) struct Speller {
    network: Mutex<Session>,
    shortlists: Memo<Option<Arc<Shortlist>>>,
}

impl Speller {
    pub fn load(folder: &Path) -> Result<Self, Error> {
        let network = Mutex::new(engine::cpu_session(&folder.join(GRAPH))?);
        Ok(Self { network, shortlists: Memo::new(MOST_REMEMBERED) })
    }

    /// The same speller, ready for another lexicon.
    pub fn afresh(self) -> Self {
        Self { shortlists: Memo::new(MOST_REMEMBERED), ..self }
    }

    /// For each item of each sentence, the likely corrections.
    pub fn guess(
        &self,
        sentences: &[&Sentence],
        lexicon: &Lexicon,
    ) -> Result<Vec<Vec<Vec<Guess>>>, Error> {
        let words: HashSet<&str> =
            sentences.iter().flat_map(|sentence| sentence.words()).map(|(_, word)| word).collect();
        let shortlist =
            |word| self.shortlists.get_or(word, || Shortlist::of(word, lexicon).map(Arc::new));
        let shortlists: HashMap<&str, Arc<Shortlist>> =
            words.into_par_iter().filter_map(|word| Some((word, shortlist(word)?))).collect();

        let guess = |sentence: &&Sentence| {
            let listed: Vec<(usize, &Shortlist)> = sentence
                .words()
                .filter_map(|(at, word)| Some((at, &**shortlists.get(word)?)))
                .collect();
            let features =
                listed.iter().flat_map(|(at, list)| list.features(sentence, *at, lexicon));
            let mut scores = self.score(&features.collect::<Vec<_>>())?.into_iter();
            let mut guesses = vec![Vec::new(); sentence.items.len()];
            for (at, list) in listed {
                guesses[at] = likely(&list.words().zip(&mut scores).collect::<Vec<_>>());
            }
            Ok(guesses)
        };
        sentences.par_iter().map(guess).collect()
    }

    fn score(&self, candidates: &[Features]) -> Result<Vec<f32>, Error> {
        if candidates.is_empty() {
            return Ok(Vec::new());
        }
        let measures: Vec<f32> = candidates.iter().flat_map(|one| one.measures).collect();
        let traits: Vec<i64> =
            candidates.iter().flat_map(|one| one.traits).map(i64::from).collect();
        let inputs = ort::inputs![
            "measures" => Tensor::from_array(([candidates.len(), MEASURES], measures))?,
            "traits" => Tensor::from_array(([candidates.len(), TRAITS], traits))?,
        ];
        let mut session = self.network.lock().unwrap_or_else(PoisonError::into_inner);
        Ok(session.run(inputs)?[0].try_extract_tensor::<f32>()?.1.to_vec())
    }
}

/// The corrections worth a thought, best first, among spellings of which the first was written.
fn likely(scored: &[(&str, f32)]) -> Vec<Guess> {
    let guess = |(at, &(word, score)): (usize, &(&str, f32))| {
        let rivals = scored.iter().enumerate().filter(|&(other, _)| other != at);
        let against: f32 = rivals.map(|(_, (_, rival))| (rival - score).exp()).sum();
        Guess { word: word.to_owned(), odds: -against.ln() }
    };
    let mut guesses: Vec<Guess> = scored.iter().enumerate().skip(1).map(guess).collect();
    guesses.retain(|guess| guess.odds > NEGLIGIBLE);
    guesses.sort_by(|a, b| b.odds.total_cmp(&a.odds));
    guesses.truncate(MOST_GUESSES);
    guesses
}
