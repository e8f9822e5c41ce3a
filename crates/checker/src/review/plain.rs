//! What can be judged from a word, its neighbour and the lexicon, with no network.

use semmai_tamil::letters::{is_vowel, letters};
use semmai_tamil::morphology::{Form, form_of};
use semmai_tamil::sandhi::{self, Class};
use semmai_tamil::{Counts, script};

use crate::Rule;
use crate::calibration::{Evidence, Source, magnitude};
use crate::speller::{Key, Lexicon, best_root};

/// Whether the lexicon has `word`, or a root that it could be built on.
pub(super) fn is_known(word: &str, lexicon: &Lexicon) -> bool {
    lexicon.count(word) > 0 || best_root(word, lexicon).0 > 0
}

/// `word` without a last consonant that belongs between words, and that consonant. A loanword such
/// as பைக் keeps its own, even though பை is a word.
pub(super) fn stray_consonant<'a>(word: &'a str, lexicon: &Lexicon) -> Option<(&'a str, char)> {
    let (bare, consonant) = sandhi::detach(word)?;
    let (as_whole, as_bare) = (lexicon.count(word), lexicon.count(bare));
    let is_grammatical = !matches!(Class::of(bare, lexicon), Class::Compound | Class::Unwanted);
    let is_plain = letters(bare).count() > 2 && as_bare >= 10;
    let is_stray =
        is_known(bare, lexicon) && as_whole * 8 <= as_bare && (is_grammatical || is_plain);
    is_stray.then_some((bare, consonant))
}

/// The right characters for a word that was typed with the wrong ones.
pub(super) fn retyped(word: &str) -> Option<(String, Rule)> {
    script::repair(word).map(|(repaired, fault)| match fault {
        script::Fault::LookAlike => (repaired, Rule::LookAlike),
        script::Fault::Sign => (repaired, Rule::SignOrder),
    })
}

/// ஒரு goes before a consonant, and ஓர் before a vowel.
pub(super) fn article(word: &str, next: &str) -> Option<&'static str> {
    (word == "ஒரு" && next.starts_with(is_vowel)).then_some("ஓர்")
}

/// The one word that two neighbours may be, with the reason and the evidence.
pub(super) fn one_word(
    first: &str,
    second: &str,
    lexicon: &Lexicon,
) -> Option<(String, Rule, Evidence)> {
    let apart = magnitude(lexicon.get(Key::Pair(first, second)));
    let [before, after] = [first, second].map(|word| magnitude(lexicon.count(word)));
    // Tamil doubles words on purpose (மெல்ல மெல்ல), so only a common word that never is counts.
    if first == second {
        let evidence = Evidence::new(Source::RepeatedWord, before - 3.0 * apart - 6.0, &[apart]);
        let may_double = matches!(form_of(first, lexicon), Form::Participle | Form::Infinitive);
        return (!may_double).then(|| (first.to_owned(), Rule::RepeatedWord, evidence));
    }
    // Many compounds may be written either way, so one of the halves has to be a poor word.
    let joined = [first, second].concat();
    let together = Some(lexicon.count(&joined)).filter(|&count| count > 2).map(magnitude)?;
    let odds = 2.0 * together - apart - before.min(after) - 6.0;
    let evidence = Evidence::new(Source::SplitWord, odds, &[apart, before, after]);
    (together > before.min(after)).then_some((joined, Rule::SplitWord, evidence))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lexicon(words: &[(&str, u32)]) -> Lexicon {
        Lexicon::new(words.iter().map(|&(word, count)| (Key::Word(word).hash(), count)).collect())
    }

    #[test]
    fn a_loanword_keeps_its_last_letter() {
        let lexicon = lexicon(&[("பை", 500), ("கவிதை", 500), ("மார்", 30), ("மார்ச்", 200)]);
        assert_eq!(stray_consonant("கவிதைப்", &lexicon), Some(("கவிதை", 'ப')));
        for loanword in ["பைக்", "மார்ச்", "ஃபேஸ்புக்"] {
            assert_eq!(stray_consonant(loanword, &lexicon), None);
        }
    }

    #[test]
    fn two_good_words_are_not_one_split_word() {
        let lexicon = lexicon(&[("அவர்", 900), ("தான்", 900), ("அவர்தான்", 90), ("அவர்களை", 500)]);
        assert_eq!(one_word("அவர்", "களை", &lexicon).unwrap().0, "அவர்களை");
        assert!(one_word("அவர்", "தான்", &lexicon).is_none());
    }
}
