//! Spoken Tamil, and how it is written in formal prose.

use crate::Counts;
use crate::letters::letters;

/// Spoken words that no rule of sound explains.
const WORDS: &[(&str, &str)] = &[
    ("அப்போ", "அப்போது"),
    ("இப்போ", "இப்போது"),
    ("எப்போ", "எப்போது"),
    ("இப்ப", "இப்போது"),
    ("அவங்க", "அவர்கள்"),
    ("இவங்க", "இவர்கள்"),
    ("இங்க", "இங்கே"),
    ("அங்க", "அங்கே"),
    ("இல்ல", "இல்லை"),
    ("இன்னிக்கு", "இன்றைக்கு"),
    ("இன்னைக்கு", "இன்றைக்கு"),
    ("அன்னிக்கு", "அன்றைக்கு"),
    ("நேத்து", "நேற்று"),
    ("ஒண்ணு", "ஒன்று"),
    ("ஒண்ணும்", "ஒன்றும்"),
    ("ரெண்டு", "இரண்டு"),
    ("மூணு", "மூன்று"),
    ("தண்ணி", "தண்ணீர்"),
    ("ரொம்ப", "மிகவும்"),
    ("வேணும்", "வேண்டும்"),
    ("வேணாம்", "வேண்டாம்"),
    ("இருக்கு", "இருக்கிறது"),
    ("போச்சு", "போயிற்று"),
    ("ஆச்சு", "ஆயிற்று"),
    ("ஆனா", "ஆனால்"),
];

/// Spoken endings beside written ones.
#[rustfmt::skip]
const ENDINGS: &[(&str, &str)] = &[
    ("ாங்க", "ார்கள்"), // போனாங்க
    ("ீங்க", "ீர்கள்"), // வந்தீங்க
    ("ங்க", "ங்கள்"),   // நீங்க, சொல்லுங்க
    ("ாரு", "ார்"),     // வந்தாரு
    ("ாம", "ாமல்"),     // இல்லாம
    ("ால", "ால்"),      // அதனால
    ("ுல", "ில்"),      // வீட்டுல
    ("ில", "ில்"),      // கடையில
    ("ணும்", " வேண்டும்"), // போகணும்
    ("க்குது", "க்கிறது"), // நடக்குது
    ("ுது", "ுகிறது"),   // ஓடுது
    ("ுச்சு", "து"),      // வந்துச்சு
];

/// Spoken sounds beside written ones, within a verb.
#[rustfmt::skip]
const SOUNDS: &[(&str, &str)] = &[
    ("ிச்ச", "ித்த"),        // படிச்சேன்
    ("ைச்ச", "ைத்த"),        // வைச்சான்
    ("ஞ்ச", "ந்த"),          // தெரிஞ்சது
    ("க்குற", "க்கிற"),      // படிக்குறான்
    ("க்கற", "க்கிற"),       // படிக்கறான்
    ("ுற", "ுகிற"),          // ஓடுறான்
    ("ோற", "ோகிற"),         // போறேன்
    ("ர்ற", "ருகிற"),        // வர்றேன்
    ("்ற", "்கிற"),          // செய்றேன்
    ("ுட்ட", "ுவிட்ட"),      // வந்துட்டேன்
    ("ிட்ட", "ிவிட்ட"),      // ஓடிட்டான்
];

/// The written form of `word`, if it is a spoken one.
///
/// A rule of sound is believed only if the corpus has its result more often than the word itself.
pub fn written_form(word: &str, counts: &impl Counts) -> Option<String> {
    if let Some(&(_, written)) = WORDS.iter().find(|&&(spoken, _)| spoken == word) {
        return Some(written.to_owned());
    }
    let endings = ENDINGS
        .iter()
        .filter_map(|(spoken, written)| Some([word.strip_suffix(spoken)?, written].concat()));
    let mut forms: Vec<String> = endings.chain([word.to_owned()]).collect();
    for form in forms.clone() {
        let sounds = SOUNDS
            .iter()
            .filter_map(|(spoken, written)| Some((form.rsplit_once(spoken)?, written)));
        forms.extend(sounds.map(|((before, after), written)| [before, written, after].concat()));
    }
    let count = |form: &str| form.split(' ').map(|word| counts.count(word)).min().unwrap_or(0);
    let best = forms.into_iter().max_by_key(|form| count(form))?;
    (letters(word).count() > 2 && count(&best) > 2 * counts.count(word)).then_some(best)
}

#[cfg(test)]
mod tests {
    use super::*;

    const SEEN: [&str; 5] = ["போனார்கள்", "படித்தார்கள்", "போக", "வேண்டும்", "தூங்க"];

    #[test]
    fn spoken_endings_and_sounds_have_written_forms() {
        assert_eq!(written_form("போனாங்க", &SEEN).unwrap(), "போனார்கள்");
        assert_eq!(written_form("படிச்சாங்க", &SEEN).unwrap(), "படித்தார்கள்");
        assert_eq!(written_form("போகணும்", &SEEN).unwrap(), "போக வேண்டும்");
    }

    #[test]
    fn a_written_word_that_ends_the_same_way_is_left() {
        assert_eq!(written_form("தூங்க", &SEEN), None);
    }
}
