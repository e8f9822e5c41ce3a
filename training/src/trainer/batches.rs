//! Examples, in order and in batches. Where a lesson stands is one number: the examples seen.

use std::iter;

use rand::{SeedableRng, seq::SliceRandom};
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;
use semmai_checker::engine::Framing;

use super::{Batch, Example, Lesson};
use crate::network::{self, Config};

/// How many examples are made at once, on all cores.
const CHUNK: usize = 2048;

/// An example as a network sees it.
#[derive(Clone, Debug)]
pub struct Framed {
    /// The encoder's input.
    pub source: Vec<u32>,
    /// The decoder's input.
    pub written: Vec<u32>,
    /// What should follow each token of that.
    pub labels: Vec<u32>,
}

impl Framed {
    /// Frames `example`.
    pub fn new(example: &Example, framing: &Framing) -> Self {
        let written = framing.decoder_input(&example.target);
        let labels = written.iter().skip(1).copied().chain([framing.eos]).collect();
        Self { source: framing.source(&example.source), written, labels }
    }

    /// The tokens on its longer side.
    pub(super) fn length(&self) -> usize {
        self.source.len().max(self.written.len())
    }

    /// Refuses a piece that the network lacks, which on a GPU would be a wild read.
    pub(super) fn check(&self, config: &Config) -> Result<(), network::Error> {
        let vocabulary = config.vocabulary();
        let mut pieces = self.source.iter().chain(&self.written);
        match pieces.find(|&&piece| piece as usize >= vocabulary) {
            Some(&piece) => Err(network::Error::NoSuchPiece { piece, vocabulary }),
            None => Ok(()),
        }
    }
}

/// The lesson's batches, after its first `seen` examples.
pub fn batches<'a>(
    lesson: &'a Lesson,
    seen: usize,
    example: &'a (dyn Fn(usize) -> Framed + Sync),
) -> impl Iterator<Item = Vec<Framed>> + 'a {
    let mut indices = (seen / lesson.examples..lesson.epochs)
        .flat_map(|epoch| order(lesson, epoch))
        .skip(seen % lesson.examples);
    let chunks = iter::from_fn(move || {
        let chunk: Vec<usize> = indices.by_ref().take(CHUNK).collect();
        (!chunk.is_empty()).then(|| chunk.into_par_iter().map(example).collect::<Vec<_>>())
    });
    let (size, most): (fn(&Framed) -> usize, _) = match lesson.batch {
        Batch::Sentences(most) => (|_| 1, most),
        Batch::Tokens(most) => (|example| example.source.len(), most),
    };
    fill(chunks.flatten(), size, most)
}

/// Cuts `items` into runs whose sizes add up to at most `most`, or of one item.
pub fn fill<T>(
    items: impl Iterator<Item = T>,
    size: impl Fn(&T) -> usize,
    most: usize,
) -> impl Iterator<Item = Vec<T>> {
    let mut items = items.peekable();
    iter::from_fn(move || {
        let first = items.next()?;
        let mut filled = size(&first);
        let mut fits = |item: &T| {
            filled += size(item);
            filled <= most
        };
        Some(iter::once(first).chain(iter::from_fn(|| items.next_if(&mut fits))).collect())
    })
}

fn order(lesson: &Lesson, epoch: usize) -> Vec<usize> {
    let mut random = ChaCha8Rng::seed_from_u64(lesson.seed);
    random.set_stream(epoch as u64);
    let mut order: Vec<usize> = (0..lesson.examples).collect();
    order.shuffle(&mut random);
    order
}
