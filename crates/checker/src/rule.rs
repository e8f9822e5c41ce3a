use std::fmt;
use std::str::FromStr;

use semmai_tamil::Slip;
use semmai_tamil::morphology::Finite;
use semmai_tamil::sandhi::Class;

use crate::messages::{self, Language};

/// The broad kind of a mistake, which decides how it is underlined.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    /// The word is wrong in itself.
    Spelling,
    /// The word does not fit its sentence.
    Grammar,
    /// The consonant between two words.
    Sandhi,
}

impl fmt::Display for Kind {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(match self {
            Self::Spelling => "spelling",
            Self::Grammar => "grammar",
            Self::Sandhi => "sandhi",
        })
    }
}

macro_rules! rules {
    ($($kind:ident { $($rule:ident = $id:literal: $example:literal,)+ })+) => {
        /// The reason for a suggestion. Its id never changes.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Rule {
            $($(#[doc = $example] $rule,)+)+
        }

        impl Rule {
            /// Every rule, kind by kind.
            pub const ALL: [Self; [$($($id,)+)+].len()] = [$($(Self::$rule,)+)+];

            /// Its name in output, settings and on the command line.
            pub fn id(self) -> &'static str {
                match self { $($(Self::$rule => $id,)+)+ }
            }

            /// The kind of mistake that it finds.
            pub fn kind(self) -> Kind {
                match self { $($(Self::$rule)|+ => Kind::$kind,)+ }
            }

            /// A mistake and its correction.
            pub fn example(self) -> &'static str {
                match self { $($(Self::$rule => $example,)+)+ }
            }
        }
    };
}

rules! {
    Spelling {
        SoundAlike = "spelling/sound-alike": "பல்லி → பள்ளி",
        VowelLength = "spelling/vowel-length": "ஒடினான் → ஓடினான்",
        Pulli = "spelling/pulli": "கணகள் → கண்கள்",
        InnerSandhi = "spelling/inner-sandhi": "தூத்துகுடி → தூத்துக்குடி",
        Typing = "spelling/typing": "முதமைச்சர் → முதலமைச்சர்",
        LookAlike = "spelling/look-alike": "மெளனம் → மௌனம்",
        SignOrder = "spelling/sign-order": "ெசடி → செடி",
        RunTogether = "spelling/run-together": "அவன்அங்கே → அவன் அங்கே",
        SplitWord = "spelling/split-word": "மாணவர் களுக்கு → மாணவர்களுக்கு",
        RepeatedWord = "spelling/repeated-word": "மற்றும் மற்றும் → மற்றும்",
        Impossible = "spelling/impossible": "ழ்ழ்க",
        Spoken = "spelling/spoken": "போனாங்க → போனார்கள்",
        HouseStyle = "spelling/house-style": "கோவில் → கோயில்",
    }
    Grammar {
        Person = "grammar/person": "நான் வந்தான் → வந்தேன்",
        Number = "grammar/number": "அவர்கள் வந்தான் → வந்தார்கள்",
        Gender = "grammar/gender": "மாடு மேய்கிறான் → மேய்கிறது",
        Tense = "grammar/tense": "நேற்று செல்வேன் → சென்றேன்",
        OruOr = "grammar/oru-or": "ஒரு ஊர் → ஓர் ஊர்",
    }
    Sandhi {
        Accusative = "sandhi/accusative": "அதை கொடு → அதைக் கொடு",
        Dative = "sandhi/dative": "வீட்டுக்கு போ → வீட்டுக்குப் போ",
        Demonstrative = "sandhi/demonstrative": "இந்த புத்தகம் → இந்தப் புத்தகம்",
        Adverb = "sandhi/adverb": "வேகமாக செல் → வேகமாகச் செல்",
        Participle = "sandhi/participle": "படித்து பார் → படித்துப் பார்",
        Infinitive = "sandhi/infinitive": "வர சொல் → வரச் சொல்",
        Compound = "sandhi/compound": "தமிழ் பாடம் → தமிழ்ப் பாடம்",
        Unwanted = "sandhi/unwanted": "வந்தப் பையன் → வந்த பையன்",
        Mismatch = "sandhi/mismatch": "அவனுக்குச் பரிசு → அவனுக்குப் பரிசு",
    }
}

impl Rule {
    /// Whether it applies until the user says otherwise.
    pub fn is_on_by_default(self) -> bool {
        self != Self::Spoken
    }

    /// Its name in a few words.
    pub fn title(self, language: Language) -> String {
        messages::title(self, language)
    }

    /// The rule that respells `wrong` as `right`.
    pub(crate) fn of_spelling(wrong: &str, right: &str) -> Self {
        if right.contains(' ') {
            return Self::RunTogether;
        }
        match Slip::between(right, wrong) {
            Some(Slip::SoundAlike) => Self::SoundAlike,
            Some(Slip::VowelLength) => Self::VowelLength,
            Some(Slip::MissingPulli | Slip::ExtraPulli) => Self::Pulli,
            Some(Slip::LookAlike) => Self::LookAlike,
            Some(slip) if slip.is_inner_sandhi(right, wrong) => Self::InnerSandhi,
            _ => Self::Typing,
        }
    }

    /// The rule that changes one form of a verb to another.
    pub(crate) fn of_verbs(wrong: &Finite, right: &Finite) -> Self {
        let (was, is) = (wrong.person, right.person);
        if was == is {
            Self::Tense
        } else if was.rank() != is.rank() {
            Self::Person
        } else if was.is_plural() != is.is_plural() && was.is_neuter() == is.is_neuter() {
            Self::Number
        } else {
            Self::Gender
        }
    }

    /// The rule that asks for a consonant after a word of this class.
    pub(crate) fn of_sandhi(class: Class) -> Self {
        match class {
            Class::Accusative => Self::Accusative,
            Class::Dative => Self::Dative,
            Class::Demonstrative => Self::Demonstrative,
            Class::Adverb => Self::Adverb,
            Class::Participle => Self::Participle,
            Class::Infinitive => Self::Infinitive,
            Class::Compound | Class::Unwanted | Class::Never => Self::Compound,
        }
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.id())
    }
}

impl FromStr for Rule {
    type Err = String;

    fn from_str(id: &str) -> Result<Self, String> {
        let found = Self::ALL.into_iter().find(|rule| rule.id() == id);
        found.ok_or_else(|| format!("there is no rule named {id}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_respelling_is_named_after_its_slip() {
        use Rule::{InnerSandhi, Pulli, RunTogether, SoundAlike, Typing, VowelLength};
        for rule in [SoundAlike, VowelLength, Pulli, InnerSandhi, Typing, RunTogether] {
            let (wrong, right) = rule.example().split_once(" → ").unwrap();
            assert_eq!(Rule::of_spelling(wrong, right), rule);
        }
    }

    #[test]
    fn a_change_of_verb_is_named_after_what_differs() {
        for rule in [Rule::Person, Rule::Number, Rule::Gender, Rule::Tense] {
            let words: Vec<_> = rule.example().split(' ').collect();
            let (wrong, right) = Finite::contrast(words[1], words[3]).unwrap();
            assert_eq!(Rule::of_verbs(&wrong, &right), rule);
        }
    }
}
