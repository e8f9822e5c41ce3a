//! What a rewrite says about each word of its source.

use std::ops::Range;

use semmai_tamil::sandhi;
use similar::{Algorithm, capture_diff_slices};

use super::Vocabulary;
use crate::engine::Rewrite;

/// What the rewriter thinks of one word. All odds are logarithms.
#[derive(Clone, Debug)]
pub(crate) struct Opinion {
    /// What it wrote, without a sandhi consonant.
    pub word: String,
    /// Its odds for that against a copy.
    pub odds: f32,
    /// The probability of all that it wrote for the word.
    pub sureness: f32,
    /// Each word that it was asked about, and its odds for that against a copy.
    alternatives: Vec<(String, f32)>,
    /// Its odds for the sandhi consonant against none, at a site.
    pub sandhi: Option<f32>,
}

impl Opinion {
    /// Its odds for `word` against a copy, if it wrote that or was asked about it.
    pub fn odds_for(&self, word: &str) -> Option<f32> {
        let asked = self.alternatives.iter().find(|(other, _)| other == word);
        asked.map(|&(_, odds)| odds).or((word == self.word).then_some(self.odds))
    }
}

/// One word of a rewrite.
pub(super) struct Written<'a> {
    vocabulary: &'a Vocabulary,
    rewrite: &'a Rewrite,
    pieces: Range<usize>,
    /// The piece after the word, which is how the model says that the word is over.
    following: u32,
    word: String,
    consonant: Option<char>,
}

impl<'a> Written<'a> {
    /// The words of a rewrite.
    pub fn all(rewrite: &'a Rewrite, vocabulary: &'a Vocabulary, eos: u32) -> Vec<Self> {
        let ranges = vocabulary.words(rewrite.pieces());
        let spelt = |range: &Range<usize>| vocabulary.decode(&rewrite.pieces()[range.clone()]);
        let words: Vec<String> = ranges.iter().map(spelt).collect();
        let written = |(at, pieces): (usize, Range<usize>)| {
            let (word, consonant) = sandhi::split(&words[at], words.get(at + 1).map_or("", |w| w));
            let following = rewrite.pieces().get(pieces.end).copied().unwrap_or(eos);
            Self { vocabulary, rewrite, pieces, following, word: word.to_owned(), consonant }
        };
        ranges.into_iter().enumerate().map(written).collect()
    }

    /// The opinion on the `source` word that this stands for, at a possible sandhi `site`.
    pub fn opinion(&self, source: &str, alternatives: &[&str], site: Option<char>) -> Opinion {
        let copy = self.odds_of(source, self.consonant);
        let against_copy =
            |&word: &&str| (word.to_owned(), self.odds_of(word, self.consonant) - copy);
        let with_consonant = |consonant| self.odds_of(&self.word, consonant);
        let own = self.pieces.clone().map(|at| self.odds_at(at, self.rewrite.pieces()[at]));
        Opinion {
            word: self.word.clone(),
            odds: -copy,
            sureness: own.sum(),
            alternatives: alternatives.iter().map(against_copy).collect(),
            sandhi: site.map(|_| with_consonant(site) - with_consonant(None)),
        }
    }

    /// The odds of another spelling against this one. They are read at the first piece where the
    /// two part, so they take no further pass through the model.
    fn odds_of(&self, word: &str, consonant: Option<char>) -> f32 {
        if word == self.word && consonant == self.consonant {
            return 0.0;
        }
        let other = self.vocabulary.encode(&sandhi::with(word, consonant));
        let own = &self.rewrite.pieces()[self.pieces.clone()];
        let shared = own.iter().zip(&other).take_while(|(a, b)| a == b).count();
        let odds = |pieces: &[u32]| {
            let piece = pieces.get(shared).copied().unwrap_or(self.following);
            self.odds_at(self.pieces.start + shared, piece)
        };
        odds(&other) - odds(own)
    }

    fn odds_at(&self, position: usize, piece: u32) -> f32 {
        // Finite, so that a difference of two is a number.
        self.rewrite.log_probability(position, piece).max(-100.0)
    }

    pub fn word(&self) -> &str {
        &self.word
    }
}

/// Pairs the indices of source words with those of the words written for them. Where the rewrite
/// drops or invents words, nothing is paired.
pub(super) fn align(source: &[&str], written: &[&str]) -> Vec<(usize, usize)> {
    let steps = capture_diff_slices(Algorithm::Myers, source, written);
    let one_for_one = steps.iter().filter(|step| step.old_range().len() == step.new_range().len());
    one_for_one.flat_map(|step| step.old_range().zip(step.new_range())).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_dropped_word_is_left_out_and_the_other_edits_are_kept() {
        let source = ["நான்", "இன்று", "பள்ளிக்கு", "வந்தான்"];
        let written = ["நான்", "பள்ளிக்கு", "வந்தேன்"];
        assert_eq!(align(&source, &written), [(0, 0), (2, 1), (3, 2)]);
    }
}
