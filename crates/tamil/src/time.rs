//! Words that say when something happens, and so which tense its verb takes.

use crate::letters::is_consonant;
use crate::morphology::Tense::{self, Future, Past};

#[rustfmt::skip]
const DAYS: [(Tense, &[&str]); 2] = [
    (Past, &["நேற்று", "நேற்றே", "நேற்றுதான்", "நேற்றிரவு", "நேற்றைக்கு", "முந்தாநாள்", "முந்தாநேற்று"]),
    (Future, &["நாளை", "நாளைக்கு", "நாளையே", "நாளைதான்", "நாளைக்கே", "எதிர்காலத்தில்", "வருங்காலத்தில்"]),
];

/// What puts a unit of time in the past or the future. அடுத்த does not, since a story has a next day.
const BEFORE_A_UNIT: [(Tense, &[&str]); 2] =
    [(Past, &["கடந்த", "சென்ற", "போன"]), (Future, &["வரும்", "வருகிற", "எதிர்வரும்"])];
const AGO: [&str; 3] = ["முன்", "முன்பு", "முன்னர்"];

/// How the units of time begin.
#[rustfmt::skip]
const UNITS: &[&str] = &[
    "நாள்", "நாட்க", "வார", "மாத", "ஆண்ட", "வருட", "நூற்றாண்ட", "நிமிட", "முறை", "கோடை",
    "ஞாயி", "திங்க", "செவ்வாய்", "புதன்", "வியாழ", "வெள்ளிக்கிழ", "சனி",
];

/// Whether `word` is a time, which with no case ending is far more often an adverb than a subject.
pub fn is_time(word: &str) -> bool {
    const OTHERS: [&str; 8] = ["இன்று", "அன்று", "நேரம்", "காலம்", "தினம்", "காலை", "மாலை", "இரவு"];
    let is_day = DAYS.iter().any(|(_, words)| words.contains(&word));
    is_day || OTHERS.contains(&word) || is_unit(word)
}

/// Whether நாளை is "tomorrow" after this word. After one that describes it, it is "the day" as an object.
pub fn is_tomorrow_after(word: Option<&str>) -> bool {
    let describes = |word: &str| {
        let is_adjective = word.ends_with(is_consonant) && !word.ends_with("ாக");
        is_adjective
            || ["ின்", "கும்", "ரும்", "சி", "ஒரு", "முதல்"].iter().any(|end| word.ends_with(end))
    };
    !word.is_some_and(describes)
}

fn is_unit(word: &str) -> bool {
    UNITS.iter().any(|unit| word.starts_with(unit))
}

/// The tense that the first of `words` calls for, with the help of those after it.
///
/// ```
/// use semmai_tamil::{morphology::Tense, time::tense_of};
/// assert_eq!(tense_of(&["கடந்த", "வாரம்"]), Some(Tense::Past));
/// assert_eq!(tense_of(&["கடந்த", "வாரம்", "முதல்"]), None);
/// assert_eq!(tense_of(&["சென்ற", "பேருந்து"]), None);
/// ```
pub fn tense_of(words: &[&str]) -> Option<Tense> {
    let listed = |table: &[(Tense, &[&str])], word| {
        table.iter().find(|(_, words)| words.contains(word)).map(|&(tense, _)| tense)
    };
    // A time that only began then goes with any tense, as does one that is a noun's possessor.
    let is_stretch = |word: &&str| {
        ["முதல்", "ருந்து", "ருந்தே", "ாக", "வரை", "ைவிட", "ின்"].iter().any(|end| word.ends_with(end))
    };
    let tense = match words {
        [unit, ago, ..] if is_unit(unit) && unit.ends_with("க்கு") && AGO.contains(ago) => {
            Some(Past)
        }
        [first, unit, ..] if is_unit(unit) => listed(&BEFORE_A_UNIT, first),
        [first, ..] => listed(&DAYS, first),
        [] => None,
    };
    let length = if listed(&DAYS, words.first()?).is_some() { 2 } else { 3 };
    tense.filter(|_| !words.iter().take(length).any(is_stretch))
}
