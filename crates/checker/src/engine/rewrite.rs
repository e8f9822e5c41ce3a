use std::{f32::consts::LN_2, sync::Arc};

use super::{Error, pack::Line};

/// Vocabularies up to this size keep the odds of every piece.
const SMALL_VOCABULARY: usize = 8192;
/// Larger ones keep this many, since mBART-50's would take a megabyte for each position.
const LIKELIEST: usize = 1024;

/// What the model is to rewrite.
#[derive(Clone, Copy, Debug)]
pub struct Source<'a> {
    /// The pieces, without special tokens.
    pub pieces: &'a [u32],
    /// A guess at the rewrite. The better it is, the fewer passes are needed.
    pub draft: &'a [u32],
}

/// What the model wrote for a source, and what else it thought of writing.
#[derive(Clone, Debug)]
pub struct Rewrite {
    pieces: Vec<u32>,
    odds: Vec<Arc<Odds>>,
}

impl Rewrite {
    /// The pieces, without special tokens.
    pub fn pieces(&self) -> &[u32] {
        &self.pieces
    }

    /// The natural logarithm of the probability of `piece` after `pieces()[..position]`.
    ///
    /// In a vocabulary of over 8,192, a piece outside the 1,024 likeliest gets the odds of the last
    /// of those.
    pub fn log_probability(&self, position: usize, piece: u32) -> f32 {
        self.odds.get(position).map_or(f32::NEG_INFINITY, |odds| odds.of(piece))
    }
}

impl From<Line> for Rewrite {
    fn from(line: Line) -> Self {
        Self { pieces: line.pieces, odds: line.odds }
    }
}

/// The log-probabilities of the pieces at one position.
#[derive(Debug)]
pub(super) enum Odds {
    Every(Vec<f32>),
    /// From the likeliest down.
    Likeliest(Vec<(u32, f32)>),
}

impl Odds {
    pub fn new(row: &[f32]) -> Result<Self, Error> {
        // The softmax spreads one such value over its whole row.
        if row[0].is_nan() {
            Err(Error::NotANumber)
        } else if row.len() <= SMALL_VOCABULARY {
            Ok(Self::Every(row.to_vec()))
        } else {
            Ok(Self::Likeliest(likeliest(row, LIKELIEST)))
        }
    }

    pub fn of(&self, piece: u32) -> f32 {
        let found = match self {
            Self::Every(row) => row.get(piece as usize).copied(),
            Self::Likeliest(kept) => {
                kept.iter().find(|(id, _)| *id == piece).or(kept.last()).map(|&(_, odds)| odds)
            }
        };
        found.unwrap_or(f32::NEG_INFINITY)
    }

    /// The likeliest piece. A good `guess` saves the search, as none can beat odds of over a half.
    pub fn best(&self, guess: u32) -> u32 {
        if self.of(guess) > -LN_2 { guess } else { self.top(1)[0].0 }
    }

    /// Up to `count` pieces with their odds, from the likeliest down.
    pub fn top(&self, count: usize) -> Vec<(u32, f32)> {
        match self {
            Self::Every(row) => likeliest(row, count),
            Self::Likeliest(kept) => kept.iter().copied().take(count).collect(),
        }
    }
}

/// Of equals, the lower id comes first, as in an argmax.
fn likeliest(row: &[f32], count: usize) -> Vec<(u32, f32)> {
    const AT_ONCE: usize = 16;
    let mut kept: Vec<(u32, f32)> = Vec::with_capacity(count + 1);
    for (first, chunk) in (0..).step_by(AT_ONCE).zip(row.chunks(AT_ONCE)) {
        let floor = kept.get(count - 1).map(|&(_, odds)| odds);
        // With no early exit, the processor compares a whole chunk at once.
        if floor.is_some_and(|floor| chunk.iter().filter(|&&odds| odds > floor).count() == 0) {
            continue;
        }
        for (piece, &odds) in (first..).zip(chunk) {
            if kept.len() < count || odds > kept[count - 1].1 {
                kept.insert(kept.partition_point(|&(_, other)| other >= odds), (piece, odds));
                kept.truncate(count);
            }
        }
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[expect(clippy::float_cmp, reason = "the values are copied, not computed")]
    fn a_large_vocabulary_keeps_its_likeliest_pieces_and_bounds_the_rest() {
        let row: Vec<f32> = (0..10_000).map(|piece| piece as f32 - 10_000.0).collect();
        let odds = Odds::new(&row).unwrap();

        assert_eq!(odds.best(0), 9_999);
        assert_eq!(odds.of(9_000), -1_000.0);
        assert_eq!(odds.of(5), -1_024.0);
    }
}
