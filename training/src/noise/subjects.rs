//! Subjects to put in a sentence in place of its own.

use rand::Rng;
use rand::seq::IndexedRandom;
use semmai_tamil::letters::attach;
use semmai_tamil::morphology::Person::{self, They, We};
use semmai_tamil::subjects::{NOUNS, PRONOUNS};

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
