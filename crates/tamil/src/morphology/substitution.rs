//! Puts one word in place of another, under whatever suffixes that one has.

use super::analysis::analyse;
use super::junction::join;
use super::suffixes::{Form, Suffix};
use crate::letters::{Letter, PULLI, last_letter, letters};

/// `word` with `new` for its root, if it is `old` or is inflected from it.
///
/// ```
/// use semmai_tamil::morphology::substitute;
/// assert_eq!(substitute("கோவிலுக்கு", "கோவில்", "கோயில்").unwrap(), "கோயிலுக்கு");
/// ```
pub fn substitute(word: &str, old: &str, new: &str) -> Option<String> {
    if word == old {
        return Some(new.to_owned());
    }
    let head = without_last_letter(old);
    if !word.starts_with(head) || !analyse(word).iter().any(|found| found.headword() == old) {
        return None;
    }
    if inflect_alike(old, new) {
        return Some([without_last_letter(new), &word[head.len()..]].concat());
    }
    reinflect(word, old, new)
}

fn without_last_letter(word: &str) -> &str {
    &word[..word.len() - last_letter(word).map_or(0, Letter::len_utf8)]
}

/// How a word takes a suffix depends on its last letter, its length and where its pulli stand.
fn inflect_alike(old: &str, new: &str) -> bool {
    let shape = |word| letters(word).map(|it| (it.is_mey(), it.is_kuril()));
    last_letter(old) == last_letter(new) && shape(old).eq(shape(new))
}

/// Writes the first suffix of `word` on `new`, and lets the others follow as they did.
fn reinflect(word: &str, old: &str, new: &str) -> Option<String> {
    // The next suffix may take the place of this one's last sign.
    let open = |joined: &str| joined.trim_end_matches([PULLI, 'ு']).to_owned();
    let of_nouns = || Suffix::all().filter(|suffix| suffix.follows.contains(&Form::Noun));
    let (first, rest) = of_nouns()
        .filter_map(|suffix| {
            let rest = join(old, &suffix).find_map(|joined| word.strip_prefix(&open(&joined)))?;
            Some((suffix, rest))
        })
        .min_by_key(|(_, rest)| rest.len())?;
    // The dative has one spelling after a vowel and another after a consonant.
    let is_same = |other: &Suffix| other.makes == Form::Dative && first.makes == Form::Dative;
    let joined = join(new, &first).next();
    let joined = joined.or_else(|| of_nouns().filter(is_same).find_map(|it| join(new, &it).next()));
    Some(open(&joined?) + rest)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_variant_spelling_is_replaced_under_any_suffixes() {
        for (word, expected) in [
            ("கோவில்", "கோயில்"),
            ("கோவிலில்", "கோயிலில்"),
            ("கோவில்களுக்கும்", "கோயில்களுக்கும்"),
            ("கோவிலைப்பற்றி", "கோயிலைப்பற்றி"),
        ] {
            assert_eq!(substitute(word, "கோவில்", "கோயில்").unwrap(), expected);
        }
    }

    #[test]
    fn a_word_with_another_ending_takes_the_suffixes_in_its_own_way() {
        for (word, old, new, expected) in [
            ("பஸ்ஸில்", "பஸ்", "பேருந்து", "பேருந்தில்"),
            ("பஸ்களிலும்", "பஸ்", "பேருந்து", "பேருந்துகளிலும்"),
            ("வருஷத்தையும்", "வருஷம்", "ஆண்டு", "ஆண்டையும்"),
            ("வருஷங்கள்", "வருஷம்", "ஆண்டு", "ஆண்டுகள்"),
            ("பாஷைக்கு", "பாஷை", "மொழி", "மொழிக்கு"),
            ("சந்தோஷத்துக்கு", "சந்தோஷம்", "மகிழ்ச்சி", "மகிழ்ச்சிக்கு"),
            ("சந்தோஷமாக", "சந்தோஷம்", "மகிழ்ச்சி", "மகிழ்ச்சியாக"),
            ("டீக்கு", "டீ", "தேநீர்", "தேநீருக்கு"),
        ] {
            assert_eq!(substitute(word, old, new).as_deref(), Some(expected));
        }
    }

    #[test]
    fn a_compound_or_a_name_that_only_begins_with_the_word_is_left() {
        assert_eq!(substitute("கோவில்பட்டி", "கோவில்", "கோயில்"), None);
        assert_eq!(substitute("கோவிந்தன்", "கோவில்", "கோயில்"), None);
    }
}
