//! The alphabet, and how a consonant and a vowel become one letter.

use std::fmt::{self, Write};

/// The dot that takes the vowel off a consonant.
pub const PULLI: char = '்';

/// Each vowel, with the sign that it becomes after a consonant. அ has none.
pub const VOWELS: [(char, Option<char>); 12] = [
    ('அ', None),
    ('ஆ', Some('ா')),
    ('இ', Some('ி')),
    ('ஈ', Some('ீ')),
    ('உ', Some('ு')),
    ('ஊ', Some('ூ')),
    ('எ', Some('ெ')),
    ('ஏ', Some('ே')),
    ('ஐ', Some('ை')),
    ('ஒ', Some('ொ')),
    ('ஓ', Some('ோ')),
    ('ஔ', Some('ௌ')),
];

/// Each short vowel (kuril) beside its long one (nedil).
pub const KURIL_NEDIL: [[char; 2]; 5] =
    [['அ', 'ஆ'], ['இ', 'ஈ'], ['உ', 'ஊ'], ['எ', 'ஏ'], ['ஒ', 'ஓ']];

/// The eighteen consonants of Tamil.
pub const CONSONANTS: [char; 18] =
    ['க', 'ங', 'ச', 'ஞ', 'ட', 'ண', 'த', 'ந', 'ப', 'ம', 'ய', 'ர', 'ல', 'வ', 'ழ', 'ள', 'ற', 'ன'];

/// The hard consonants.
pub const VALLINAM: [char; 6] = ['க', 'ச', 'ட', 'த', 'ப', 'ற'];

/// Whether `c` can be part of a Tamil word. Tamil's own digits and symbols cannot.
pub fn is_tamil(c: char) -> bool {
    matches!(c, 'ஃ'..='்' | 'ௗ')
}

/// Whether `c` is a vowel standing alone, as at the start of a word.
pub fn is_vowel(c: char) -> bool {
    matches!(c, 'அ'..='ஔ')
}

/// Whether `c` is a consonant, Tamil or Grantha.
pub fn is_consonant(c: char) -> bool {
    matches!(c, 'க'..='ஹ')
}

/// Whether `c` is a vowel sign or the pulli.
pub fn is_sign(c: char) -> bool {
    matches!(c, 'ா'..='்' | 'ௗ')
}

fn sign_of(vowel: char) -> Option<char> {
    VOWELS.iter().find(|&&(v, _)| v == vowel).and_then(|&(_, sign)| sign)
}

/// One letter as a reader counts them: அ, க், க and கை are one each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Letter {
    /// The vowel or consonant.
    pub base: char,
    /// A consonant's vowel sign or pulli.
    pub sign: Option<char>,
}

impl Letter {
    /// A consonant with no vowel.
    pub fn mey(consonant: char) -> Self {
        Self { base: consonant, sign: Some(PULLI) }
    }

    /// Whether this is a consonant with no vowel.
    pub fn is_mey(self) -> bool {
        self.sign == Some(PULLI)
    }

    /// The vowel that is heard: ஐ for both ஐ and கை.
    pub fn vowel(self) -> Option<char> {
        if is_consonant(self.base) {
            VOWELS.iter().find(|&&(_, sign)| sign == self.sign).map(|&(vowel, _)| vowel)
        } else {
            Some(self.base).filter(|&base| is_vowel(base))
        }
    }

    /// Whether the letter's vowel is short.
    pub fn is_kuril(self) -> bool {
        KURIL_NEDIL.iter().any(|&[kuril, _]| self.vowel() == Some(kuril))
    }

    /// The same letter with another vowel.
    #[must_use]
    pub fn with_vowel(self, vowel: char) -> Self {
        if is_consonant(self.base) {
            Self { sign: sign_of(vowel), ..self }
        } else {
            Self { base: vowel, sign: None }
        }
    }

    /// The letter's length in UTF-8.
    pub fn len_utf8(self) -> usize {
        self.base.len_utf8() + self.sign.map_or(0, char::len_utf8)
    }
}

impl fmt::Display for Letter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(self.base)?;
        self.sign.map_or(Ok(()), |sign| f.write_char(sign))
    }
}

/// A word's letters. A sign with no consonant to sit on is a letter of its own.
pub fn letters(word: &str) -> impl Iterator<Item = Letter> {
    let mut chars = word.chars().peekable();
    std::iter::from_fn(move || {
        let base = chars.next()?;
        Some(Letter { base, sign: chars.next_if(|&c| is_consonant(base) && is_sign(c)) })
    })
}

/// The last letter of a word.
pub fn last_letter(word: &str) -> Option<Letter> {
    let mut chars = word.chars().rev();
    Some(match (chars.next()?, chars.next()) {
        (sign, Some(base)) if is_sign(sign) && is_consonant(base) => {
            Letter { base, sign: Some(sign) }
        }
        (base, _) => Letter { base, sign: None },
    })
}

/// Whether `word` ends in a hard consonant with no vowel, as only a loanword does.
pub fn ends_in_vallinam(word: &str) -> bool {
    last_letter(word).is_some_and(|last| last.is_mey() && VALLINAM.contains(&last.base))
}

/// How `ending` looks once it is on a word: ஆன் is ான், and அது is only து.
pub(crate) fn as_attached(ending: &str) -> impl DoubleEndedIterator<Item = char> {
    let (sign, rest) = sign_and_rest(ending).unwrap_or((None, ending));
    sign.into_iter().chain(rest.chars())
}

/// The sign of the vowel that `ending` begins with, if it begins with one, and what follows that.
fn sign_and_rest(ending: &str) -> Option<(Option<char>, &str)> {
    let rest = ending.strip_prefix(is_vowel)?;
    Some((ending.chars().next().and_then(sign_of), rest))
}

/// Writes `ending` after `stem`, so that a consonant and a vowel that meet are one letter.
///
/// ```
/// assert_eq!(semmai_tamil::letters::attach("வந்த்", "ஆன்"), "வந்தான்");
/// ```
pub fn attach(stem: &str, ending: &str) -> String {
    attach_all(&[stem, ending])
}

/// Writes each of `parts` after the last, as [`attach`] does.
pub(crate) fn attach_all(parts: &[&str]) -> String {
    let mut word = String::with_capacity(parts.iter().map(|part| part.len()).sum());
    for part in parts {
        if let Some((sign, rest)) = sign_and_rest(part).filter(|_| word.ends_with(PULLI)) {
            word.pop();
            word.extend(sign);
            word.push_str(rest);
        } else {
            word.push_str(part);
        }
    }
    word
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_consonant_and_its_sign_are_one_letter() {
        let spelt: Vec<_> = letters("அம்மா").map(|letter| letter.to_string()).collect();
        assert_eq!(spelt, ["அ", "ம்", "மா"]);
    }

    #[test]
    fn a_bare_consonant_is_heard_with_a() {
        let vowels: Vec<_> = letters("கண்ணை").map(Letter::vowel).collect();
        assert_eq!(vowels, [Some('அ'), None, Some('ஐ')]);
    }

    #[test]
    fn attaching_a_only_lifts_the_pulli() {
        assert_eq!(attach("வந்த்", "அது"), "வந்தது");
        assert_eq!(attach("அவர்", "கள்"), "அவர்கள்");
    }
}
