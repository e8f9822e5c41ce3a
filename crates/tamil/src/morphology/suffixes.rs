//! Which suffix may follow what.

use super::junction::join;
use super::verb::Stem;

/// What a word is, as far as the next suffix or the next word cares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// A noun with no case ending, singular or plural: வீடு, வந்தவர்கள்.
    Noun,
    /// The object's case: வீட்டை.
    Accusative,
    /// "To" or "for": வீட்டுக்கு.
    Dative,
    /// "In": வீட்டில்.
    Locative,
    /// Any other case: வீட்டோடு, வீட்டிலிருந்து.
    Case,
    /// அழகாக
    Adverb,
    /// An adjective or relative participle: அழகான, வந்த.
    Adjective,
    /// A verb's root, which is also its plain command: வந்துவிடு.
    Verb,
    /// "To do": செய்ய.
    Infinitive,
    /// "Having done": செய்து.
    Participle,
    /// A verb that can end a sentence or a clause: செய்தான், செய்யாது, செய்தால்.
    Finite,
    /// Anything with a clitic on it: அவனும், வந்தானா.
    Clitic,
}

use Form::{
    Accusative, Adjective, Adverb, Case, Clitic, Dative, Finite, Infinitive, Locative, Noun,
    Participle, Verb,
};

const ANY: &[Form] =
    &[Noun, Accusative, Dative, Locative, Case, Adverb, Infinitive, Participle, Finite, Clitic];

/// What a suffix may follow, what it makes of it, and the suffixes that do so.
#[rustfmt::skip]
const SUFFIXES: &[(&[Form], Form, &[&str])] = &[
    (&[Noun], Noun, &["கள்"]),
    (&[Noun], Accusative, &["ஐ", "இனை"]),
    (&[Noun], Dative, &["க்கு", "உக்கு", "இற்கு", "அற்கு"]),
    (&[Noun], Locative, &["இல்", "இடம்", "இடத்தில்", "இனில்"]),
    (&[Noun], Case, &["இன்", "ஆல்", "இனால்", "ஓடு", "உடன்", "உள்", "இடையே"]),
    (&[Noun], Adjective, &["உடைய", "இனுடைய", "அது"]),
    (&[Locative], Case, &["இருந்து"]),
    (&[Dative], Locative, &["உள்"]),
    // Words that are written as one with the noun before them.
    (&[Noun, Dative], Adverb, &["ஆக", "ஆய்", "இன்றி", "என"]),
    (&[Noun, Dative, Locative], Adjective, &["ஆன", "உள்ள", "அற்ற", "இல்லாத", "உரிய", "என்ற", "என்னும்"]),
    (&[Noun], Noun, &["எல்லாம்"]),
    (&[Noun], Case, &["இல்லாமல்", "போல்", "வரை", "மீது", "தோறும்"]),
    (&[Accusative], Adverb, &["பற்றி", "போல", "விட", "தவிர"]),
    (&[Noun, Adverb, Locative], Verb, &["ஆகு", "ஆக்கு", "இரு"]),
    (&[Noun], Verb, &["படு", "படுத்து", "செய்", "அடை", "அளி", "இடு"]),
    // What a relative participle describes.
    (&[Adjective], Noun, &["அவன்", "அவள்", "அவர்", "அவை", "அவற்று", "அது", "மை"]),
    (&[Adjective], Case, &["போது", "பொழுது", "படி", "உடன்", "பின்", "பிறகு", "வரை", "ஆறு"]),
    // Auxiliary verbs.
    (&[Participle], Verb, &["விடு", "கொள்", "இரு", "வா", "போ", "வை", "பார்", "கொடு", "இடு", "போடு"]),
    (&[Participle], Adjective, &["உள்ள"]),
    (&[Infinitive], Verb, &["படு", "பெறு", "வை", "செய்", "போ", "முடி", "கூடு", "வேண்டு", "இரு", "விடு"]),
    (&[Infinitive], Finite, &["இல்லை", "லாம்", "ட்டும்", "வேண்டாம்", "மாட்டேன்", "மாட்டான்", "மாட்டார்"]),
    (&[Noun, Finite], Finite, &["இல்லை", "அல்ல", "உண்டு", "என்று", "ஆம்"]),
    (ANY, Clitic, &["உம்", "ஏ", "ஆ", "ஓ", "தான்", "ஆவது", "கூட", "எல்லாம்"]),
];

/// The endings that go on a verb's own stems, other than those of person.
#[rustfmt::skip]
pub(super) const VERB_ENDINGS: &[(Stem, Form, &[&str])] = &[
    (Stem::Participle, Participle, &[""]),
    (Stem::Past, Finite, &["ஆல்"]),
    (Stem::PastRelative, Adjective, &["அ"]),
    (Stem::Present, Adjective, &["இற", "இன்ற"]),
    (Stem::Future, Noun, &["அது", "அவன்", "அவள்", "அவர்", "அவை", "ஓர்"]),
    (Stem::Infinitive, Infinitive, &["அ"]),
    (Stem::Infinitive, Adjective, &["உம்", "ஆத"]),
    (Stem::Infinitive, Finite, &["ஆது", "ஆமல்", "ஆதே", "ஆதீர்கள்", "உங்கள்"]),
    (Stem::Infinitive, Noun, &["அல்", "ஆமை"]),
];

/// One suffix, with its place in the grammar.
pub(super) struct Suffix {
    pub follows: &'static [Form],
    pub makes: Form,
    pub text: &'static str,
}

impl Suffix {
    pub fn all() -> impl Iterator<Item = Self> {
        (SUFFIXES.iter()).flat_map(|&(follows, makes, texts)| {
            texts.iter().map(move |text| Self { follows, makes, text })
        })
    }

    /// Whether it is a case ending, which goes on a noun's oblique stem.
    pub fn is_case(&self) -> bool {
        let case = matches!(self.makes, Accusative | Dative | Locative | Case | Adjective);
        self.follows == [Noun] && case && !self.text.starts_with("இல்லா")
    }
}

/// The usual way to put a `noun` in `form`; [`Form::Noun`] asks for its plural.
///
/// ```
/// use semmai_tamil::morphology::{Form, inflect};
/// assert_eq!(inflect("மரம்", Form::Accusative).unwrap(), "மரத்தை");
/// ```
pub fn inflect(noun: &str, form: Form) -> Option<String> {
    Suffix::all()
        .filter(|suffix| suffix.makes == form && suffix.follows.contains(&Noun))
        .find_map(|suffix| join(noun, &suffix).next())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_shape_of_noun_declines() {
        for [noun, accusative, dative, locative, plural] in [
            ["மரம்", "மரத்தை", "மரத்துக்கு", "மரத்தில்", "மரங்கள்"],
            ["வீடு", "வீட்டை", "வீட்டுக்கு", "வீட்டில்", "வீடுகள்"],
            ["வண்டு", "வண்டை", "வண்டுக்கு", "வண்டில்", "வண்டுகள்"],
            ["கண்", "கண்ணை", "கண்ணுக்கு", "கண்ணில்", "கண்கள்"],
            ["எலி", "எலியை", "எலிக்கு", "எலியில்", "எலிகள்"],
            ["நாய்", "நாயை", "நாய்க்கு", "நாயில்", "நாய்கள்"],
            ["ஊர்", "ஊரை", "ஊருக்கு", "ஊரில்", "ஊர்கள்"],
        ] {
            let forms =
                [Accusative, Dative, Locative, Noun].map(|form| inflect(noun, form).unwrap());
            assert_eq!(forms, [accusative, dative, locative, plural]);
        }
    }
}
