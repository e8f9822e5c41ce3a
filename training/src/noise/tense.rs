//! Verbs whose tense does not fit a word of time.

use rand::Rng;
use rand::seq::IndexedRandom;
use semmai_checker::Sentence;
use semmai_tamil::morphology::Tense::{self, Future, Past, Perfect, Present};
use semmai_tamil::morphology::{Finite, is_relative_participle};
use semmai_tamil::subjects::pronoun;

use super::Pair;
use crate::material::{Knowledge, Specimen};

const UNITS: &[&str] =
    &["வாரம்", "மாதம்", "ஆண்டு", "வருடம்", "ஞாயிறு", "திங்கள்கிழமை", "வெள்ளிக்கிழமை", "முறை"];
const HOURS: &[&str] =
    &["", "", "", "", "காலை", "மாலை", "இரவு", "மதியம்", "காலையில்", "மாலையில்", "அதிகாலையில்"];
const NUMBERS: &[&str] = &["இரண்டு", "மூன்று", "நான்கு", "ஐந்து", "பத்து", "சில", "பல"];
const SPANS_AGO: &[&str] = &["நாட்களுக்கு", "வாரங்களுக்கு", "மாதங்களுக்கு", "ஆண்டுகளுக்கு", "வருடங்களுக்கு"];
const SPANS_AHEAD: &[&str] = &["நாட்களில்", "வாரங்களில்", "மாதங்களில்", "ஆண்டுகளில்", "நிமிடங்களில்"];

/// A way to name a time: one choice from each list, in order.
type Phrase = &'static [&'static [&'static str]];

/// Times, with the tenses that fit them and those that do not. A correction chooses the first.
#[rustfmt::skip]
const TIMES: [(&[Tense], &[Tense], &[Phrase]); 3] = [
    (&[Past, Perfect], &[Future, Present], &[
        &[&["நேற்று"], HOURS],
        &[&["நேற்று", "நேற்றிரவு", "முந்தாநாள்", "நேற்று முன்தினம்", "நேற்றைக்கு"]],
        &[&["கடந்த", "சென்ற", "போன"], UNITS],
        &[NUMBERS, SPANS_AGO, &["முன்பு", "முன்", "முன்னர்"]],
    ]),
    (&[Future, Present], &[Past], &[
        &[&["நாளை"], HOURS],
        &[&["நாளை", "நாளைக்கு", "நாளை மறுநாள்", "இனிமேல்", "எதிர்காலத்தில்", "வருங்காலத்தில்"]],
        &[&["அடுத்த", "அடுத்த", "வரும்", "வருகிற"], UNITS],
        &[&["இன்னும்"], NUMBERS, SPANS_AHEAD],
    ]),
    // These look like the others, but go with any tense.
    (&[Present, Past, Future], &[], &[
        &[&["நேற்று முதல்", "நேற்றிலிருந்து", "நேற்றைய செய்தியால்", "நாளைய தேர்வுக்காக", "இன்று"]],
        &[&["கடந்த", "போன"], &["வாரம்", "மாதம்", "ஆண்டு"], &["முதல்"]],
        &[&["அடுத்த"], &["வாரப் போட்டிக்காக", "மாத விழாவுக்காக", "நாள்"]],
    ]),
];

/// Any of these in a sentence would quarrel with a new word of time.
const OWN_TIMES: [&str; 14] = [
    "நேற்",
    "நாளை",
    "இன்று",
    "இன்றை",
    "அன்று",
    "இப்போ",
    "இப்பொ",
    "அப்போ",
    "அப்பொ",
    "எப்போ",
    "இனி",
    "முன்",
    "தினமும்",
    "மறுநாள்",
];

/// A corpus sentence with a word of time, and its verb in a tense that does not fit.
pub(super) fn mismatched(
    frame: &Specimen,
    knowledge: &Knowledge,
    rng: &mut impl Rng,
) -> Option<Pair> {
    let timed = Timed::new(frame, knowledge)?;
    // Before a relative participle, the time would belong to that.
    if timed.participle.is_some_and(|at| at < timed.verb_at.min(5)) {
        return fitting(frame, knowledge, rng).map(|(pair, _)| pair);
    }
    let (right, wrong, phrases) = TIMES[..2].choose(rng)?;
    let (mut pair, at) = timed.with(phrases, right[0], rng)?;
    pair.noisy.items[at].text = Finite { tense: *wrong.choose(rng)?, ..timed.verb }.spell();
    Some(pair)
}

/// A corpus sentence with a word of time that leaves it right, and where its verb is.
pub(super) fn fitting(
    frame: &Specimen,
    knowledge: &Knowledge,
    rng: &mut impl Rng,
) -> Option<(Pair, usize)> {
    let timed = Timed::new(frame, knowledge)?;
    let (phrases, tense) = if let Some(at) = timed.participle.filter(|&at| at < 4) {
        // நேற்று வந்த கடிதத்தை நாளை படிப்பேன்: the main verb is free.
        let participle = timed.sentence.word(at)?;
        let is_past = !["ும்", "கிற", "கின்ற"].iter().any(|ending| participle.ends_with(ending));
        (TIMES[usize::from(!is_past)].2, *[Past, Present, Future].choose(rng)?)
    } else {
        let (right, _, phrases) = TIMES.choose(rng)?;
        (*phrases, if rng.random() { right[0] } else { *right.choose(rng)? })
    };
    timed.with(phrases, tense, rng)
}

/// A sentence that can be given a time.
struct Timed<'a> {
    text: &'a str,
    knowledge: &'a Knowledge,
    sentence: Sentence,
    verb: Finite,
    verb_at: usize,
    /// Where its first relative participle is.
    participle: Option<usize>,
}

impl<'a> Timed<'a> {
    fn new(frame: &'a Specimen, knowledge: &'a Knowledge) -> Option<Self> {
        let sentence = Sentence::read(frame.text);
        let verb_at = frame.clauses.first()?.verb;
        let verb = Finite::parse(sentence.word(verb_at)?, &knowledge.lexicon)?;
        let participle = sentence
            .words()
            .find(|&(at, word)| at < verb_at && is_relative_participle(word, &knowledge.lexicon))
            .map(|(at, _)| at);
        let has_time =
            sentence.words().any(|(_, word)| OWN_TIMES.iter().any(|t| word.starts_with(t)));
        (!has_time).then_some(Self {
            text: frame.text,
            knowledge,
            sentence,
            verb,
            verb_at,
            participle,
        })
    }

    /// The sentence with one of `phrases` and its verb in `tense`, and where that verb now is.
    fn with(&self, phrases: &[Phrase], tense: Tense, rng: &mut impl Rng) -> Option<(Pair, usize)> {
        let choices =
            phrases.choose(rng)?.iter().filter_map(|choices| choices.choose(rng).copied());
        let time = choices.collect::<Vec<_>>().join(" ").trim().to_owned();
        let mut sentence = self.sentence.clone();
        sentence.items[self.verb_at].text = Finite { tense, ..self.verb.clone() }.spell();
        let first = &mut sentence.items[0].text;
        let subject_first = pronoun(first).is_some() && rng.random();
        *first = if subject_first { format!("{first} {time}") } else { format!("{time} {first}") };
        let pair = Pair::new(sentence.write(self.text), self.knowledge);
        // There is no room for a time before a first item that is no word.
        let at = self.verb_at + time.split(' ').count();
        (pair.clean.word(at)? == sentence.items[self.verb_at].text).then_some((pair, at))
    }
}
