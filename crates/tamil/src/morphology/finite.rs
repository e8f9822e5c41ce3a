//! Verbs that carry a tense and agree with a subject.

use std::sync::LazyLock;

use super::endings::Endings;
use super::verb::{CLASSES, Class, Stem, Verb};
use crate::Counts;
use crate::letters::attach;

/// When it happens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tense {
    /// வந்தான்
    Past,
    /// வருகிறான்
    Present,
    /// வருவான்
    Future,
    /// வந்துள்ளான்
    Perfect,
}

/// Who does it: the person, number and gender that a verb's ending shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Person {
    /// நான்
    I,
    /// நாங்கள், நாம்
    We,
    /// நீ
    Thou,
    /// நீங்கள்
    You,
    /// அவன்
    He,
    /// அவள்
    She,
    /// அவர்: one person, spoken of with respect.
    Honorific,
    /// அவர்கள்
    They,
    /// அது
    It,
    /// அவை
    Those,
}

impl Person {
    /// Every person.
    pub const ALL: [Self; 10] = [
        Self::I,
        Self::We,
        Self::Thou,
        Self::You,
        Self::He,
        Self::She,
        Self::Honorific,
        Self::They,
        Self::It,
        Self::Those,
    ];

    /// First, second or third person.
    pub fn rank(self) -> u8 {
        match self {
            Self::I | Self::We => 1,
            Self::Thou | Self::You => 2,
            _ => 3,
        }
    }

    /// Whether the subject is more than one.
    pub fn is_plural(self) -> bool {
        matches!(self, Self::We | Self::You | Self::They | Self::Those)
    }

    /// Whether the subject is a thing or an animal (அஃறிணை).
    pub fn is_neuter(self) -> bool {
        matches!(self, Self::It | Self::Those)
    }

    /// The pronoun that stands for such a subject.
    pub fn pronoun(self) -> &'static str {
        self.pronoun_and_ending().0
    }

    fn pronoun_and_ending(self) -> (&'static str, &'static str) {
        match self {
            Self::I => ("நான்", "ஏன்"),
            Self::We => ("நாங்கள்", "ஓம்"),
            Self::Thou => ("நீ", "ஆய்"),
            Self::You => ("நீங்கள்", "ஈர்கள்"),
            Self::He => ("அவன்", "ஆன்"),
            Self::She => ("அவள்", "ஆள்"),
            Self::Honorific => ("அவர்", "ஆர்"),
            Self::They => ("அவர்கள்", "ஆர்கள்"),
            Self::It => ("அது", "அது"),
            Self::Those => ("அவை", "அன"),
        }
    }
}

/// The stem and ending for a tense and person in one class. The everyday form comes first.
fn spellings(class: &Class, tense: Tense, person: Person) -> Vec<(Stem, String)> {
    let ending = person.pronoun_and_ending().1;
    // அவர்கள் also takes the bookish வந்தனர்.
    let endings = if person == Person::They { vec![ending, "அனர்"] } else { vec![ending] };
    let each =
        |stem, marker: &str| endings.iter().map(|ending| (stem, attach(marker, ending))).collect();
    // After a stem in ன், the endings அன and அனர் lose their own: ஓடின, ஓடினர்.
    let nasal = class[Stem::Past as usize].ends_with("ன்");
    match (tense, person) {
        (Tense::Past, Person::It) => vec![(Stem::PastRelative, ending.into())],
        (Tense::Past, Person::Those) if nasal => vec![(Stem::Past, "அ".into())],
        (Tense::Past, Person::They) if nasal => {
            vec![(Stem::Past, ending.into()), (Stem::Past, "அர்".into())]
        }
        (Tense::Past, _) => each(Stem::Past, ""),
        (Tense::Present, Person::Those) => each(Stem::Present, "இன்ற்"),
        (Tense::Present, _) => [each(Stem::Present, "இற்"), each(Stem::Present, "இன்ற்")].concat(),
        (Tense::Future, Person::It | Person::Those) => vec![(Stem::Infinitive, "உம்".into())],
        (Tense::Future, Person::They) => {
            vec![(Stem::Future, ending.into()), (Stem::Future, "அர்".into())]
        }
        (Tense::Future, _) => each(Stem::Future, ""),
        (Tense::Perfect, _) => match class[Stem::Participle as usize] {
            participle if participle.ends_with('ு') => each(Stem::Past, "உள்ள்"),
            participle if participle.ends_with('்') => each(Stem::Participle, "உள்ள்"),
            _ => each(Stem::Participle, "யுள்ள்"),
        },
    }
}

static ENDINGS: LazyLock<Endings<(&Class, Tense, Person)>> = LazyLock::new(|| {
    let mut endings = Vec::new();
    for class in CLASSES {
        for tense in [Tense::Past, Tense::Present, Tense::Future, Tense::Perfect] {
            for person in Person::ALL {
                for (stem, ending) in spellings(class, tense, person) {
                    endings.push((attach(class[stem as usize], &ending), (class, tense, person)));
                }
            }
        }
    }
    Endings::new(endings)
});

/// A verb in one tense and person.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finite {
    /// Which verb.
    pub verb: Verb,
    /// Its tense.
    pub tense: Tense,
    /// The subject that it agrees with.
    pub person: Person,
}

impl Finite {
    /// Every way in which `word` could be a finite verb, going by its ending alone.
    pub fn readings(word: &str) -> impl Iterator<Item = Self> {
        ENDINGS.of(word, |_| true).into_iter().map(|(head, &(class, tense, person))| Self {
            verb: Verb { head, class },
            tense,
            person,
        })
    }

    /// The reading of `word` whose verb is best attested, if any is.
    pub fn parse(word: &str, counts: &impl Counts) -> Option<Self> {
        let best_by = |attestation: &dyn Fn(&Self) -> u32| {
            let attested = Self::readings(word).map(|finite| (attestation(&finite), finite));
            // Of equals the first wins, so a neuter future is singular.
            let best = attested.min_by_key(|&(count, _)| std::cmp::Reverse(count))?;
            (best.0 > 0).then_some(best.1)
        };
        // A long compound is seldom seen in its principal parts, but may be in another person.
        let in_other_persons = |finite: &Self| {
            let others = [Person::I, Person::He, Person::They, Person::Those].into_iter();
            let others = others.map(|person| Self { person, ..finite.clone() }.spell());
            others.filter(|other| other != word).map(|other| counts.count(&other)).sum()
        };
        best_by(&|finite| finite.verb.attestation(counts)).or_else(|| best_by(&in_other_persons))
    }

    /// The readings of two words as the same verb in different tenses or persons, if they are.
    pub fn contrast(a: &str, b: &str) -> Option<(Self, Self)> {
        let others: Vec<Self> = Self::readings(b).collect();
        let pairs = Self::readings(a).flat_map(|a| {
            let same_verb = others.iter().filter(|b| b.verb == a.verb);
            same_verb.map(|b| (a.clone(), b.clone())).collect::<Vec<_>>()
        });
        let nearest = pairs.min_by_key(|(a, b)| (a.tense != b.tense, a.person != b.person))?;
        (nearest.0 != nearest.1).then_some(nearest)
    }

    /// The word, in its everyday form.
    pub fn spell(&self) -> String {
        let (stem, ending) = spellings(self.verb.class, self.tense, self.person).swap_remove(0);
        self.verb.form(stem, &ending)
    }

    /// The word in its everyday form, unless `other` shows a liking for the bookish கின்ற.
    pub fn spell_like(&self, other: &str) -> String {
        // வருகின்றன has no other form, so it shows no liking.
        let is_bookish = |word: &str| word.contains("கின்ற") && !word.ends_with("கின்றன");
        let alike = self.spellings().into_iter().find(|form| is_bookish(form) == is_bookish(other));
        alike.unwrap_or_else(|| self.spell())
    }

    /// The word in each of its forms, the everyday one first: வருகிறார்கள், வருகின்றனர்.
    pub fn spellings(&self) -> Vec<String> {
        let all = spellings(self.verb.class, self.tense, self.person).into_iter();
        all.map(|(stem, ending)| self.verb.form(stem, &ending)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SEEN: [&str; 12] =
        ["சென்று", "செல்ல", "ஓடி", "ஓட", "நடந்து", "நடக்க", "மேய்ந்து", "மேய", "போய்", "போக", "ஆகி", "ஆக"];

    fn recast(word: &str, tense: Tense, person: Person) -> String {
        Finite { tense, person, ..Finite::parse(word, &SEEN).unwrap() }.spell()
    }

    #[test]
    fn a_verb_takes_any_tense_and_person() {
        assert_eq!(recast("செல்வேன்", Tense::Past, Person::I), "சென்றேன்");
        assert_eq!(recast("மேய்கிறான்", Tense::Present, Person::It), "மேய்கிறது");
        assert_eq!(recast("போனார்கள்", Tense::Future, Person::She), "போவாள்");
        assert_eq!(recast("ஓடினர்", Tense::Perfect, Person::He), "ஓடியுள்ளான்");
        assert_eq!(recast("ஆனான்", Tense::Present, Person::We), "ஆகிறோம்");
    }

    #[test]
    fn the_neuter_has_stems_of_its_own() {
        assert_eq!(recast("ஓடினான்", Tense::Past, Person::It), "ஓடியது");
        assert_eq!(recast("ஓடினான்", Tense::Past, Person::Those), "ஓடின");
        assert_eq!(recast("நடந்தான்", Tense::Present, Person::Those), "நடக்கின்றன");
        assert_eq!(recast("நடந்தான்", Tense::Future, Person::It), "நடக்கும்");
    }

    #[test]
    fn the_emphatic_thaan_is_not_a_verb() {
        assert_eq!(Finite::parse("அதைத்தான்", &SEEN), None);
    }

    #[test]
    fn two_forms_of_one_verb_contrast_but_two_spellings_of_one_form_do_not() {
        let (a, b) = Finite::contrast("வந்தான்", "வந்தாள்").unwrap();
        assert_eq!((a.person, b.person), (Person::He, Person::She));
        assert_eq!(Finite::contrast("வந்தனர்", "வந்தார்கள்"), None);
        assert_eq!(Finite::contrast("வந்தான்", "சென்றாள்"), None);
    }
}
