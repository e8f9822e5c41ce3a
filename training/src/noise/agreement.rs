//! Verbs that do not agree with their subject.

use rand::Rng;
use rand::seq::{IndexedRandom, IteratorRandom};
use semmai_checker::Sentence;
use semmai_tamil::morphology::Finite;
use semmai_tamil::morphology::Person::{
    self, He, Honorific, I, It, She, They, Those, Thou, We, You,
};
use semmai_tamil::subjects::pronoun;

use super::subjects::Subject;
use super::{Pair, tense};
use crate::material::{Knowledge, Need, Specimen};

/// The share of plain clauses that are also given a word of time.
const WITH_A_TIME: f64 = 0.4;

/// How the pronouns begin in any case. A verb is often made to agree with one that is no subject.
#[rustfmt::skip]
const DISTRACTIONS: [(Person, &[&str]); 8] = [
    (I, &["நான்", "என்னை", "என்னிட", "எனக்"]),
    (We, &["நாம்", "நாங்கள", "நம்மை", "நம்மிட", "நமக்", "எங்கள"]),
    (Thou, &["உன்ன", "உனக்"]),
    (You, &["நீங்கள", "உங்கள"]),
    (He, &["அவன", "இவன"]),
    (She, &["அவள", "இவள"]),
    (They, &["அவர்கள", "இவர்கள"]),
    (Honorific, &["அவர", "இவர"]),
];

/// A corpus sentence with the wrong ending on one verb.
pub(super) fn mined(
    specimen: &Specimen,
    knowledge: &Knowledge,
    rng: &mut impl Rng,
) -> Option<Pair> {
    let pair = Pair::new(specimen.text.to_owned(), knowledge);
    let clause = specimen.clauses.choose(rng)?;
    let has_pronoun = pronoun(pair.clean.word(clause.subject)?).is_some();
    // Otherwise a word of time would be a sign that the person is right.
    let timed = (specimen.meets(Need::Frame) && rng.random_bool(WITH_A_TIME))
        .then(|| tense::fitting(specimen, knowledge, rng));
    let (pair, at) = timed.flatten().unwrap_or((pair, clause.verb));
    let verb = Finite::parse(pair.clean.word(at)?, &knowledge.lexicon)?;
    // A named person may be spoken of with respect or without.
    let right: &[Person] = match verb.person {
        _ if has_pronoun => &[],
        He | She | They => &[Honorific],
        Honorific => &[They],
        _ => &[],
    };
    disagree(pair, at, &verb, right, rng)
}

/// A corpus sentence with a new subject in place of its pronoun, and a verb that does not fit it.
pub(super) fn template(
    frame: &Specimen,
    knowledge: &Knowledge,
    rng: &mut impl Rng,
) -> Option<Pair> {
    let mut sentence = Sentence::read(frame.text);
    let clause = frame.clauses.first()?;
    let verb = Finite::parse(sentence.word(clause.verb)?, &knowledge.lexicon)?;
    // After a name, அவர்கள் is a title and no subject.
    let is_title = clause.subject.checked_sub(1).and_then(|at| sentence.word(at)).is_some()
        && verb.person == They;
    if pronoun(sentence.word(clause.subject)?).is_none() || verb.person.is_neuter() || is_title {
        return mined(frame, knowledge, rng);
    }

    let Subject { words, persons } = (0..4).find_map(|_| Subject::draw(rng))?;
    let added = words.matches(' ').count();
    let verb = Finite { person: persons[0], ..verb };
    sentence.items[clause.subject].text = words;
    sentence.items[clause.verb].text = verb.spell();
    let pair = Pair::new(sentence.write(frame.text), knowledge);
    let at = Some(clause.verb + added).filter(|&at| pair.clean.word(at) == Some(&verb.spell()))?;
    disagree(pair, at, &verb, &persons, rng)
}

/// Gives the verb at `at` a person that is neither its own nor another `right` one.
fn disagree(
    mut pair: Pair,
    at: usize,
    verb: &Finite,
    right: &[Person],
    rng: &mut impl Rng,
) -> Option<Pair> {
    let spelt = |person| Finite { person, ..verb.clone() };
    let is_wrong =
        |person: &Person| !right.contains(person) && spelt(*person).spell() != verb.spell();
    let distracting = pair.clean.words().filter_map(|(_, word)| {
        let mut persons = DISTRACTIONS.iter();
        persons.find(|(_, starts)| starts.iter().any(|start| word.starts_with(start)))
    });
    let distracted = distracting.map(|&(person, _)| person).filter(is_wrong).choose(rng);
    let any = Person::ALL.into_iter().filter(is_wrong).collect::<Vec<_>>();
    // Most mistakes are in gender or number alone.
    let weight = |person: &Person| match (verb.person, *person) {
        (He, She) | (She, He) => 4,
        (right, wrong) if right.rank() == wrong.rank() => 2,
        _ => 1,
    };
    let any = *any.choose_weighted(rng, weight).ok()?;
    let wrong = spelt(distracted.filter(|_| rng.random()).unwrap_or(any));

    // The correction is the everyday form, unless the mistake was written with the bookish கின்ற.
    let bookish =
        pair.clean.word(at)?.contains("கின்ற") && verb.person != Those && wrong.person != Those;
    let form = |verb: &Finite, rare_ending: bool| {
        let forms = verb.spellings().into_iter().filter(|form| form.contains("கின்ற") == bookish);
        let mut forms = forms.take(if rare_ending { 2 } else { 1 });
        forms.by_ref().last().unwrap_or_else(|| verb.spell())
    };
    pair.noisy.items[at].text = form(&wrong, rng.random_bool(0.25) || verb.person == It);
    pair.clean.items[at].text = form(verb, false);
    Some(pair)
}
