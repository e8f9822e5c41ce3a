//! The changes where a word meets a suffix (புணர்ச்சி).

use super::suffixes::{Form, Suffix};
use crate::letters::{Letter, PULLI, attach, ends_in_vallinam, is_vowel, last_letter, letters};
use crate::sandhi;

/// What happens to the end of the word.
enum Change {
    /// The first text becomes the second.
    Swap(&'static str, &'static str),
    /// Its last consonant is doubled.
    DoubleLast,
    /// It gains the suffix's first consonant.
    DoubleNext,
}

type Condition = fn(word: &str, suffix: &Suffix) -> bool;

/// The changes before a vowel. Where several apply, the first is the usual one.
const BEFORE_VOWEL: &[(Change, Condition)] = &[
    // மரம் + ஐ = மரத்தை, வீடு + ஐ = வீட்டை, ஆறு + இல் = ஆற்றில்
    (Change::Swap("ம்", "த்த்"), |word, suffix| suffix.is_case() && ends_in_am(word)),
    (Change::Swap("டு", "ட்ட்"), |word, suffix| {
        suffix.is_case() && ends_in_two_open_letters(word)
    }),
    (Change::Swap("று", "ற்ற்"), |word, suffix| {
        suffix.is_case() && ends_in_two_open_letters(word)
    }),
    // கண் + ஐ = கண்ணை, டிக்கெட் + ஐ = டிக்கெட்டை
    (Change::DoubleLast, |word, _| is_one_short_syllable(word) || ends_in_vallinam(word)),
    // அவன் + ஐ = அவனை
    (Change::Swap("", ""), |word, suffix| {
        word.ends_with(PULLI)
            && !is_one_short_syllable(word)
            && !(suffix.is_case() && ends_in_am(word))
    }),
    // பாட்டு + ஐ = பாட்டை
    (Change::Swap("ு", "்"), |_, _| true),
    // வந்த + அவன் = வந்தவன்
    (Change::Swap("", "்"), |word, suffix| {
        last_vowel(word) == Some('அ') && suffix.text.starts_with('அ')
    }),
    // எலி + ஐ = எலியை, but எலி + க்கு
    (Change::Swap("", "ய்"), |word, suffix| {
        matches!(last_vowel(word), Some('இ' | 'ஈ' | 'ஏ' | 'ஐ')) && !suffix.text.starts_with("உக்")
    }),
    // பசு + ஐ = பசுவை
    (Change::Swap("", "வ்"), |word, _| {
        matches!(last_vowel(word), Some('அ' | 'ஆ' | 'உ' | 'ஊ' | 'ஏ' | 'ஓ'))
    }),
];

/// The changes before a consonant.
const BEFORE_CONSONANT: &[(Change, Condition)] = &[
    // மரம் + கள் = மரங்கள், மரம் + தான் = மரந்தான்
    (Change::Swap("ம்", "ங்"), |_, suffix| {
        suffix.text.starts_with('க') && !suffix.text.starts_with("க்")
    }),
    (Change::Swap("ம்", "ந்"), |_, suffix| suffix.text.starts_with('த')),
    // அவர் + கள் = அவர்கள், எலி + க்கு = எலிக்கு
    (Change::Swap("", ""), |word, suffix| match suffix.text {
        "கள்" => !ends_in_am(word),
        "க்கு" => word.ends_with("ய்") || matches!(last_vowel(word), Some('இ' | 'ஈ' | 'ஐ')),
        _ => !(must_double(word, suffix) && sandhi::consonant_between(word, suffix.text).is_some()),
    }),
    // செய்ய + படு = செய்யப்படு, பூ + கள் = பூக்கள்
    (Change::DoubleNext, |word, suffix| match suffix.text {
        "கள்" => matches!(last_vowel(word), Some('ஆ' | 'ஈ' | 'உ' | 'ஊ' | 'ஓ')),
        _ => must_double(word, suffix) || matches!(suffix.makes, Form::Clitic),
    }),
    // சொல் + கள் = சொற்கள், நாள் + கள் = நாட்கள்
    (Change::Swap("ல்", "ற்"), |_, suffix| suffix.text == "கள்"),
    (Change::Swap("ள்", "ட்"), |_, suffix| suffix.text == "கள்"),
];

fn last_vowel(word: &str) -> Option<char> {
    last_letter(word).and_then(Letter::vowel)
}

fn ends_in_am(word: &str) -> bool {
    word.strip_suffix("ம்").is_some_and(|rest| last_vowel(rest) == Some('அ'))
}

fn ends_in_two_open_letters(word: &str) -> bool {
    word.chars().rev().nth(2).is_some_and(|c| c != PULLI)
}

fn is_one_short_syllable(word: &str) -> bool {
    let mut letters = letters(word);
    letters.next().is_some_and(Letter::is_kuril)
        && letters.next().is_some_and(|last| last.is_mey() && !matches!(last.base, 'ர' | 'ழ'))
        && letters.next().is_none()
}

fn must_double(word: &str, suffix: &Suffix) -> bool {
    match suffix.follows {
        [Form::Accusative | Form::Dative | Form::Infinitive] => true,
        [Form::Participle] => sandhi::participle_doubles(word),
        _ => false,
    }
}

impl Change {
    /// The consonant that a doubling adds, given the word's or the stem's own end.
    fn added(&self, word: &str, suffix: &Suffix) -> Option<char> {
        match self {
            Self::DoubleLast => last_letter(word).filter(|last| last.is_mey()).map(|mey| mey.base),
            _ => sandhi::hard_initial(suffix.text),
        }
    }

    fn apply(&self, word: &str, suffix: &Suffix) -> Option<String> {
        match self {
            Self::Swap(from, to) => Some([word.strip_suffix(from)?, to].concat()),
            _ => Some(sandhi::with(word, Some(self.added(word, suffix)?))),
        }
    }

    fn undo(&self, stem: &str, suffix: &Suffix) -> Option<String> {
        if let Self::Swap(from, to) = self {
            return Some([stem.strip_suffix(to)?, from].concat());
        }
        let added = self.added(stem, suffix)?;
        let word = stem.strip_suffix(PULLI)?.strip_suffix(added)?;
        (self.added(word, suffix)? == added).then(|| word.to_owned())
    }
}

fn changes(suffix: &Suffix) -> &'static [(Change, Condition)] {
    if suffix.text.starts_with(is_vowel) { BEFORE_VOWEL } else { BEFORE_CONSONANT }
}

/// The ways of writing `suffix` on `word`, the usual one first.
pub(super) fn join<'a>(word: &'a str, suffix: &'a Suffix) -> impl Iterator<Item = String> + 'a {
    (changes(suffix).iter().filter(|(_, applies)| applies(word, suffix)))
        .filter_map(|(change, _)| change.apply(word, suffix))
        .map(|stem| attach(&stem, suffix.text))
}

/// The words that become `stem` when `suffix` is written on them.
pub(super) fn unjoin<'a>(stem: &'a str, suffix: &'a Suffix) -> impl Iterator<Item = String> + 'a {
    changes(suffix).iter().filter_map(|(change, applies)| {
        change.undo(stem, suffix).filter(|word| !word.is_empty() && applies(word, suffix))
    })
}
