//! Restraint: what a word is not to be suspected of.

use semmai_tamil::letters::{Letter, letters};
use semmai_tamil::{Counts, Slip, sandhi};

use super::features::{best_root, looks_foreign};
use super::lexicon::{Key, Lexicon};

/// A word seen this often is doubted only for the slips that make one real word of another.
pub(super) const COMMON: u32 = 20;
/// A word seen less often than this may be in the corpus by mistake.
pub(super) const ESTABLISHED: u32 = 3;
/// A root seen this often is no misspelling itself.
const WELL_ATTESTED: u32 = 5;
/// About how many letters a root has.
const ROOT_LETTERS: usize = 3;

/// The slips that come of not knowing a spelling, rather than of a stray finger.
pub(super) const OF_SOUND: [Slip; 7] = [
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

/// Whether `word` could fairly be called a misspelling of `meant`, whoever says so.
pub(crate) fn may_be_slip(word: &str, meant: &str, lexicon: &Lexicon) -> bool {
    let kept = Doubt::of(word, lexicon).spares(Slip::between(meant, word));
    kept != word && meant.starts_with(kept) && !is_free_variant(word, meant, lexicon)
}

/// How far a word is open to doubt. A stray finger can turn any rare word into a common one, so
/// it is never blamed for a word that has a good account of itself.
pub(super) struct Doubt<'a> {
    word: &'a str,
    /// How it begins, if it is built on a known root.
    pub(super) root: &'a str,
    /// Whether it is established, or so short that it is more likely a name.
    is_whole: bool,
}

impl<'a> Doubt<'a> {
    pub(super) fn of(word: &'a str, lexicon: &Lexicon) -> Self {
        let has_root = lexicon.count(word) < COMMON && best_root(word, lexicon).0 >= WELL_ATTESTED;
        let root = letters(word).take(if has_root { ROOT_LETTERS } else { 0 });
        let shortest = if looks_foreign(word) { 7 } else { 5 };
        let is_whole =
            lexicon.get(Key::Word(word)) >= ESTABLISHED || letters(word).count() < shortest;
        Self { word, root: &word[..root.map(Letter::len_utf8).sum()], is_whole }
    }

    /// The start of the word in which this slip, or a change that is no slip, is not looked for.
    pub(super) fn spares(&self, slip: Option<Slip>) -> &'a str {
        match slip {
            // Not "", which points nowhere and so is very slow to compare on some processors.
            Some(slip) if OF_SOUND.contains(&slip) => &self.word[..0],
            _ if self.is_whole && slip.is_none_or(|slip| WILD.contains(&slip)) => self.word,
            _ => self.root,
        }
    }
}

/// Whether a writer is as free to spell `word` as `other`.
pub(super) fn is_free_variant(word: &str, other: &str, lexicon: &Lexicon) -> bool {
    // கருத்துகள் and கருத்துக்கள் are both in good use.
    let is_plural = sandhi::inner_site(word, other)
        .is_some_and(|(noun, rest)| noun.ends_with('ு') && rest.starts_with("கள"));
    // A foreign name has no one spelling, though its Tamil ending has.
    let shared = word.bytes().zip(other.bytes()).take_while(|(a, b)| a == b).count();
    let is_name = looks_foreign(word) && looks_foreign(other) && 3 * shared < 2 * word.len();
    is_plural || (is_name && lexicon.count(other) < COMMON)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn may_be(word: &str, meant: &str) -> bool {
        let counts = [("ஓடம்", 50), ("பாடம்", 500), ("கருத்து", 500)];
        let lexicon = Lexicon::new(counts.map(|(word, n)| (Key::Word(word).hash(), n)).to_vec());
        may_be_slip(word, meant, &lexicon)
    }

    #[test]
    fn a_known_root_is_not_a_stray_key_for_a_commoner_one() {
        assert!(!may_be("ஓடங்களில்", "பாடங்களில்"));
        assert!(may_be("பாபங்களில்", "பாடங்களில்"));
    }

    #[test]
    fn a_plural_or_a_foreign_name_may_be_spelt_either_way() {
        assert!(!may_be("கருத்துகளை", "கருத்துக்களை"));
        assert!(!may_be("ஸ்டோக்ஹோம்", "ஸ்டொக்ஹோம்"));
        assert!(may_be("ஸ்டோக்ஹோமிள்", "ஸ்டோக்ஹோமில்"));
    }
}
