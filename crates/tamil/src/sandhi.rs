//! The hard consonant that one word takes from the next (வல்லினம் மிகுதல்): அதைக் கொண்டு.

use crate::Counts;
use crate::letters::{Letter, PULLI, VALLINAM, last_letter, letters};
use crate::morphology::{Form, form_of, is_bare_noun};

/// The consonants that can be doubled between words.
pub const CONSONANTS: [char; 4] = ['க', 'ச', 'த', 'ப'];

const DEMONSTRATIVES: &[&str] =
    &["அந்த", "இந்த", "எந்த", "அப்படி", "இப்படி", "எப்படி", "அங்கு", "இங்கு", "எங்கு", "அ", "இ", "எ"];

/// Pronouns' accusatives, whose stems are not words of their own.
#[rustfmt::skip]
const PRONOUN_OBJECTS: &[&str] = &[
    "என்னை", "எம்மை", "எங்களை", "நம்மை", "உன்னை", "உம்மை", "உங்களை", "தன்னை", "தம்மை", "தங்களை",
    "அதை", "இதை", "எதை", "அதனை", "இதனை", "அவற்றை", "இவற்றை", "எவற்றை", "யாரை",
];

const ADVERBS: &[&str] =
    &["மிக", "என", "இனி", "தனி", "நிறைய", "மெல்ல", "தவிர", "விட", "கூட", "போல", "ஆக"];

/// Words that never take the consonant, whatever they look like.
#[rustfmt::skip]
const NEVER: &[&str] = &[
    // Pronouns and numbers.
    "அது", "இது", "எது", "அவை", "இவை", "எவை", "நீ", "எனது", "உனது", "தனது", "நமது", "அவரது",
    "ஒரு", "இரு", "ஒன்று", "இரண்டு", "மூன்று", "நான்கு", "ஐந்து", "ஏழு", "ஒன்பது", "ஒவ்வொரு",
    "பல", "சில", "அத்தனை", "இத்தனை", "எத்தனை", "அவ்வளவு", "இவ்வளவு", "எவ்வளவு",
    // Bare words of time.
    "நேற்று", "இன்று", "அன்று", "என்று", "அப்போது", "இப்போது", "எப்போது", "பிறகு",
    // Adjectives and others.
    "நல்ல", "பெரிய", "சிறிய", "புதிய", "பழைய", "சிறு", "என்ன", "அல்லது", "அவ்வாறு", "இவ்வாறு", "எவ்வாறு",
];

/// What the grammar says of a word before a hard consonant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    /// அதைக் கொடு
    Accusative,
    /// வீட்டுக்குப் போ
    Dative,
    /// அந்தப் பையன்
    Demonstrative,
    /// வேகமாகச் செல்
    Adverb,
    /// படித்துப் பார்
    Participle,
    /// வரச் சொல்
    Infinitive,
    /// பள்ளிக் கூடம், but not a subject before its verb: only the sentence can tell.
    Compound,
    /// வந்த பையன், வந்து பார்: by the word's form, the consonant does not belong.
    Unwanted,
    /// அது பெரியது: the word is one that never takes it.
    Never,
}

impl Class {
    /// The class of `word`, given without the consonant.
    pub fn of(word: &str, counts: &impl Counts) -> Self {
        let listed = [
            (DEMONSTRATIVES, Self::Demonstrative),
            (ADVERBS, Self::Adverb),
            (PRONOUN_OBJECTS, Self::Accusative),
            (NEVER, Self::Never),
        ];
        if let Some(&(_, class)) = listed.iter().find(|(words, _)| words.contains(&word)) {
            return class;
        }
        // By its ending, so that எனக்கு and the datives of unknown names count too.
        if is_dative(word) && !is_bare_noun(word, counts) {
            return Self::Dative;
        }
        match form_of(word, counts) {
            Form::Accusative => Self::Accusative,
            Form::Dative => Self::Dative,
            Form::Adverb => Self::Adverb,
            Form::Infinitive => Self::Infinitive,
            Form::Participle if participle_doubles(word) => Self::Participle,
            Form::Noun | Form::Verb | Form::Locative => Self::Compound,
            Form::Participle | Form::Adjective | Form::Case | Form::Finite | Form::Clitic => {
                Self::Unwanted
            }
        }
    }

    /// Whether the grammar asks for the consonant after every word of this class.
    pub fn always_doubles(self) -> bool {
        !matches!(self, Self::Compound | Self::Unwanted | Self::Never)
    }
}

/// Whether `word` ends as a dative does.
pub fn is_dative(word: &str) -> bool {
    word.ends_with("க்கு") || word.ends_with("ற்கு")
}

/// Whether no grammar doubts the consonant after `word`, so that omitting it shows a writer's habit.
pub fn is_touchstone(word: &str) -> bool {
    DEMONSTRATIVES[..3].contains(&word) || is_dative(word)
}

/// Whether a participle takes the consonant: படித்து and ஓடி do, வந்து and செய்து do not.
pub(crate) fn participle_doubles(participle: &str) -> bool {
    let letters: Vec<Letter> = letters(participle).collect();
    match letters[..] {
        [.., before, last] if last.sign == Some('ு') => {
            before.is_mey() && VALLINAM.contains(&before.base)
        }
        _ => true,
    }
}

/// The first consonant of `word`, if it is one that can be doubled.
pub fn hard_initial(word: &str) -> Option<char> {
    letters(word)
        .next()
        .filter(|first| !first.is_mey() && CONSONANTS.contains(&first.base))
        .map(|first| first.base)
}

fn can_take_consonant(word: &str) -> bool {
    last_letter(word)
        .is_some_and(|last| last.vowel().is_some() || matches!(last.base, 'ய' | 'ர' | 'ழ'))
}

/// The consonant that could stand between `word` and `next`, if they form a site at all.
pub fn consonant_between(word: &str, next: &str) -> Option<char> {
    hard_initial(next).filter(|_| can_take_consonant(word))
}

/// `word` without a last letter that could be a sandhi consonant, and that consonant.
pub fn detach(word: &str) -> Option<(&str, char)> {
    let last = last_letter(word).filter(|last| last.is_mey() && CONSONANTS.contains(&last.base))?;
    let bare = &word[..word.len() - last.len_utf8()];
    can_take_consonant(bare).then_some((bare, last.base))
}

/// `word` without the consonant that it took from `next`, and that consonant if there was one.
pub fn split<'a>(word: &'a str, next: &str) -> (&'a str, Option<char>) {
    match detach(word) {
        Some((bare, consonant)) if hard_initial(next) == Some(consonant) => (bare, Some(consonant)),
        _ => (word, None),
    }
}

/// The two parts of a word that one spelling joins with the consonant, and the other without.
pub fn inner_site<'a>(a: &'a str, b: &'a str) -> Option<(&'a str, &'a str)> {
    let (bare, doubled) = if a.len() < b.len() { (a, b) } else { (b, a) };
    let mut parts = bare.char_indices().map(|(cut, _)| bare.split_at(cut));
    parts.find(|(first, second)| {
        let between = doubled.strip_prefix(first).and_then(|rest| rest.strip_suffix(second));
        between
            .zip(consonant_between(first, second))
            .is_some_and(|(between, consonant)| between.chars().eq([consonant, PULLI]))
    })
}

/// `word` with a sandhi consonant, if there is one, on its end.
pub fn with(word: &str, consonant: Option<char>) -> String {
    let mut spelt = String::with_capacity(word.len() + 2 * PULLI.len_utf8());
    spelt.push_str(word);
    spelt.extend(consonant.into_iter().flat_map(|consonant| [consonant, PULLI]));
    spelt
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_site_needs_an_open_ending_and_a_hard_beginning() {
        assert_eq!(consonant_between("அதை", "கொண்டு"), Some('க'));
        assert_eq!(consonant_between("தமிழ்", "பாடம்"), Some('ப'));
        assert_eq!(consonant_between("அதை", "நான்"), None);
        assert_eq!(consonant_between("அவன்", "போனான்"), None);
    }

    #[test]
    fn only_a_matching_consonant_is_split_off() {
        assert_eq!(split("அதைக்", "கொடு"), ("அதை", Some('க')));
        assert_eq!(split("மார்ச்", "மாதம்"), ("மார்ச்", None));
    }

    #[test]
    fn two_spellings_of_a_compound_show_where_its_parts_meet() {
        assert_eq!(inner_site("கடைத்தெரு", "கடைதெரு"), Some(("கடை", "தெரு")));
        assert_eq!(inner_site("கடைத்தெரு", "கடைத்தேரு"), None);
    }

    #[test]
    fn a_word_is_classed_by_its_form() {
        let seen = ["மரம்", "படித்து", "படிக்க", "வந்து", "வர", "வேகம்", "பள்ளி"];
        for (word, class) in [
            ("மரத்தை", Class::Accusative),
            ("எனக்கு", Class::Dative),
            ("இந்த", Class::Demonstrative),
            ("வேகமாக", Class::Adverb),
            ("படித்து", Class::Participle),
            ("படிக்க", Class::Infinitive),
            ("பள்ளி", Class::Compound),
            ("வந்து", Class::Unwanted),
            ("படித்த", Class::Unwanted),
            ("நேற்று", Class::Never),
        ] {
            assert_eq!(Class::of(word, &seen), class, "{word}");
        }
    }
}
