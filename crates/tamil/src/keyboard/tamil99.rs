//! Tamil99, the layout that Tamil Nadu has made its standard.

use super::{Table, table};
use crate::letters::{Letter, is_consonant, is_vowel};

/// Each row of keys, over what it types. Vowels are under the left hand.
const ROWS: [(&str, &str); 5] = [
    ("qwertyuiop[]", "ஆ ஈ ஊ ஐ ஏ ள ற ன ட ண ச ஞ"),
    ("asdfghjkl;'", "அ இ உ ஃ எ க ப ம த ந ய"),
    ("zxcvbnm/", "ஔ ஓ ஒ வ ங ல ர ழ"),
    ("QWERTYOP", "ஸ ஷ ஜ ஹ க்ஷ ஸ்ரீ [ ]"),
    ("ASDFKL:\"ZXCVBNM", "௹ ௺ ௸ ஃ \" : ; ' ௳ ௴ ௵ ௶ ௷ ௐ /"),
];

/// After a consonant, this key gives the pulli.
const PULLI_KEY: char = 'f';

/// A soft consonant takes the pulli by itself before its hard partner.
const PARTNERS: [[char; 2]; 6] =
    [['ங', 'க'], ['ஞ', 'ச'], ['ண', 'ட'], ['ந', 'த'], ['ம', 'ப'], ['ன', 'ற']];

/// The layout in which `vphhkf` is வணக்கம்.
pub fn tamil99() -> Table {
    let keys = || ROWS.iter().flat_map(|(keys, texts)| keys.chars().zip(texts.split(' ')));
    let letters = || keys().filter_map(|(key, text)| Some((key, text.parse::<char>().ok()?)));
    let mut strokes: Vec<_> = keys().map(|(key, text)| (String::new(), key, text.into())).collect();

    for (_, first) in letters().filter(|&(_, letter)| is_consonant(letter)) {
        let mey = Letter::mey(first);
        strokes.push((first.into(), PULLI_KEY, mey.to_string()));
        for (key, second) in letters() {
            if second == 'அ' {
                // This closes the letter: கக is typed `hah`.
                strokes.push((first.into(), key, String::new()));
            } else if is_vowel(second) {
                strokes.push((first.into(), key, mey.with_vowel(second).to_string()));
            } else if second == first || PARTNERS.contains(&[first, second]) {
                let pair = format!("{mey}{second}");
                strokes.push((first.into(), key, pair.clone()));
                // No word has two pulli in a row on one consonant.
                strokes.push((pair.clone(), key, format!("{pair}{second}")));
            }
        }
    }
    table(strokes)
}

#[cfg(test)]
mod tests {
    use super::super::typed;
    use super::*;

    #[test]
    fn a_vowel_joins_its_consonant_and_the_pulli_comes_by_itself_where_it_must() {
        for (keys, text) in [
            ("vphhkf", "வணக்கம்"),
            ("lks/f kc/s", "தமிழ் மொழி"),
            ("a;l lbhkf", "அந்த தங்கம்"),
            ("hah hhh", "கக க்கக"),
            ("gfhd Y ETrM", "எஃகு ஸ்ரீ ஜக்ஷை/"),
        ] {
            assert_eq!(typed(&tamil99(), keys), text);
        }
    }
}
