//! Tamil typed by its sound, after the Anjal convention.

use super::{Table, table};
use crate::letters::{Letter, is_consonant, is_tamil};

/// Each key gives a consonant with its pulli, which a vowel then takes off.
#[rustfmt::skip]
const CONSONANTS: [(&str, char); 19] = [
    ("kgKG", 'க'), ("sc", 'ச'), ("J", 'ஞ'), ("tdTD", 'ட'), ("N", 'ண'), ("nw", 'ந'), ("W", 'ன'),
    ("pbPB", 'ப'), ("mM", 'ம'), ("yY", 'ய'), ("r", 'ர'), ("l", 'ல'), ("vV", 'வ'), ("zZ", 'ழ'),
    ("L", 'ள'), ("R", 'ற'), ("j", 'ஜ'), ("S", 'ஸ'), ("hH", 'ஹ'),
];

#[rustfmt::skip]
const VOWELS: [(char, char); 10] = [
    ('a', 'அ'), ('A', 'ஆ'), ('i', 'இ'), ('I', 'ஈ'), ('u', 'உ'),
    ('U', 'ஊ'), ('e', 'எ'), ('E', 'ஏ'), ('o', 'ஒ'), ('O', 'ஓ'),
];

/// A vowel, a second key, and the vowel that they make.
#[rustfmt::skip]
const LONG_VOWELS: [(char, char, char); 7] = [
    ('அ', 'a', 'ஆ'), ('இ', 'i', 'ஈ'), ('உ', 'u', 'ஊ'), ('எ', 'e', 'ஏ'), ('ஒ', 'o', 'ஓ'),
    ('அ', 'i', 'ஐ'), ('அ', 'u', 'ஔ'),
];

/// Sounds that take several keys.
#[rustfmt::skip]
const CLUSTERS: &[(&str, char, &str)] = &[
    ("ட்", 'h', "த்"), ("ச்", 'h', "ச்"), ("ழ்", 'h', "ழ்"), ("ஸ்", 'h', "ஷ்"), // th, ch, zh, Sh
    ("ட்ட்", 'h', "த்த்"), ("ட்", 'r', "ற்ற்"),                                 // tth, tr
    ("ந்", 'g', "ங்"), ("ன்", 'g', "ங்"), ("ந்", 'j', "ஞ்"), ("ன்", 'j', "ஞ்"), // ng, nj
    ("ஞ்", 'j', "ஞ்ச்"),                                                     // njj
    ("ன்", 't', "ண்ட்"), ("ன்", 'd', "ண்ட்"),                                 // nt, nd
    ("ண்ட்", 'h', "ந்த்"), ("ண்ட்", 'r', "ன்ற்"),                              // nth, ndr
    ("ஸ்ர்", 'i', "ஸ்ரீ"), ("", 'q', "ஃ"), ("", 'f', "ஃப்"),
];

/// The layout in which `vaNakkam` is வணக்கம்.
pub fn phonetic() -> Table {
    let mut strokes = Vec::new();
    let mut add = |before: String, key, after: String| strokes.push((before, key, after));
    for (keys, consonant) in CONSONANTS {
        for key in keys.chars() {
            add(String::new(), key, Letter::mey(consonant).to_string());
        }
    }
    // ந begins a word, and ன does not.
    for before in ('ஃ'..='்').filter(|&c| is_tamil(c)) {
        add(before.into(), 'n', format!("{before}ன்"));
    }
    for base in ('அ'..='ஹ').filter(|&c| c == 'அ' || is_consonant(c)) {
        let with = |vowel| Letter { base, sign: None }.with_vowel(vowel).to_string();
        let bare = if base == 'அ' { String::new() } else { Letter::mey(base).to_string() };
        for (key, vowel) in VOWELS {
            add(bare.clone(), key, with(vowel));
        }
        for (short, key, long) in LONG_VOWELS {
            add(with(short), key, with(long));
        }
    }
    // `thangam`: ங takes no vowel, so the g was a க.
    for (key, vowel) in VOWELS {
        add("ங்".into(), key, format!("ங்{}", Letter::mey('க').with_vowel(vowel)));
    }
    for &(before, key, after) in CLUSTERS {
        add(before.into(), key, after.into());
    }
    // `s` and `c` both give ச, so only the keys tell `sh` from `ch`.
    let mut table = table(strokes);
    table.insert("sh".into(), [("ச்".into(), "ஷ்".into()), (String::new(), "ஹ்".into())].into());
    table
}

#[cfg(test)]
mod tests {
    use super::super::typed;
    use super::*;

    #[test]
    fn words_are_typed_as_they_sound() {
        for (keys, text) in [
            ("vaNakkam", "வணக்கம்"),
            ("thamizh mozhi", "தமிழ் மொழி"),
            ("naan vanthEn.", "நான் வந்தேன்."),
            ("nandri, avargaLE", "நன்றி, அவர்களே"),
            ("thangam thangkam vaNdi", "தங்கம் தங்கம் வண்டி"),
            ("pachchai paththu vetri", "பச்சை பத்து வெற்றி"),
            ("aiyaa auvai uur oodu", "ஐயா ஔவை ஊர் ஓடு"),
            ("manjjaL njaayiRu", "மஞ்சள் ஞாயிறு"),
            ("pushpam Sri eqku 12", "புஷ்பம் ஸ்ரீ எஃகு 12"),
        ] {
            assert_eq!(typed(&phonetic(), keys), text);
        }
    }
}
