//! Which verb a subject takes, as far as the word itself shows. The tables are model-written.

use std::collections::HashMap;
use std::slice;
use std::sync::LazyLock;

use crate::letters::is_consonant;
use crate::morphology::Finite;
use crate::morphology::Person::{self, He, Honorific, I, It, She, They, Those, Thou, We, You};

/// The pronouns that can be a subject.
pub const PRONOUNS: [(Person, &[&str]); 10] = [
    (I, &["நான்"]),
    (We, &["நாங்கள்", "நாம்"]),
    (Thou, &["நீ"]),
    (You, &["நீங்கள்"]),
    (He, &["அவன்", "இவன்"]),
    (She, &["அவள்", "இவள்"]),
    (Honorific, &["அவர்", "இவர்"]),
    (They, &["அவர்கள்", "இவர்கள்"]),
    (It, &["அது", "இது"]),
    (Those, &["அவை", "இவை"]),
];

/// Nouns after the persons that their verb may take, of which a correction chooses the first.
#[rustfmt::skip]
pub const NOUNS: [(&[Person], &[&str]); 8] = [
    (&[He, Honorific], &[
        "தம்பி", "அண்ணன்", "மகன்", "மாணவன்", "சிறுவன்", "பையன்", "நண்பன்", "தோழன்", "பேரன்", "கணவன்",
        "இளைஞன்", "அரசன்", "வீரன்", "திருடன்", "உழவன்", "வேடன்", "மருமகன்", "சகோதரன்", "ஒருவன்",
        "கண்ணன்", "முருகன்", "குமரன்", "இளங்கோ", "ராமு", "ரவி", "குமார்", "அருண்", "கார்த்திக்", "சுரேஷ்",
    ]),
    (&[She, Honorific], &[
        "தங்கை", "அக்கா", "மகள்", "மாணவி", "சிறுமி", "பெண்", "தோழி", "பேத்தி", "மனைவி", "அரசி",
        "இளவரசி", "கிழவி", "மருமகள்", "சகோதரி", "ஒருத்தி", "கமலா", "மாலா", "கவிதா", "மீனா", "லதா",
        "வள்ளி", "செல்வி", "பிரியா", "கீதா", "மல்லிகா", "தேன்மொழி", "அமுதா", "ராணி",
    ]),
    (&[Honorific, She, They], &[
        "அம்மா", "பாட்டி", "அத்தை", "சித்தி", "தாய்", "ஆசிரியை", "பேராசிரியை", "அண்ணி", "பெரியம்மா",
    ]),
    (&[Honorific, They], &[
        "அப்பா", "தாத்தா", "மாமா", "சித்தப்பா", "தந்தை", "ஆசிரியர்", "மருத்துவர்", "அமைச்சர்", "தலைவர்",
        "முதல்வர்", "அதிகாரி", "நீதிபதி", "ஓட்டுநர்", "காவலர்", "கவிஞர்", "பெரியவர்", "கடைக்காரர்",
        "மேலாளர்", "ஆட்சியர்", "எழுத்தாளர்", "பொறியாளர்", "நடத்துநர்", "பயிற்சியாளர்", "முதியவர்",
    ]),
    (&[They], &[
        "மாணவர்கள்", "மாணவிகள்", "சிறுவர்கள்", "சிறுமிகள்", "நண்பர்கள்", "பெண்கள்", "ஆண்கள்", "மக்கள்",
        "விவசாயிகள்", "பயணிகள்", "அதிகாரிகள்", "தொழிலாளர்கள்", "ஆசிரியர்கள்", "வீரர்கள்", "மீனவர்கள்",
        "உறவினர்கள்", "பெற்றோர்", "பிள்ளைகள்", "தோழிகள்", "நோயாளிகள்", "விஞ்ஞானிகள்", "வியாபாரிகள்",
    ]),
    (&[They, We, You], &["அனைவரும்", "எல்லோரும்", "எல்லாரும்", "பலர்", "சிலர்", "இருவரும்", "மூவரும்"]),
    (&[It], &[
        "மாடு", "பசு", "ஆடு", "நாய்", "பூனை", "யானை", "குதிரை", "குரங்கு", "சிங்கம்", "புலி", "மான்", "முயல்",
        "காகம்", "கிளி", "மயில்", "கோழி", "குருவி", "பறவை", "பாம்பு", "அணில்", "அரசு", "நிறுவனம்", "குழு",
    ]),
    (&[Those], &[
        "மாடுகள்", "பசுக்கள்", "ஆடுகள்", "நாய்கள்", "யானைகள்", "குதிரைகள்", "குரங்குகள்", "மான்கள்",
        "காகங்கள்", "கிளிகள்", "கோழிகள்", "பறவைகள்", "மீன்கள்", "எறும்புகள்", "தேனீக்கள்", "நிறுவனங்கள்",
    ]),
];

/// How other nouns end. Where that takes a consonant before it, the two are joined by அ.
#[rustfmt::skip]
const ENDINGS: [(&str, bool, &[Person]); 13] = [
    ("ர்கள்", true, &[They]),
    ("ோர்", false, &[They]),
    ("ார்", false, &[Honorific, They]),
    ("ினர்", false, &[They, Honorific]),
    ("ர்", true, &[Honorific, They]),
    ("வள்", false, &[She, Honorific]),
    ("ன்", true, &[He, Honorific]),
    ("ங்கள்", false, &[Those, It]),
    ("ுகள்", false, &[Those, It]),
    ("மகள்", false, &[She, Honorific]),
    ("கள்", false, &[Those, They, It]),
    ("ம்", true, &[It]),
    ("ல்", true, &[It]),
];

/// Words, and ends of words, that have those endings and name no one.
#[rustfmt::skip]
const LOOK_ALIKES: &[&str] = &[
    "ுடன்", "உடன்", "ிடம்", "மூலம்", "மல்", "முதல்", "அதன்", "இதன்", "வதன்", "பதன்", "ததன்", "கடன்",
    "பயன்", "பலன்", "திறன்", "நலன்", "புதன்", "லியன்", "பின்னர்", "முன்னர்", "சுவர்", "மலர்", "நகர்",
    "தொடர்", "டாலர்", "ட்டர்", "ற்றர்", "ம்பர்", "டோபர்", "உயர்", "சுவர்கள்", "மலர்கள்", "உங்கள்", "எங்கள்", "தங்கள்",
    "பெயர்", "பெயர்கள்", "பிறர்", "யார்", "கார்", "சுமார்", "சாம்பார்",
];

/// The person of a pronoun that can be a subject.
pub fn pronoun(word: &str) -> Option<Person> {
    PRONOUNS.iter().find(|(_, words)| words.contains(&word)).map(|&(person, _)| person)
}

/// Whether a verb stays neuter whoever its subject is: நான் போக வேண்டும்.
pub fn is_impersonal(verb: &Finite) -> bool {
    let roots = ["வேண்டு", "முடி", "இயல்", "கூடு", "போல்", "வேண்டியிரு"];
    let is_modal = |root: String| roots.iter().any(|modal| root.ends_with(modal));
    verb.person.is_neuter() && is_modal(verb.verb.root())
}

/// The person of a pronoun that has a clitic on it: அவனும், நானே.
pub fn pronoun_with_clitic(word: &str) -> Option<Person> {
    let stem = ["ும்", "ே", "ோ", "தான்"].iter().find_map(|clitic| word.strip_suffix(clitic))?;
    let bases = [stem.to_owned(), format!("{stem}்"), format!("{stem}ு")];
    bases.iter().find_map(|base| pronoun(base.trim_end_matches(['ய', 'வ'])))
}

/// Whether `word` names a person or an animal, which as an object would have a case ending.
pub fn is_animate(word: &str) -> bool {
    persons_of(word).first().is_some_and(|person| !person.is_neuter())
        || (is_listed(word) && pronoun(word).is_none())
}

/// Whether the tables have `word` itself, and do not only go by its ending.
pub fn is_listed(word: &str) -> bool {
    listed(word).is_some()
}

fn listed(word: &str) -> Option<&'static [Person]> {
    static LISTED: LazyLock<HashMap<&str, &[Person]>> = LazyLock::new(|| {
        let pronouns = PRONOUNS.iter().map(|(person, words)| (slice::from_ref(person), *words));
        let groups = NOUNS.into_iter().chain(pronouns);
        groups.flat_map(|(persons, words)| words.iter().map(move |&word| (word, persons))).collect()
    });
    LISTED.get(word).copied()
}

/// The persons that a verb may take after `word`, the usual one first. It is empty for a word that
/// is no subject, or does not show what it is.
pub fn persons_of(word: &str) -> &'static [Person] {
    let by_ending = || {
        let has = |&&(ending, joined, _): &&(&str, bool, _)| {
            word.strip_suffix(ending).is_some_and(|stem| {
                stem.chars().count() > 1 && (!joined || stem.ends_with(is_consonant))
            })
        };
        let is_look_alike = || LOOK_ALIKES.iter().any(|other| word.ends_with(other));
        ENDINGS.iter().find(has).filter(|_| !is_look_alike()).map(|entry| entry.2)
    };
    listed(word).or_else(by_ending).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_noun_shows_its_gender_and_number_by_its_ending() {
        for (noun, person) in [("குயவன்", He), ("நெசவாளர்கள்", They), ("ஓடம்", It), ("ஓடங்கள்", Those)]
        {
            assert_eq!(persons_of(noun)[0], person, "{noun}");
        }
    }

    #[test]
    fn a_pronoun_is_found_under_a_clitic() {
        let found = ["அவனும்", "நீயோ", "அதுவே", "மரமும்"].map(pronoun_with_clitic);
        assert_eq!(found, [Some(He), Some(Thou), Some(It), None]);
    }

    #[test]
    fn a_case_or_a_look_alike_is_no_subject() {
        for word in ["அவனுடன்", "குயவனின்", "அவரிடம்", "சுவர்", "உங்கள்", "வீட்டில்"]
        {
            assert_eq!(persons_of(word), [], "{word}");
        }
    }
}
