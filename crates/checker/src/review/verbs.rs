//! Agreement and tense. The rewriter gives odds for each form of a verb, and the words of the
//! clause bear witness for that form or for the one that was written.

use semmai_tamil::morphology::{Finite, Person, Tense};
use semmai_tamil::subjects::{persons_of, pronoun};
use semmai_tamil::{Counts, time};

use super::Review;
use crate::calibration::{Evidence, Source, flag, magnitude};
use crate::clause::{self, Member};
use crate::rewriter::Opinion;
use crate::speller::Key;
use crate::{Edit, Rule};

/// A person that the rewriter gives worse log-odds than this is not looked into.
const FAR_FETCHED: f32 = -9.0;

/// A verb that ends a clause, and the other forms that it could take.
pub(super) struct Verb {
    pub at: usize,
    pub forms: Vec<String>,
}

impl Review<'_> {
    /// The verbs of the sentence as it now stands.
    pub(super) fn find_verbs(&self) -> Vec<Verb> {
        let verb = |(at, verb): (usize, Finite)| {
            let persons = Person::ALL.map(|person| Finite { person, ..verb.clone() });
            let tenses = (0..at).filter_map(|at| self.time_at(at));
            let tenses = tenses.map(|tense| Finite { tense, ..verb.clone() });
            let word = &self.sentence.items[at].text;
            let others = persons.into_iter().chain(tenses).filter(|other| *other != verb);
            let mut forms: Vec<String> = others.map(|other| other.spell_like(word)).collect();
            forms.sort();
            forms.dedup();
            Verb { at, forms }
        };
        clause::verbs(&self.sentence, self.lexicon).into_iter().map(verb).collect()
    }

    /// The changes of person or tense to the word at `at`, the likeliest first.
    pub(super) fn verb_edits(&self, at: usize, opinion: &Opinion) -> Vec<Edit> {
        let word = &self.sentence.items[at].text;
        let forms = self.verbs.iter().filter(|verb| verb.at == at).flat_map(|verb| &verb.forms);
        let forms = forms.filter(|form| **form != opinion.word).chain([&opinion.word]);
        let contrasts: Vec<_> = (forms.filter(|form| *form != word))
            .filter_map(|form| Some((form, opinion.odds_for(form)?, Finite::contrast(word, form)?)))
            .filter(|(_, odds, (old, new))| *odds > FAR_FETCHED || old.tense != new.tense)
            .collect();
        if contrasts.is_empty() {
            return Vec::new();
        }

        let ends: Vec<usize> = self.verbs.iter().map(|verb| verb.at).collect();
        let members = clause::members(&self.sentence, at, &ends, self.lexicon);
        let edit = |(form, odds, (old, new)): (&String, f32, (Finite, Finite))| {
            let rule = Rule::of_verbs(&old, &new);
            let (source, witnesses) = if rule == Rule::Tense {
                (Source::Tense, self.times(&members, old.tense, new.tense)?)
            } else {
                let subjects = self.subjects(&members, old.person, new.person);
                let usage = self.usage(at, form);
                (old.tense == new.tense)
                    .then_some((Source::Agreement, [subjects, usage].concat()))?
            };
            let signals = [&[flag(*form == opinion.word), odds.max(0.0)][..], &witnesses].concat();
            Some(self.edit(form, rule, Evidence::new(source, odds, &signals)))
        };
        let mut edits: Vec<Edit> = contrasts.into_iter().filter_map(edit).collect();
        edits.sort_by(|a, b| b.confidence.total_cmp(&a.confidence));
        edits
    }

    /// What the possible subjects say of a change from the `old` person to the `new`.
    fn subjects(&self, members: &[Member], old: Person, new: Person) -> Vec<f32> {
        let takes = |word: &str, person| persons_of(word).contains(&person);
        let prefers = |word: &str| persons_of(word).first() == Some(&new) && !takes(word, old);
        let any = |test: &dyn Fn(&Member) -> bool| flag(members.iter().any(test));
        // A thing is as often the object, since only a person must take the accusative.
        let (human, thing) = (flag(!new.is_neuter()), flag(new.is_neuter()));
        let is_human = |word: &str| persons_of(word).first().is_some_and(|it| !it.is_neuter());
        let nearest = members.iter().find(|member| is_human(member.word));
        let is_joined = members.iter().filter(|member| member.word.ends_with("ும்")).count() > 1;
        let elsewhere = self.sentence.words().any(|(_, word)| takes(word, old) && is_human(word));

        let unclaimed = any(&|it| !it.is_claimed && prefers(it.word));
        let affinity = |member: &Member| self.lexicon.affinity(member.word, old, new);
        vec![
            any(&|it| !it.is_claimed && pronoun(it.word) == Some(new)) * human,
            unclaimed * human,
            unclaimed * thing,
            any(&|it| prefers(it.word)) * human,
            flag(nearest.is_some_and(|it| prefers(it.word))),
            any(&|it| !it.is_claimed && takes(it.word, old)) * flag(!old.is_neuter()),
            any(&|it| takes(it.word, old)) * flag(old.is_neuter()),
            flag(elsewhere || (is_joined && old.is_plural())),
            members.iter().filter(|it| !it.is_claimed).map(affinity).sum::<f32>() / 2.0,
            // "I" and "you" often go unsaid, and anyone may be spoken of with respect.
            flag(old.rank() < 3),
            flag(old == Person::Honorific || old == Person::They) * human * flag(new.rank() == 3),
            flag(old.is_neuter()),
            thing,
        ]
    }

    /// How much commoner `form` is than the word at `at`: alone, and after the word before it.
    fn usage(&self, at: usize, form: &str) -> Vec<f32> {
        let before = self.sentence.word(at.wrapping_sub(1)).unwrap_or_default();
        let counts = |word| [self.lexicon.count(word), self.lexicon.get(Key::Pair(before, word))];
        let (new, old) = (counts(form), counts(&self.sentence.items[at].text));
        new.into_iter().zip(old).map(|(new, old)| magnitude(new) - magnitude(old)).collect()
    }

    /// What the words of time say of a change of tense, if the nearest calls for it.
    fn times(&self, members: &[Member], old: Tense, new: Tense) -> Option<Vec<f32>> {
        let (member, tense) = members.iter().find_map(|it| Some((it, self.time_at(it.at)?)))?;
        // The present can stand for the future: நாளை வருகிறேன்.
        let clashes = if tense == Tense::Past { old != Tense::Perfect } else { old == Tense::Past };
        // நாளை is also "the day" as an object, and then something describes it.
        let before = self.sentence.word(member.at.wrapping_sub(1));
        let may_be_object = member.word == "நாளை" && before.is_some_and(|it| pronoun(it).is_none());
        let signals = [member.is_claimed, may_be_object, old == Tense::Present, new == Tense::Past];
        (tense == new && clashes).then(|| signals.map(flag).to_vec())
    }

    fn time_at(&self, at: usize) -> Option<Tense> {
        let words: Vec<&str> = (at..at + 3).map_while(|at| self.sentence.word(at)).collect();
        time::tense_of(&words)
    }
}
