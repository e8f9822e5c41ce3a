//! Words that look right but are stored wrongly, and words that can be stored in two right ways.

use unicode_normalization::UnicodeNormalization;

use crate::letters::{self, Letter, is_consonant, is_sign};

/// Whether `c` is unseen inside a word: a joiner, a soft hyphen or a zero-width space.
pub(crate) fn is_invisible(c: char) -> bool {
    matches!(c, '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}')
}

/// The one spelling that stands for all the right ways of storing `word`.
pub fn normalise(word: &str) -> String {
    // Two-part vowels, invisible characters and the other ஸ்ரீ are all rare.
    let second_part = word.contains('ௗ') || word.contains("ெ\u{BBE}") || word.contains("ே\u{BBE}");
    if !second_part && !word.contains(|c| is_invisible(c) || c == 'ஶ') {
        return word.to_owned();
    }
    word.chars().filter(|&c| !is_invisible(c)).nfc().collect::<String>().replace("ஶ்ரீ", "ஸ்ரீ")
}

/// What was wrong with the way a word was typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// One letter was typed for another that looks the same: ா் for ர், or ெள for ௌ.
    LookAlike,
    /// A sign was typed twice, or before its consonant.
    Sign,
}

/// Signs that are drawn to the left of their consonant, and so get typed first.
const KOMBU: [char; 3] = ['ெ', 'ே', 'ை'];

/// The word that a normalised `word` was meant to be, if its characters are wrongly typed.
pub fn repair(word: &str) -> Option<(String, Fault)> {
    let reordered = repair_signs(word);
    let word = reordered.as_deref().unwrap_or(word);
    match repair_look_alikes(word) {
        Some(repaired) => Some((repaired, Fault::LookAlike)),
        None => reordered.map(|word| (word, Fault::Sign)),
    }
}

fn has_stray_sign(word: &str) -> bool {
    letters::letters(word).any(|letter| is_sign(letter.base))
}

fn repair_signs(word: &str) -> Option<String> {
    if !has_stray_sign(word) {
        return None;
    }
    // A second kaal under a sign is no repeat, but a ர.
    if word.contains("ாா்") || word.contains("ாாி") {
        return None;
    }
    let mut chars: Vec<char> = word.chars().collect();
    chars.dedup_by(|a, b| a == b && is_sign(*a));
    for i in 1..chars.len() {
        let stray = KOMBU.contains(&chars[i - 1]) && (i == 1 || !is_consonant(chars[i - 2]));
        if stray && is_consonant(chars[i]) {
            chars.swap(i - 1, i);
        }
    }
    Some(chars.into_iter().nfc().collect()).filter(|repaired| repaired != word)
}

/// Letters typed as the two characters that they look like. In many fonts the kaal is ர's twin.
const LOOK_ALIKES: [(&str, &str); 8] = [
    ("ா்", "ர்"),
    ("ாி", "ரி"),
    ("ாீ", "ரீ"),
    ("ொ்", "ெர்"),
    ("ோ்", "ேர்"),
    ("ொி", "ெரி"),
    ("ோி", "ேரி"),
    ("ுா", "ூ"),
];

fn repair_look_alikes(word: &str) -> Option<String> {
    let mut repaired = None;
    if has_stray_sign(word) {
        let swapped = LOOK_ALIKES.iter().fold(word.to_owned(), |word, (a, b)| word.replace(a, b));
        repaired = Some(swapped).filter(|swapped| swapped != word);
    }
    repair_au(repaired.as_deref().unwrap_or(word)).or(repaired)
}

/// ஔ is drawn as ஒ and ள, and ௌ as ெ and ள. Tamil has no bare ள after either, in mid-word.
fn repair_au(word: &str) -> Option<String> {
    if !word.contains("ெள") && !word.starts_with("ஒள") {
        return None;
    }
    let mut letters: Vec<Letter> = letters::letters(word).collect();
    let is_au = |three: &[Letter]| {
        let opens = three[0].base == 'ஒ' || three[0].sign == Some('ெ');
        // வெளளை is வெள்ளை without its pulli.
        opens && three[1] == Letter { base: 'ள', sign: None } && three[2].base != 'ள'
    };
    let at = letters.windows(3).position(is_au)?;
    letters.remove(at + 1);
    letters[at] = letters[at].with_vowel('ஔ');
    Some(letters.iter().map(Letter::to_string).collect())
}

/// Whether any Tamil word, name or loanword could be spelt as the normalised `word` is.
pub fn is_possible(word: &str) -> bool {
    let letters: Vec<Letter> = letters::letters(word).collect();
    let stray_sign = letters.iter().any(|letter| is_sign(letter.base));
    // Only a foreign name has the same mey twice, and then before ர: மெக்க்ரெகர்.
    let stutter = letters.windows(2).enumerate().any(|(at, two)| {
        two[0] == two[1]
            && two[0].is_mey()
            && letters.get(at + 2).is_none_or(|next| next.base != 'ர')
    });
    // Loanwords pile up consonants, but never five.
    let unspeakable = letters.windows(5).any(|five| five.iter().all(|letter| letter.is_mey()));
    let bad_start = letters.len() > 1 && word.starts_with(['ங', 'ண', 'ழ', 'ன']);
    !(stray_sign || stutter || unspeakable || bad_start)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn repaired(word: &str) -> Option<String> {
        repair(&normalise(word)).map(|(word, _)| word)
    }

    #[test]
    fn two_part_vowels_and_joiners_are_only_other_ways_to_store_a_word() {
        assert_eq!(normalise("க\u{BC7}\u{BBE}டை"), "கோடை");
        assert_eq!(normalise("ரிக்\u{200C}ஷா"), "ரிக்ஷா");
        assert_eq!(normalise("ஶ்ரீராம்"), "ஸ்ரீராம்");
    }

    #[test]
    fn a_kaal_under_a_sign_was_meant_as_ra() {
        assert_eq!(repaired("அவா்").unwrap(), "அவர்");
        assert_eq!(repaired("வந்தாா்").unwrap(), "வந்தார்");
        assert_eq!(repaired("பொிய").unwrap(), "பெரிய");
        assert_eq!(repaired("தோ்வு").unwrap(), "தேர்வு");
    }

    #[test]
    fn au_is_one_letter() {
        assert_eq!(repaired("கெளரவம்").unwrap(), "கௌரவம்");
        assert_eq!(repaired("ஒளடதம்").unwrap(), "ஔடதம்");
        for right in ["வெளி", "ஒளி", "வெள்ளம்", "தெளிவு"] {
            assert_eq!(repaired(right), None);
        }
    }

    #[test]
    fn signs_typed_twice_or_too_early_are_put_right() {
        assert_eq!(repaired("கடல்்").unwrap(), "கடல்");
        assert_eq!(repaired("ேதாட்டம்").unwrap(), "தோட்டம்");
    }

    #[test]
    fn loanwords_are_possible_but_stray_signs_are_not() {
        assert!(["ஸ்ட்ரைக்", "சிபிஐ", "றொட்டி"].into_iter().all(is_possible));
        assert!(!["இ்ன்று", "படிக்க்க", "ண்டும்"].into_iter().any(is_possible));
    }
}
