//! Finds verbs whose subject is in sight, since only their endings can be right or wrong.

use rayon::prelude::*;
use rustc_hash::FxHashMap;
use semmai_checker::Sentence;
use semmai_checker::clause::verbs;
use semmai_tamil::Counts;
use semmai_tamil::morphology::{Finite, Form, Person, form_of};
use semmai_tamil::subjects::pronoun;

use crate::corpus::{Corpus, Split};

/// Endings that show what a noun is, however rare it is.
const NOUN_ENDINGS: [(&str, Person); 3] =
    [("ர்கள்", Person::They), ("ர்", Person::Honorific), ("வன்", Person::He)];

const LONGEST_FRAME: usize = 16;

/// A verb and its subject, as indices of items.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clause {
    /// A pronoun, or a noun that usually takes such a verb.
    pub subject: usize,
    /// A finite verb.
    pub verb: usize,
}

/// The nouns that mostly stand before a verb of one person: சீதை, மழை, மக்கள்.
#[derive(Default)]
pub struct Subjects(FxHashMap<String, Person>);

impl Subjects {
    pub(super) fn of(corpus: &Corpus, counts: &(impl Counts + Sync)) -> Self {
        let texts: Vec<&str> = corpus.sentences(Split::Train).map(|(_, s)| &*s.text).collect();
        let sightings = texts.par_iter().flat_map_iter(|text| {
            let sentence = Sentence::read(text);
            let [(end, verb)] = &verbs(&sentence, counts)[..] else { return Vec::new() };
            let before = sentence.words().filter(|(at, _)| at < end);
            before.map(|(_, word)| (word.to_owned(), verb.person)).collect()
        });
        let mut tallies = FxHashMap::<_, [u32; Person::ALL.len()]>::default();
        for (word, person) in sightings.collect::<Vec<_>>() {
            tallies.entry(word).or_default()[person as usize] += 1;
        }
        let subject = |(word, tally): (String, [u32; Person::ALL.len()])| {
            let usual = Person::ALL.into_iter().max_by_key(|&person| tally[person as usize])?;
            let often = tally[usual as usize];
            let mostly = often >= 2 && often * 2 >= tally.iter().sum() && usual.rank() == 3;
            (mostly && form_of(&word, counts) == Form::Noun).then_some((word, usual))
        };
        Self(tallies.into_par_iter().filter_map(subject).collect())
    }

    /// Each verb of `sentence` that comes after a subject that it agrees with.
    pub fn clauses(&self, sentence: &Sentence, counts: &impl Counts) -> Vec<Clause> {
        let clause = |(verb, finite): (usize, Finite)| {
            let nearest = |person_of: &dyn Fn(&str) -> Option<Person>| {
                let mut before = sentence.words().rev().filter(|&(at, _)| at < verb);
                before.find(|(_, word)| person_of(word) == Some(finite.person))
            };
            let (subject, _) = nearest(&pronoun).or_else(|| nearest(&|word| self.person(word)))?;
            Some(Clause { subject, verb })
        };
        verbs(sentence, counts).into_iter().filter_map(clause).collect()
    }

    fn person(&self, noun: &str) -> Option<Person> {
        let by_ending = || NOUN_ENDINGS.iter().find(|(ending, _)| noun.ends_with(ending));
        self.0.get(noun).copied().or_else(|| by_ending().map(|&(_, person)| person))
    }
}

/// Whether a sentence is one short clause that ends in its verb, with nothing quoted.
pub(super) fn is_frame(sentence: &Sentence, clauses: &[Clause], counts: &impl Counts) -> bool {
    let [clause] = clauses else { return false };
    let plain = sentence.items[..clause.verb].iter().all(|item| item.is_word() || item.text == ",");
    let ends =
        (2..=LONGEST_FRAME).contains(&clause.verb) && sentence.items.len() <= clause.verb + 2;
    plain && ends && verbs(sentence, counts).len() == 1
}

#[cfg(test)]
mod tests {
    use super::*;

    fn clauses(text: &str) -> Vec<(usize, usize)> {
        let seen = ["வந்து", "வர", "சொல்லி", "சொல்ல"];
        let found = Subjects::default().clauses(&Sentence::read(text), &seen);
        found.into_iter().map(|clause| (clause.subject, clause.verb)).collect()
    }

    #[test]
    fn each_verb_is_paired_with_its_own_subject() {
        assert_eq!(clauses("அவள் நான் வருவேன் என்று சொன்னாள்."), [(1, 2), (0, 4)]);
    }

    #[test]
    fn a_noun_can_be_the_subject() {
        assert_eq!(clauses("மாணவர்கள் இன்று வந்தார்கள்."), [(0, 2)]);
    }

    #[test]
    fn a_verb_with_no_subject_in_sight_is_passed_over() {
        assert_eq!(clauses("இன்று இங்கே வந்தேன்."), []);
    }
}
