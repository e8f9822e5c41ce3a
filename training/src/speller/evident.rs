//! The corpus's own misspellings.
//!
//! Taken for right, they teach the speller to leave just the mistakes that people really make. So
//! the evident ones are labelled as mistakes, by this rule and not by any reader.

use semmai_checker::speller::{Lexicon, as_first_part, best_root, looks_foreign};
use semmai_tamil::letters::{PULLI, letters};
use semmai_tamil::{Counts, Slip, sandhi};

/// How many times commoner the right spelling has to be.
const DOMINANCE: u32 = 10;

/// Whether `word`, though it is in the corpus, is evidently a slip for `meant`.
pub fn is_evident_slip(word: &str, meant: &str, lexicon: &Lexicon) -> bool {
    let (count, of_meant) = (lexicon.count(word), lexicon.count(meant));
    let outnumbered = |times: u32| of_meant >= times * count.max(1);
    // A short word is one slip from many others, and a name can be spelt in any way.
    let length = letters(word).count();
    if length < 3 || looks_foreign(word) || !outnumbered(2) {
        return false;
    }
    // Many writers leave a compound undoubled, so there a plain majority settles it.
    if let Some((first, second)) = sandhi::inner_site(word, meant)
        && length >= 5
        && as_first_part(first, lexicon) >= DOMINANCE
        && letters(first).count() > 1
        && letters(second).count() > 1
    {
        return meant.len() > word.len() || outnumbered(DOMINANCE / 2);
    }
    let Some(slip) = Slip::between(meant, word) else { return false };
    // Scanners lose small marks: a last pulli, and the loop that makes ஒ into ஓ.
    let opens_otherwise =
        word.starts_with(['ஒ', 'எ']) && word.chars().next() != meant.chars().next();
    if meant.strip_suffix(PULLI) == Some(word) || (slip == Slip::VowelLength && opens_otherwise) {
        return outnumbered(if length > 3 { DOMINANCE / 2 } else { 2 * DOMINANCE });
    }
    // At the end of a word, a slip is more often another ending.
    let same_ending = letters(word).last() == letters(meant).last();
    let has_own_root =
        best_root(word, lexicon).0 * DOMINANCE > of_meant.max(best_root(meant, lexicon).0);
    let distinctive = length >= 6 || (length >= 4 && of_meant >= 10 * DOMINANCE);
    let rare = outnumbered(if count == 0 { DOMINANCE / 2 } else { DOMINANCE });
    same_ending && distinctive && rare && !has_own_root
}

#[cfg(test)]
mod tests {
    use semmai_checker::speller::Key;

    use super::*;

    #[test]
    fn a_rare_twin_of_a_common_word_is_a_slip_unless_it_has_a_root_of_its_own() {
        let counts = [("நிறுவனங்களை", 90), ("நிறுவங்களை", 2), ("மலைகளிலும்", 90), ("மழை", 500)];
        let lexicon = Lexicon::new(counts.map(|(word, n)| (Key::Word(word).hash(), n)).to_vec());
        assert!(is_evident_slip("நிறுவங்களை", "நிறுவனங்களை", &lexicon));
        assert!(!is_evident_slip("மழைகளிலும்", "மலைகளிலும்", &lexicon));
    }
}
