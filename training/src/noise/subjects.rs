//! Subjects to put in a sentence in place of its own. The tables are model-written.

use rand::Rng;
use rand::seq::IndexedRandom;
use semmai_tamil::letters::attach;
use semmai_tamil::morphology::Person::{self, He, Honorific, It, She, They, Those, We};

use crate::material::clauses::PRONOUNS;

/// Nouns after the persons that their verb may take, of which a correction chooses the first.
#[rustfmt::skip]
const NOUNS: [(&[Person], &[&str]); 7] = [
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
        "அனைவரும்", "எல்லோரும்", "பலர்", "சிலர்", "இருவரும்",
    ]),
    (&[It], &[
        "மாடு", "பசு", "ஆடு", "நாய்", "பூனை", "யானை", "குதிரை", "குரங்கு", "சிங்கம்", "புலி", "மான்", "முயல்",
        "காகம்", "கிளி", "மயில்", "கோழி", "குருவி", "பறவை", "பாம்பு", "அணில்", "அரசு", "நிறுவனம்", "குழு",
    ]),
    (&[Those], &[
        "மாடுகள்", "பசுக்கள்", "ஆடுகள்", "நாய்கள்", "யானைகள்", "குதிரைகள்", "குரங்குகள்", "மான்கள்",
        "காகங்கள்", "கிளிகள்", "கோழிகள்", "பறவைகள்", "மீன்கள்", "எறும்புகள்", "தேனீக்கள்", "நிறுவனங்கள்",
    ]),
];

/// A subject, and the persons that its verb may take.
pub(super) struct Subject {
    pub words: String,
    pub persons: Vec<Person>,
}

impl Subject {
    /// A pronoun, a noun, or two of them joined.
    pub fn draw(rng: &mut impl Rng) -> Option<Self> {
        match rng.random_range(0..20) {
            0..9 => {
                let (person, words) = PRONOUNS.choose(rng)?;
                // அது is as often the object, so it is seldom a telling subject.
                let telling = !person.is_neuter() || rng.random();
                let word = words.choose(rng).filter(|_| telling)?;
                Some(Self { words: (*word).to_owned(), persons: vec![*person] })
            }
            9..18 => {
                let (persons, nouns) = NOUNS.choose_weighted(rng, |(_, nouns)| nouns.len()).ok()?;
                let before = ["", "", "", "என் ", "எங்கள் ", "அந்த "].choose(rng)?;
                let noun = nouns.choose(rng)?;
                Some(Self { words: format!("{before}{noun}"), persons: persons.to_vec() })
            }
            _ => {
                let with_me = rng.random_bool(0.4);
                let mut someone = || NOUNS[..4].choose(rng)?.1.choose(rng).copied();
                let (first, second) = (if with_me { "நான்" } else { someone()? }, someone()?);
                let words = format!("{} {}", and(first), and(second));
                Some(Self { words, persons: vec![if with_me { We } else { They }] })
            }
        }
    }
}

/// `noun` with உம் on it.
fn and(noun: &str) -> String {
    match noun.chars().last() {
        Some('ி' | 'ை') => format!("{noun}யும்"),
        Some('்') if noun == "பெண்" => "பெண்ணும்".to_owned(),
        Some('்') => attach(noun, "உம்"),
        _ => format!("{noun}வும்"),
    }
}
