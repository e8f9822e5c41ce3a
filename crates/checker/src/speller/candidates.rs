//! The words that a writer may have meant.

use semmai_tamil::letters::letters;
use semmai_tamil::morphology::Finite;
use semmai_tamil::{Counts, Slip};

use super::lexicon::{Key, Lexicon, codes};

/// A word seen this often is doubted only for the slips that make one real word of another.
const COMMON: u32 = 20;
/// A word seen less often than this may be in the corpus by mistake.
const ESTABLISHED: u32 = 3;
/// No Tamil word has more characters.
const LONGEST: usize = 45;
const MOST_KNOWN: usize = 8;
const MOST_UNKNOWN: usize = 4;

/// The slips that come of not knowing a spelling, rather than of a stray finger.
const OF_SOUND: [Slip; 7] = [
    Slip::SoundAlike,
    Slip::VowelLength,
    Slip::MissingPulli,
    Slip::ExtraPulli,
    Slip::Undoubled,
    Slip::Doubled,
    Slip::LookAlike,
];

/// What may have been meant.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Candidate {
    /// A word, or two with a space between them.
    pub word: String,
    /// The slips that would make of it what was written. Running two words together takes none.
    pub slips: Vec<Slip>,
}

/// What `word` may be a misspelling of.
pub fn candidates(word: &str, lexicon: &Lexicon) -> Vec<Candidate> {
    if !(2..=LONGEST).contains(&word.chars().count()) {
        return Vec::new();
    }
    let count = lexicon.count(word);
    let mut search = Search { word, count, lexicon, known: Vec::new(), unknown: Vec::new() };
    for slip in if count >= COMMON { &OF_SOUND[..] } else { &Slip::ALL } {
        slip.inverse().variants(word, |variant| search.consider(variant, *slip));
    }
    if count < ESTABLISHED {
        search.undo_two_slips();
    }
    let Search { mut known, unknown, .. } = search;

    // Whether a verb suits its subject is for the rewriter to say.
    known.retain(|(_, other)| count < ESTABLISHED || Finite::contrast(word, &other.word).is_none());
    let mut found = best(known, MOST_KNOWN);
    if !unknown.is_empty() {
        let own = lexicon.plausibility(word).0;
        let scored = unknown.into_iter().map(|other| (lexicon.plausibility(&other.word).0, other));
        let better = scored.filter(|(plausibility, _)| *plausibility > own + 1.0);
        let ranked = better.map(|(score, other)| (score - 2.0 * rarity(&other.slips), other));
        found.extend(best(ranked.collect(), MOST_UNKNOWN));
    }
    found.extend((count < ESTABLISHED).then(|| two_words(word, lexicon)).flatten());
    found
}

struct Search<'a> {
    word: &'a str,
    count: u32,
    lexicon: &'a Lexicon,
    /// Words of the lexicon, each after a rough score.
    known: Vec<(f32, Candidate)>,
    /// Spellings that the lexicon lacks, though it has their letters in that order.
    unknown: Vec<Candidate>,
}

impl Search<'_> {
    fn consider(&mut self, variant: &str, slip: Slip) {
        // Most variants are nonsense, which one look at their letters shows.
        let sounds_right = self.is_familiar(variant);
        if !(sounds_right || OF_SOUND.contains(&slip)) || self.consider_known(variant, &[slip]) {
            return;
        }
        let is_new = || self.unknown.iter().all(|other| other.word != variant);
        if sounds_right && self.count < ESTABLISHED && is_new() {
            self.unknown.push(Candidate { word: variant.to_owned(), slips: vec![slip] });
        }
    }

    /// Returns whether the lexicon has `variant`.
    fn consider_known(&mut self, variant: &str, slips: &[Slip]) -> bool {
        let count = self.lexicon.count(variant);
        let is_new = || self.known.iter().all(|(_, other)| other.word != variant);
        if count > self.count / 30 && variant != self.word && is_new() {
            let candidate = Candidate { word: variant.to_owned(), slips: slips.to_vec() };
            self.known.push(((count as f32).ln() - 2.0 * rarity(slips), candidate));
        }
        count > 0
    }

    /// Whether other words have the five characters around the place where `variant` differs.
    fn is_familiar(&self, variant: &str) -> bool {
        let shared = codes(self.word).zip(codes(variant)).take_while(|(a, b)| a == b).count();
        let mut run = [0; 5];
        let around = codes(variant).skip(shared.saturating_sub(2));
        let length = run.iter_mut().zip(around).map(|(slot, code)| *slot = code).count();
        self.lexicon.get(Key::Run(&run[..length])) > 0
    }

    fn undo_two_slips(&mut self) {
        for (at, second) in OF_SOUND.into_iter().enumerate() {
            second.inverse().variants(self.word, |between| {
                for &first in &OF_SOUND[at..] {
                    first.inverse().variants(between, |variant| {
                        self.consider_known(variant, &[first, second]);
                    });
                }
            });
        }
    }
}

/// Roughly how unusual it is to make these slips.
fn rarity(slips: &[Slip]) -> f32 {
    let one = |slip: &Slip| match slip {
        Slip::WrongSign | Slip::WrongConsonant | Slip::ExtraLetter | Slip::MissingLetter => 2.5,
        slip if OF_SOUND.contains(slip) => 1.0,
        _ => 1.5,
    };
    slips.iter().map(one).sum()
}

fn best(mut scored: Vec<(f32, Candidate)>, most: usize) -> Vec<Candidate> {
    scored.sort_by(|a, b| b.0.total_cmp(&a.0));
    scored.into_iter().take(most).map(|(_, candidate)| candidate).collect()
}

/// The likeliest way to read `word` as two common words, if the first ends in a consonant. After
/// a vowel, Tamil joins words freely.
fn two_words(word: &str, lexicon: &Lexicon) -> Option<Candidate> {
    let cuts = letters(word).scan(0, |cut, letter| {
        *cut += letter.len_utf8();
        Some((*cut, letter))
    });
    let halves =
        cuts.skip(1).filter(|(_, letter)| letter.is_mey()).map(|(cut, _)| word.split_at(cut));
    let scored = halves.map(|(a, b)| (lexicon.count(a).min(lexicon.count(b)), a, b));
    let (count, first, second) = scored.filter(|(_, _, b)| letters(b).count() > 1).max()?;
    (count >= COMMON).then(|| Candidate { word: format!("{first} {second}"), slips: Vec::new() })
}
