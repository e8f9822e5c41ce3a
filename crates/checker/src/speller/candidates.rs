//! The words that a writer may have meant.

use semmai_tamil::letters::{Letter, letters};
use semmai_tamil::morphology::Finite;
use semmai_tamil::{Counts, Slip, sandhi};

use super::features::{best_root, looks_foreign};
use super::lexicon::{Key, Lexicon, SHORT_RUN, codes};
use super::plausibility::Plausibility;

/// A word seen this often is doubted only for the slips that make one real word of another.
const COMMON: u32 = 20;
/// A word seen less often than this may be in the corpus by mistake.
const ESTABLISHED: u32 = 3;
/// No Tamil word has more characters.
const LONGEST: usize = 45;
/// How much likelier the letters of an unknown spelling have to be, as a logarithm.
const LEAST_GAIN: f32 = 1.0;
/// A root seen this often is no misspelling itself.
const WELL_ATTESTED: u32 = 5;
/// About how many letters a root has.
const ROOT_LETTERS: usize = 3;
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

/// The slips that can make almost anything of a word.
const WILD: [Slip; 5] = [
    Slip::NeighbourKey,
    Slip::WrongSign,
    Slip::WrongConsonant,
    Slip::ExtraLetter,
    Slip::MissingLetter,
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
    let plausibility = (count < ESTABLISHED).then(|| Plausibility::of(word, lexicon));
    let mut search =
        Search { word, count, lexicon, plausibility, known: Vec::new(), unknown: Vec::new() };
    let doubt = Doubt::of(word, lexicon);
    for &slip in if count >= COMMON { &OF_SOUND[..] } else { &Slip::ALL } {
        let kept = doubt.spares(Some(slip));
        let may_follow = |start: &str, next| {
            start.len() >= kept.len() && (OF_SOUND.contains(&slip) || follows(start, next, lexicon))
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

/// Whether `word` could fairly be called a misspelling of `meant`, whoever says so.
pub(crate) fn may_be_slip(word: &str, meant: &str, lexicon: &Lexicon) -> bool {
    let kept = Doubt::of(word, lexicon).spares(Slip::between(meant, word));
    kept != word && meant.starts_with(kept) && !is_free_variant(word, meant, lexicon)
}

/// How far a word is open to doubt. A stray finger can turn any rare word into a common one, so
/// it is never blamed for a word that has a good account of itself.
struct Doubt<'a> {
    word: &'a str,
    /// How it begins, if it is built on a known root.
    root: &'a str,
    /// Whether it is established, or so short that it is more likely a name.
    is_whole: bool,
}

impl<'a> Doubt<'a> {
    fn of(word: &'a str, lexicon: &Lexicon) -> Self {
        let has_root = lexicon.count(word) < COMMON && best_root(word, lexicon).0 >= WELL_ATTESTED;
        let root = letters(word).take(if has_root { ROOT_LETTERS } else { 0 });
        let shortest = if looks_foreign(word) { 7 } else { 5 };
        let is_whole =
            lexicon.get(Key::Word(word)) >= ESTABLISHED || letters(word).count() < shortest;
        Self { word, root: &word[..root.map(Letter::len_utf8).sum()], is_whole }
    }

    /// The start of the word in which this slip, or a change that is no slip, is not looked for.
    fn spares(&self, slip: Option<Slip>) -> &'a str {
        match slip {
            Some(slip) if OF_SOUND.contains(&slip) => "",
            _ if self.is_whole && slip.is_none_or(|slip| WILD.contains(&slip)) => self.word,
            _ => self.root,
        }
    }
}

/// Whether a writer is as free to spell `word` as `other`.
fn is_free_variant(word: &str, other: &str, lexicon: &Lexicon) -> bool {
    // கருத்துகள் and கருத்துக்கள் are both in good use.
    let is_plural = sandhi::inner_site(word, other)
        .is_some_and(|(noun, rest)| noun.ends_with('ு') && rest.starts_with("கள"));
    // A foreign name has no one spelling, though its Tamil ending has.
    let shared = word.bytes().zip(other.bytes()).take_while(|(a, b)| a == b).count();
    let is_name = looks_foreign(word) && looks_foreign(other) && 3 * shared < 2 * word.len();
    is_plural || (is_name && lexicon.count(other) < COMMON)
}

struct Search<'a> {
    word: &'a str,
    count: u32,
    lexicon: &'a Lexicon,
    /// Of the word, if it is rare enough to be doubted for a spelling that the lexicon lacks.
    plausibility: Option<Plausibility<'a>>,
    /// Words of the lexicon, each after a rough score.
    known: Vec<(f32, Candidate)>,
    /// The same for spellings that it lacks, though their letters are likelier than the word's.
    unknown: Vec<(f32, Candidate)>,
}

impl Search<'_> {
    fn consider(&mut self, variant: &str, slip: Slip) {
        // Most variants are nonsense, which one look at their letters shows.
        let sounds_right = self.is_familiar(variant);
        if !(sounds_right || OF_SOUND.contains(&slip)) || self.consider_known(variant, &[slip]) {
            return;
        }
        let own = self.plausibility.as_ref().filter(|_| sounds_right);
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
