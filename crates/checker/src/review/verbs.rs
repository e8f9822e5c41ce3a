//! Agreement and tense. The rewriter gives odds for each form of a verb, and the words of the
//! clause bear witness for that form or for the one that was written.

use semmai_tamil::morphology::{Finite, Person, Tense};
use semmai_tamil::subjects::is_impersonal;
use semmai_tamil::{Counts, time};

use super::Review;
use super::subjects::Case;
use crate::calibration::{Evidence, Source, flag, magnitude};
use crate::clause::{self, Member};
use crate::rewriter::Opinion;
use crate::speller::{Key, Plausibility};
use crate::{Edit, Rule};

/// A person that the rewriter gives worse log-odds than this is not looked into.
const FAR_FETCHED: f32 = -11.0;
/// Against a plain subject or a word of time, the rewriter's doubts count for no more than this.
const UNHEEDED: f32 = -1.5;

impl Review<'_> {
    /// For each item of the sentence as it now stands that ends a clause, its other forms.
    pub(super) fn find_verbs(&self) -> Vec<Vec<String>> {
        let mut forms = vec![Vec::new(); self.sentence.items.len()];
        for (at, verb) in clause::verbs(&self.sentence, self.lexicon) {
            let word = &self.sentence.items[at].text;
            let persons = Person::ALL.into_iter().filter(|&person| person != verb.person);
            let persons = persons.map(|person| Finite { person, ..verb.clone() }.spell_like(word));
            let tenses = (at.saturating_sub(clause::REACH)..at).filter_map(|at| self.time_at(at));
            let tenses = tenses.filter_map(|tense| self.in_tense(word, &verb, tense));
            forms[at].extend(persons.chain(tenses));
            forms[at].sort();
            forms[at].dedup();
        }
        forms
    }

    /// One tense can hide a verb's class, so of the forms that `word` might have, the likeliest.
    fn in_tense(&self, word: &str, verb: &Finite, tense: Tense) -> Option<String> {
        let readings = Finite::readings(word).filter(|other| other.person == verb.person);
        let scored = readings.map(|other| {
            let form = Finite { tense, ..other.clone() }.spell();
            let plausibility = Plausibility::of(&form, self.lexicon).total();
            (3.0 * magnitude(other.verb.attestation(self.lexicon)) + plausibility, form)
        });
        scored.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, form)| form)
    }

    /// The changes of person or tense to the word at `at`, the likeliest first.
    pub(super) fn verb_edits(&self, at: usize, opinion: &Opinion, quoted: &[bool]) -> Vec<Edit> {
        let word = &self.sentence.items[at].text;
        let forms =
            self.verbs[at].iter().filter(|form| **form != opinion.word).chain([&opinion.word]);
        let contrasts: Vec<_> = (forms.filter(|form| *form != word))
            .filter_map(|form| Some((form, opinion.odds_for(form)?, Finite::contrast(word, form)?)))
            .filter(|(_, odds, (old, new))| *odds > FAR_FETCHED || old.tense != new.tense)
            .filter(|(_, _, (old, _))| !is_impersonal(old))
            .collect();
        if contrasts.is_empty() {
            return Vec::new();
        }

        let ends = |at: usize| !self.verbs[at].is_empty();
        let members = clause::members(&self.sentence, at, ends, quoted, self.lexicon);
        let edit = |(form, odds, (old, new)): (&String, f32, (Finite, Finite))| {
            let rule = Rule::of_verbs(&old, &new);
            let (source, witnesses) = if rule == Rule::Tense {
                (Source::Tense, self.times(&members, old.tense, new.tense)?)
            } else {
                let (members, lexicon) = (&members, self.lexicon);
                let case = Case { members, old: old.person, new: new.person, lexicon };
                let (source, mut signals) = case.weigh().filter(|_| old.tense == new.tense)?;
                // A plain subject decides, however rare the form that it calls for.
                if source != Source::PlainSubject {
                    signals.extend(self.usage(at, form));
                }
                (source, signals)
            };
            let is_plain = matches!(source, Source::Tense | Source::PlainSubject);
            let odds = if is_plain { odds.max(UNHEEDED) } else { odds };
            let signals = [&[flag(*form == opinion.word), odds.max(0.0)][..], &witnesses].concat();
            Some(self.edit(form, rule, Evidence::new(source, odds, &signals)))
        };
        let mut edits: Vec<Edit> = contrasts.into_iter().filter_map(edit).collect();
        edits.sort_by(|a, b| b.confidence.total_cmp(&a.confidence));
        edits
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
        let before = self.sentence.word(member.at.wrapping_sub(1));
        let may_be_object = member.word == "நாளை" && !time::is_tomorrow_after(before);
        let signals = [may_be_object, old == Tense::Present, new == Tense::Past];
        // ஆன is "that became" as well as an adjective's ending, and then the time is its own.
        let has_become = members.iter().any(|it| it.at > member.at && it.word.ends_with("ான"));
        (tense == new && clashes && !member.is_claimed && !has_become)
            .then(|| signals.map(flag).to_vec())
    }

    fn time_at(&self, at: usize) -> Option<Tense> {
        let words: Vec<&str> = (at..at + 3).map_while(|at| self.sentence.word(at)).collect();
        time::tense_of(&words)
    }
}
