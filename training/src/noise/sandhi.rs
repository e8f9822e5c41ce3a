//! Mistakes in the consonant between words.

use rand::Rng;
use rand::seq::{IndexedRandom, IteratorRandom};
use semmai_checker::Sentence;
use semmai_tamil::Counts;
use semmai_tamil::sandhi::{Class, is_dative};

use crate::material::Need;

/// What happens to a sentence's sandhi consonants.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sandhi {
    /// Nothing.
    Right,
    /// This many are dropped, from one to three.
    Drop(usize),
    /// One is dropped after a dative, which the paper's models missed most.
    Dative,
    /// Half are dropped, or all, as many writers do.
    Careless,
    /// One is added where none belongs.
    Extra,
}

impl Sandhi {
    pub(super) fn need(self) -> Need {
        match self {
            Self::Right | Self::Careless => Need::Any,
            Self::Drop(sites) => Need::Sandhi(sites),
            Self::Dative => Need::Dative,
            Self::Extra => Need::OpenSite,
        }
    }

    pub(super) fn apply(self, sentence: &mut Sentence, counts: &impl Counts, rng: &mut impl Rng) {
        let doubled = sentence.items.iter_mut().filter(|item| item.consonant.is_some());
        let dropped = match self {
            Self::Right => return,
            Self::Extra => return add_one(sentence, counts, rng),
            Self::Drop(sites) => doubled.choose_multiple(rng, sites),
            Self::Dative => doubled.filter(|item| is_dative(&item.text)).choose_multiple(rng, 1),
            Self::Careless if rng.random() => doubled.collect(),
            Self::Careless => doubled.filter(|_| rng.random()).collect(),
        };
        for item in dropped {
            item.consonant = None;
        }
    }
}

/// Where the consonant is the writer's choice, adding one would be no mistake.
fn add_one(sentence: &mut Sentence, counts: &impl Counts, rng: &mut impl Rng) {
    let open =
        sentence.words().filter(|&(at, _)| sentence.items[at].consonant != sentence.site(at));
    let classes: Vec<_> = open.map(|(at, word)| (at, Class::of(word, counts))).collect();
    let weight = |&(_, class): &(usize, Class)| match class {
        Class::Never | Class::Unwanted => 3,
        Class::Compound => 1,
        _ => 0,
    };
    if let Ok(&(at, _)) = classes.choose_weighted(rng, weight) {
        sentence.items[at].consonant = sentence.site(at);
    }
}
