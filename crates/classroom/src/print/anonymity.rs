//! Finds students' names in a sentence, though the register may have them in English letters.

use semmai_tamil::letters::letters;
use semmai_tamil::morphology::analyse;
use semmai_tamil::script::normalise;
use semmai_tamil::{TokenKind, tokens};

/// Letters that are written for one another in names. Those that are not here come and go.
const SOUNDS: [(char, &str); 12] = [
    ('a', "aஅஆஐஔ"),
    ('e', "eஎஏ"),
    ('o', "oஒஓ"),
    ('k', "kgqக"),
    ('s', "scjxசஜஷஸஶ"),
    ('t', "tdடத"),
    ('p', "pbfப"),
    ('n', "nஙஞணநன"),
    ('m', "mம"),
    ('r', "rரற"),
    ('l', "lzலளழ"),
    ('v', "vwவ"),
];

/// A name of this many sounds is known with any ending.
const DISTINCT: usize = 4;

/// The sounds of each word in a class's names. It errs towards finding one, which costs a sentence.
pub struct Names(Vec<String>);

impl Names {
    pub fn of<'a>(names: impl IntoIterator<Item = &'a str>) -> Self {
        let words = names.into_iter().flat_map(|name| name.split([' ', '.', '-', ',']));
        // A shorter one is an initial.
        Self(
            words
                .filter(|word| word.chars().count() > 2)
                .map(sounds)
                .filter(|it| it.len() > 1)
                .collect(),
        )
    }

    pub fn are_in(&self, sentence: &str) -> bool {
        tokens(sentence).iter().any(|token| {
            let word = normalise(&sentence[token.span]);
            let heard = sounds(&word);
            let is_name = |name: &String| {
                *name == heard || (name.len() >= DISTINCT && heard.starts_with(name))
            };
            match token.kind {
                // An initial, an address, or a name in English letters.
                TokenKind::Foreign => true,
                TokenKind::Word => {
                    word.starts_with("பெயர்")
                        || self.0.iter().any(is_name)
                        || analyse(&word)
                            .iter()
                            .any(|found| self.0.contains(&sounds(&found.headword())))
                }
                TokenKind::Number | TokenKind::Mark => false,
            }
        })
    }
}

/// What is the same in மீனா, Meena and Mina.
fn sounds(word: &str) -> String {
    let word = word.to_lowercase().replace("ee", "i").replace("oo", "u");
    let spelt = letters(&word).flat_map(|letter| [Some(letter.base), letter.vowel()]).flatten();
    let sound = |c| SOUNDS.iter().find(|(_, all)| all.contains(c)).map(|&(sound, _)| sound);
    let mut sounds: Vec<_> = spelt.filter_map(sound).collect();
    sounds.dedup();
    sounds.into_iter().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_found_in_either_script_and_with_an_ending() {
        let students = ["Kavya R", "Karthik", "Meena", "Priya", "அருண்"];
        let names = Names::of(students);
        for name in ["காவ்யா", "காவியாவுக்கு", "கார்த்திக்கை", "மீனாவிடம்", "பிரியா", "அருணுக்கு", "Ravi"]
        {
            assert!(names.are_in(&format!("நேற்று {name} வந்தாள்.")), "{name}");
        }
        assert!(names.are_in("என் பெயர் கண்மணி."));
        assert!(!names.are_in("எங்கள் ஊரில் ஒரு பழைய நூலகம் இருக்கிறது."));
    }
}
