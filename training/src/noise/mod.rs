//! Makes mistakes on purpose: a clean sentence in, a training pair out.

mod agreement;
mod pair;
mod sandhi;
pub mod spelling;
mod subjects;
mod tense;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use xxhash_rust::xxh3::xxh3_64_with_seed;

pub use pair::Pair;
pub use sandhi::Sandhi;
pub use spelling::Spelling;

use crate::material::{Knowledge, Need, Specimen};

/// A generator that depends on nothing but its arguments, so any pair can be made again alone.
pub fn generator(seed: u64, purpose: &str, index: usize) -> ChaCha8Rng {
    let mut rng = ChaCha8Rng::seed_from_u64(xxh3_64_with_seed(purpose.as_bytes(), seed));
    rng.set_stream(index as u64);
    rng
}

/// What happens to a sentence's verb.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Grammar {
    /// Nothing.
    Right,
    /// It stops agreeing, in person, number or gender, with the subject that its author gave it.
    Mined,
    /// The sentence gets a new subject, and the verb does not agree with that.
    Template,
    /// The sentence gets a word of time, and the verb's tense does not fit it.
    Tense,
    /// The sentence gets a new subject or a word of time, and the verb is right.
    Recast,
}

/// One kind of exercise: the mistakes to make in a sentence.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Noise {
    /// In its verb.
    pub grammar: Grammar,
    /// Between its words.
    pub sandhi: Sandhi,
    /// Inside its words.
    pub spelling: Spelling,
}

impl Noise {
    /// No mistakes: the model has to leave the sentence alone.
    pub const NONE: Self =
        Self { grammar: Grammar::Right, sandhi: Sandhi::Right, spelling: Spelling::Right };

    /// The same, with this done to the verb.
    #[must_use]
    pub const fn grammar(self, grammar: Grammar) -> Self {
        Self { grammar, ..self }
    }

    /// The same, with this done between words.
    #[must_use]
    pub const fn sandhi(self, sandhi: Sandhi) -> Self {
        Self { sandhi, ..self }
    }

    /// The same, with this done inside words.
    #[must_use]
    pub const fn spelling(self, spelling: Spelling) -> Self {
        Self { spelling, ..self }
    }

    /// What a sentence must have for these mistakes to be made in it.
    pub fn need(self) -> Need {
        match self.grammar {
            Grammar::Right => self.sandhi.need(),
            Grammar::Mined => Need::Clause,
            Grammar::Template | Grammar::Tense | Grammar::Recast => Need::Frame,
        }
    }

    /// Makes those of the mistakes that `specimen` has room for.
    pub fn apply(self, specimen: &Specimen, knowledge: &Knowledge, rng: &mut impl Rng) -> Pair {
        let clean = || Pair::new(specimen.text.to_owned(), knowledge);
        let changed = specimen.meets(self.need()).then(|| match self.grammar {
            Grammar::Right => None,
            Grammar::Mined => agreement::mined(specimen, knowledge, rng),
            Grammar::Template => agreement::template(specimen, knowledge, rng),
            Grammar::Tense => tense::mismatched(specimen, knowledge, rng),
            Grammar::Recast if rng.random() => {
                tense::fitting(specimen, knowledge, rng).map(|(pair, _)| pair)
            }
            Grammar::Recast => agreement::template(specimen, knowledge, rng).map(Pair::undone),
        });
        let mut pair = changed.flatten().unwrap_or_else(clean);
        self.sandhi.apply(&mut pair.noisy, &knowledge.lexicon, rng);
        self.spelling.apply(&mut pair.noisy, &knowledge.lexicon, rng);
        pair
    }
}

#[cfg(test)]
mod tests;
