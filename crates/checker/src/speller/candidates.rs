//! The words that a writer may have meant.

use semmai_tamil::letters::letters;
use semmai_tamil::morphology::Finite;
use semmai_tamil::{Counts, Slip};

use super::doubt::{COMMON, Doubt, ESTABLISHED, OF_SOUND, is_free_variant};
use super::lexicon::{Key, Lexicon, SHORT_RUN, codes};
use super::plausibility::Plausibility;

/// No Tamil word has more characters.
const LONGEST: usize = 45;
/// How much likelier the letters of an unknown spelling have to be, as a logarithm.
const LEAST_GAIN: f32 = 1.0;
/// The slips with the most ways to be undone. They are looked for only where a word reads oddly.
const MANIFOLD: [Slip; 2] = [Slip::MissingLetter, Slip::WrongSign];
/// A character reads oddly if it is no likelier than this, as a logarithm.
const ODD: f32 = -2.5;
const MOST_KNOWN: usize = 8;
const MOST_UNKNOWN: usize = 4;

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
    let plausibility = (count < ESTABLISHED).then(|| Plausibility::of(word, lexicon));
    let plausibility = plausibility.as_ref();
    let mut search =
        Search { word, count, lexicon, plausibility, known: Vec::new(), unknown: Vec::new() };
    let doubt = Doubt::of(word, lexicon);
    for &slip in if count >= COMMON { &OF_SOUND[..] } else { &Slip::ALL } {
        let kept = doubt.spares(Some(slip));
        let is_open = |start: &str| {
            let is_odd = || plausibility.is_none_or(|own| own.weakest_after(start) <= ODD);
            start.len() >= kept.len() && (!MANIFOLD.contains(&slip) || is_odd())
        };
        let may_follow = |start: &str, next| {
            is_open(start) && (OF_SOUND.contains(&slip) || follows(start, next, lexicon))
        };
        if kept != word {
            slip.inverse().variants_with(word, may_follow, |variant| {
                if variant.starts_with(kept) {
                    search.consider(variant, slip);
                }
            });
        }
    }
    if count < ESTABLISHED && doubt.root.is_empty() {
        search.undo_two_slips();
    }
    let Search { known, unknown, .. } = search;

    let mut found = best(known, MOST_KNOWN);
    found.extend(best(unknown, MOST_UNKNOWN));
    // Whether a verb suits its subject is no matter of spelling.
    let is_verb = || count >= ESTABLISHED || Finite::parse(word, lexicon).is_some();
    let is_other_form = |other: &str| Finite::contrast(word, other).is_some() && is_verb();
    found.retain(|other| {
        !is_free_variant(word, &other.word, lexicon) && !is_other_form(&other.word)
    });
    found.extend((count < ESTABLISHED).then(|| two_words(word, lexicon)).flatten());
    found
}

struct Search<'a> {
    word: &'a str,
    count: u32,
    lexicon: &'a Lexicon,
    /// Of the word, if it is rare enough to be doubted for a spelling that the lexicon lacks.
    plausibility: Option<&'a Plausibility<'a>>,
    /// Words of the lexicon, each after a rough score.
    known: Vec<(f32, Candidate)>,
    /// The same for spellings that it lacks, though their letters are likelier than the word's.
    unknown: Vec<(f32, Candidate)>,
}

impl Search<'_> {
    fn consider(&mut self, variant: &str, slip: Slip) {
        // Most variants are nonsense, which one look at their letters shows.
        let is_of_sound = OF_SOUND.contains(&slip);
        if !(is_of_sound || self.is_familiar(variant)) || self.consider_known(variant, &[slip]) {
            return;
        }
        let own = self.plausibility.filter(|_| !is_of_sound || self.is_familiar(variant));
        let gain = own.and_then(|own| own.gain(variant, LEAST_GAIN));
        if let Some(gain) = gain.filter(|_| self.unknown.iter().all(|(_, it)| it.word != variant)) {
            let candidate = Candidate { word: variant.to_owned(), slips: vec![slip] };
            self.unknown.push((gain - 2.0 * rarity(&[slip]), candidate));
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
        // Every Tamil character takes three bytes.
        let shared = self.word.bytes().zip(variant.bytes()).take_while(|(a, b)| a == b).count() / 3;
        let mut run = [0; SHORT_RUN];
        let around = codes(&variant[3 * shared.saturating_sub(2)..]).skip(usize::from(shared > 1));
        let length = run.iter_mut().zip(around).map(|(slot, code)| *slot = code).count();
        self.lexicon.get(Key::Run(&run[..length])) > 0
    }

    fn undo_two_slips(&mut self) {
        for (at, second) in OF_SOUND.into_iter().enumerate() {
            second.inverse().variants(self.word, |between| {
                for &first in &OF_SOUND[at..] {
                    first.inverse().variants(between, |variant| {
                        if self.is_familiar(variant) {
                            self.consider_known(variant, &[first, second]);
                        }
                    });
                }
            });
        }
    }
}

/// Whether any word has `next` after the last characters of `start`.
fn follows(start: &str, next: char, lexicon: &Lexicon) -> bool {
    let mut run = [0; SHORT_RUN];
    let backwards = [next].into_iter().chain(start.chars().rev()).map(|c| c as u8).chain([0]);
    let length = run.iter_mut().rev().zip(backwards).map(|(slot, code)| *slot = code).count();
    lexicon.get(Key::Run(&run[SHORT_RUN - length..])) > 0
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
