//! Trains the speller: a lexicon, and a network that chooses among its candidates.
//!
//! A user's text is not in the lexicon, so the network must not learn on text that is. Every right
//! word would look known, and it would learn to correct each new one. So the corpus is cut into
//! folds, and each fold is read with a lexicon made from the others.

mod chooser;
mod counting;
mod evident;
mod word_lists;

use std::io;
use std::path::{Path, PathBuf};

use indicatif::ProgressBar;
use rand::Rng;
use rayon::prelude::*;
use semmai_checker::speller::{Lexicon, Shortlist};
use semmai_tamil::Counts;

use chooser::{Chooser, Question};
pub(crate) use counting::widened;
pub use counting::{FOLDS, Tallies, folds};
pub use evident::is_evident_slip;
pub use word_lists::WordLists;

use crate::material::{Material, Need};
use crate::noise::{Noise, Spelling, generator};

/// Far above the real rate, to have enough mistakes to learn from. Calibration takes it back.
const NOISE: Noise = Noise::NONE.spelling(Spelling::human(0.14));
const RUN_TOGETHER: f64 = 0.03;
/// Common words are most of any text and are seldom wrong, so only some are asked about.
const COMMON: u32 = 50;
const SHARE_OF_COMMON: f64 = 0.4;

/// Why the speller could not be trained.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// A word list could not be read, or the speller could not be written.
    #[error("cannot use {}: {cause}", path.display())]
    File {
        /// The file.
        path: PathBuf,
        /// What went wrong.
        cause: io::Error,
    },
    /// Candle refused a step.
    #[error("the speller's training failed: {0}")]
    Candle(#[from] candle_core::Error),
}

impl Error {
    fn at<Cause: Into<io::Error>>(path: &Path) -> impl Fn(Cause) -> Self {
        |cause| Self::File { path: path.to_owned(), cause: cause.into() }
    }
}

/// Trains the network on so many `sentences` from each fold, and writes it into `folder`.
pub fn train(
    folds: &[(Material, &Lexicon)],
    sentences: usize,
    seed: u64,
    folder: &Path,
    progress: &ProgressBar,
) -> Result<(), Error> {
    let total = sentences * folds.len();
    progress.set_length(total as u64);
    let questions: Vec<Question> = ((0..total).into_par_iter().inspect(|_| progress.inc(1)))
        .flat_map_iter(|index| {
            let (material, lexicon) = &folds[index / sentences];
            questions(material, lexicon, &mut generator(seed, "speller", index))
        })
        .collect();
    Chooser::train(questions, seed)?.write(folder)
}

/// What the speller would be asked about one noisy sentence, with the answers.
fn questions(material: &Material, lexicon: &Lexicon, rng: &mut impl Rng) -> Vec<Question> {
    let Some(specimen) = material.draw(Need::Any, false, rng) else { return Vec::new() };
    let mut pair = NOISE.apply(specimen, material.knowledge, rng);
    if rng.random_bool(RUN_TOGETHER) {
        pair.run_together(rng);
    } else if rng.random_bool(0.15) {
        pair.cut_to_fragment(rng);
    }
    let question = |(at, word): (usize, &str)| {
        let shortlist = Shortlist::of(word, lexicon)?;
        let clean = &pair.clean.items[at].text;
        let answer = if word == clean {
            shortlist.words().position(|other| is_evident_slip(word, other, lexicon))
        } else {
            shortlist.words().position(|other| other == clean)
        };
        // Where the right word is not on offer, leaving the wrong one is the best that can be done.
        let candidates = shortlist.features(&pair.noisy, at, lexicon);
        Some(Question { candidates, answer: answer.unwrap_or(0) })
    };
    let asked =
        |(_, word): &(_, &str)| lexicon.count(word) < COMMON || rng.random_bool(SHARE_OF_COMMON);
    pair.noisy.words().filter(asked).filter_map(question).collect()
}
