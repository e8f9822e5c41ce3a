//! Slips inside words.

use rand::Rng;
use rand::seq::{IndexedRandom, IteratorRandom};
use semmai_checker::Sentence;
use semmai_checker::speller::as_first_part;
use semmai_tamil::letters::letters;
use semmai_tamil::{Counts, Slip, sandhi};

/// Slips, each with how often it is made.
pub type Slips = &'static [(Slip, f32)];

/// As people make them, going by the kinds of edit in the Error Annotated Tamil Corpus, with more
/// of the sound-alike letters that learners confuse. Slips that few words have room for weigh more.
pub const HUMAN: Slips = &[
    (Slip::SoundAlike, 20.0),
    (Slip::MissingPulli, 13.0),
    (Slip::Undoubled, 28.0),
    (Slip::VowelLength, 11.0),
    (Slip::MissingLetter, 10.0),
    (Slip::MissingSign, 6.0),
    (Slip::Doubled, 14.0),
    (Slip::ExtraPulli, 3.0),
    (Slip::ExtraLetter, 2.5),
    (Slip::Repeated, 2.5),
    (Slip::NearSign, 2.0),
    (Slip::ExtraSign, 2.0),
    (Slip::Transposed, 2.0),
    (Slip::NeighbourKey, 2.0),
    (Slip::WrongConsonant, 2.0),
    (Slip::WrongSign, 1.5),
    (Slip::Unrepeated, 2.0),
    (Slip::LookAlike, 10.0),
];

/// The paper's five surface categories: substitution, deletion, insertion, transposition and a
/// missing pulli. The weights are ours.
pub const SURFACE: Slips = &[
    (Slip::SoundAlike, 25.0),
    (Slip::VowelLength, 10.0),
    (Slip::MissingLetter, 20.0),
    (Slip::ExtraLetter, 8.0),
    (Slip::Repeated, 7.0),
    (Slip::Transposed, 10.0),
    (Slip::MissingPulli, 20.0),
];

/// The slips of those who are still learning to spell.
pub const LEARNERS: Slips =
    &[(Slip::SoundAlike, 5.0), (Slip::MissingPulli, 3.0), (Slip::VowelLength, 1.0)];

/// ல, ள and ழ; ர and ற; ந, ன and ண.
pub const PHONETIC: Slips = &[(Slip::SoundAlike, 1.0)];
/// A missing pulli.
pub const PULLI: Slips = &[(Slip::MissingPulli, 1.0)];
/// Sandhi inside a word.
pub const DOUBLING: Slips = &[(Slip::Undoubled, 3.0), (Slip::Doubled, 1.0)];

/// How a sentence's words are misspelt.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Spelling {
    /// They are not.
    Right,
    /// One word has one of these slips.
    One(Slips),
    /// Each word may have one of these slips, or two.
    Scattered {
        /// Which.
        slips: Slips,
        /// The share of words that have one.
        single: f64,
        /// The share that have two.
        double: f64,
    },
}

impl Spelling {
    /// Human slips in this share of words, a tenth of which have two.
    pub const fn human(share: f64) -> Self {
        Self::Scattered { slips: HUMAN, single: share * 0.9, double: share * 0.1 }
    }

    pub(super) fn apply(self, sentence: &mut Sentence, counts: &impl Counts, rng: &mut impl Rng) {
        let words = sentence.items.iter_mut().filter(|item| item.is_word());
        match self {
            Self::Right => {}
            Self::One(slips) => {
                let mut words: Vec<_> = words.collect();
                while !words.is_empty() {
                    let item = words.swap_remove(rng.random_range(0..words.len()));
                    if let Some(wrong) = misspelt(&item.text, slips, counts, rng) {
                        item.text = wrong;
                        break;
                    }
                }
            }
            Self::Scattered { slips, single, double } => {
                for item in words {
                    // A longer word has more room for a slip. The average one has five letters.
                    let chance = rng.random::<f64>() * 5.0 / letters(&item.text).count() as f64;
                    for _ in [single + double, double].into_iter().filter(|&share| chance < share) {
                        if let Some(wrong) = misspelt(&item.text, slips, counts, rng) {
                            item.text = wrong;
                        }
                    }
                }
            }
        }
    }
}

/// `word` with one of `slips`, if a few tries find one that it has room for.
fn misspelt(word: &str, slips: Slips, counts: &impl Counts, rng: &mut impl Rng) -> Option<String> {
    (0..slips.len().min(4)).find_map(|_| {
        let &(slip, _) = slips.choose_weighted(rng, |&(_, weight)| weight).ok()?;
        // Most doubling mistakes are where two words meet, and few people miss a first letter.
        let typical = rng.random_bool(0.8);
        let mut variants = Vec::new();
        slip.variants(word, |variant| {
            let is_typical = match slip {
                Slip::Doubled | Slip::Undoubled => {
                    sandhi::inner_site(word, variant).is_some_and(|(first, second)| {
                        as_first_part(first, counts) > 2 && letters(second).count() > 1
                    })
                }
                Slip::MissingLetter | Slip::ExtraLetter | Slip::Transposed => {
                    word.chars().next() == variant.chars().next()
                }
                _ => true,
            };
            variants.extend((is_typical || !typical).then(|| variant.to_owned()));
        });
        variants.into_iter().choose(rng)
    })
}
