//! The corpus's own misspellings.
//!
//! Taken for right, they teach the speller to leave just the mistakes that people really make. So
//! the evident ones are labelled as mistakes, by this rule and not by any reader.

use semmai_checker::speller::{Lexicon, best_root, looks_foreign};
use semmai_tamil::letters::{PULLI, letters};
use semmai_tamil::{Counts, Slip};

/// How many times commoner the right spelling has to be.
const DOMINANCE: u32 = 10;

/// Whether `word`, though it is in the corpus, is evidently a slip for `meant`.
pub fn is_evident_slip(word: &str, meant: &str, lexicon: &Lexicon) -> bool {
    let count = lexicon.count(word);
    // A short word is one slip from many others, and a name can be spelt in any way.
    let length = letters(word).count();
    if length < 4 || looks_foreign(word) || lexicon.count(meant) < DOMINANCE * count.max(1) / 2 {
        return false;
    }
    let Some(slip) = Slip::between(meant, word) else { return false };
    let dominant = lexicon.count(meant) >= DOMINANCE * count.max(1);
    if slip.is_inner_sandhi(meant, word) && length >= 6 {
        return dominant;
    }
    // At the end of a word, a slip is more often another ending.
    let same_ending = letters(word).last() == letters(meant).last();
    let lost_pulli = meant.strip_suffix(PULLI) == Some(word) && length >= 6 && dominant;
    let is_built_on_a_word = best_root(word, lexicon).0 * DOMINANCE > lexicon.count(meant);
    let distinctive = length >= 6 || (dominant && lexicon.count(meant) >= 10 * DOMINANCE);
    (same_ending || lost_pulli) && distinctive && !is_built_on_a_word && (count == 0 || dominant)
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
