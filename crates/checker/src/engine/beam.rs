//! The paper's beam search, step for step as `transformers` does it with `num_beams=4`,
//! `no_repeat_ngram_size=3`, `length_penalty=1.0` and `early_stopping=True`.

use super::{
    Error, Rewrite,
    pack::{Line, Pack},
};

const BEAMS: usize = 4;
/// The paper's limit, which counts special tokens too.
const PAPER_TOKENS: usize = 128;

#[derive(Clone, Copy)]
pub(super) enum Rules {
    Paper,
    /// Real sentences repeat trigrams and run past 128 tokens, and so must their rewrites.
    Lenient,
}

pub(super) fn decode(pack: &mut Pack, rules: Rules) -> Result<Vec<Rewrite>, Error> {
    let mut searches: Vec<Search> =
        (0..pack.sources.len()).map(|source| Search::new(pack, source, rules)).collect();
    let mut lines: Vec<Line> = (0..searches.len()).map(Line::new).collect();
    while !lines.is_empty() {
        pack.read(&mut lines)?;
        lines = lines
            .chunk_by(|a, b| a.source == b.source)
            .flat_map(|beams| searches[beams[0].source].step(beams))
            .collect();
    }
    searches.into_iter().map(Search::best).collect()
}

/// The search for one source's rewrite.
struct Search<'a> {
    prefix: &'a [u32],
    eos: u32,
    /// Trigrams in these pieces may be repeated.
    exempt: &'a [u32],
    /// The most pieces that a beam may have.
    limit: usize,
    /// The log-probability of each live beam.
    scores: Vec<f32>,
    /// With their log-probabilities for each token.
    finished: Vec<(f32, Line)>,
}

impl<'a> Search<'a> {
    fn new(pack: &Pack<'a>, source: usize, rules: Rules) -> Self {
        let prefix = &pack.framing.decoder_prefix;
        let (exempt, limit) = match rules {
            Rules::Paper => (&[][..], pack.room().min(PAPER_TOKENS.saturating_sub(prefix.len()))),
            Rules::Lenient => (pack.sources[source], pack.length_bound(source)),
        };
        let eos = pack.framing.eos;
        Self { prefix, eos, exempt, limit, scores: vec![0.0], finished: Vec::new() }
    }

    /// Extends `beams` by a piece, and returns those that go on.
    fn step(&mut self, beams: &[Line]) -> Vec<Line> {
        let length = beams[0].pieces.len();
        // `transformers` counts a forced language code as generated, but not the start token.
        let generated = (self.prefix.len() + length) as f32;
        if length >= self.limit {
            // The last pieces were read only for the odds after them.
            let cut_short = self.scores.iter().map(|score| score / (generated - 1.0));
            self.finished.extend(cut_short.zip(beams.iter().cloned()));
            return Vec::new();
        }

        let mut live = Vec::new();
        for (rank, (score, beam, piece)) in self.candidates(beams).into_iter().enumerate() {
            if piece == self.eos {
                if rank < BEAMS {
                    self.finished.push((score / generated, beam.clone()));
                }
            } else if rank < BEAMS || (live.len() < BEAMS && length + 1 < self.limit) {
                let mut longer = beam.clone();
                longer.pieces.push(piece);
                live.push((score, longer));
            }
        }
        if self.finished.len() >= BEAMS && length + 1 < self.limit {
            return Vec::new();
        }
        let lines;
        (self.scores, lines) = live.into_iter().unzip();
        lines
    }

    /// Enough of the best continuations to fill the beams even if every one could end here.
    fn candidates<'b>(&self, beams: &'b [Line]) -> Vec<(f32, &'b Line, u32)> {
        let mut candidates = Vec::new();
        for (beam, score) in beams.iter().zip(&self.scores) {
            let banned = banned(&[self.prefix, &beam.pieces].concat(), self.exempt);
            let top = beam.odds[beam.pieces.len()].top(2 * BEAMS + banned.len());
            let allowed = top.into_iter().filter(|(piece, _)| !banned.contains(piece));
            candidates.extend(allowed.map(|(piece, odds)| (score + odds, beam, piece)));
        }
        candidates.sort_by(|a, b| b.0.total_cmp(&a.0));
        candidates.truncate(2 * BEAMS);
        candidates
    }

    fn best(self) -> Result<Rewrite, Error> {
        let best = self.finished.into_iter().min_by(|a, b| b.0.total_cmp(&a.0));
        best.map(|(_, line)| line.into()).ok_or(Error::NotANumber)
    }
}

/// The pieces that would repeat a trigram of `tokens`, unless `exempt` has it too.
fn banned(tokens: &[u32], exempt: &[u32]) -> Vec<u32> {
    tokens
        .array_windows()
        .filter(|&trigram: &&[u32; 3]| {
            tokens.ends_with(&trigram[..2]) && !exempt.array_windows().any(|own| own == trigram)
        })
        .map(|trigram| trigram[2])
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_trigram_may_not_repeat_unless_the_source_has_it() {
        let written = [1, 2, 3, 1, 2, 4, 1, 2];
        assert_eq!(banned(&written, &[]), [3, 4]);
        assert_eq!(banned(&written, &[9, 1, 2, 3]), [4]);
    }
}
