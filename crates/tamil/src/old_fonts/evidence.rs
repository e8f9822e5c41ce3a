//! Tells an old font from the text alone: only the right chart gives words that could be Tamil.

use super::OldFont;
use crate::letters::{CONSONANTS, Letter, is_tamil, is_vowel, letters};
use crate::script::is_possible;

/// More text than this would not change the answer.
const SAMPLE_BYTES: usize = 16 << 10;

/// Fewer letters than this could be chance.
const LEAST_LETTERS: usize = 10;

/// The share of words that must look like Tamil. The rest are English, initials and slips.
const LEAST_SOUND: f32 = 0.75;

impl OldFont {
    /// The font that `text` is evidently in. Lines that have Unicode Tamil are not asked.
    pub fn evident_in(text: &str) -> Option<Self> {
        let lines = text.split_inclusive(['\n', '\r']).filter(|line| !line.contains(is_tamil));
        let sample: String = lines.flat_map(str::chars).take(SAMPLE_BYTES).collect();
        let scores = Self::ALL.map(|font| Some((font, soundness(&font.convert(&sample))?)));
        // TAM reads all of TAB, so the earlier font wins a tie.
        let best = scores.into_iter().flatten().rev().max_by(|a, b| a.1.total_cmp(&b.1));
        best.filter(|&(_, score)| score >= LEAST_SOUND).map(|(font, _)| font)
    }
}

/// The share of the words with Tamil in them that could be Tamil words.
fn soundness(text: &str) -> Option<f32> {
    let (mut words, mut sound, mut all, mut inner_meys) = (0, 0, 0, 0);
    let is_gap = |c: char| !is_tamil(c) && !c.is_alphabetic();
    // TAM has க்ஷ and the Grantha meys on English letters, so they are no evidence.
    let text = text.replace("க்ஷ", "ஷ");
    let is_native_mey = |letter: &&Letter| letter.is_mey() && CONSONANTS.contains(&letter.base);
    for word in text.split(is_gap).filter(|word| word.contains(is_tamil)) {
        let spelt: Vec<Letter> = letters(word).collect();
        let is_sound = word.chars().all(is_tamil)
            && is_possible(word)
            && !spelt[0].is_mey()
            && !spelt[1..].iter().any(|letter| is_vowel(letter.base));
        words += 1;
        sound += usize::from(is_sound);
        all += spelt.len();
        inner_meys += spelt[..spelt.len() - 1].iter().filter(is_native_mey).count();
    }
    // About one Tamil letter in five is a mey inside its word. English and code give next to none.
    (all >= LEAST_LETTERS && inner_meys * 12 >= all).then(|| sound as f32 / words as f32)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sentence_gives_its_font_away() {
        let texts = [
            "ehd; gs;spf;Fr; nrd;Nwd;.",
            "¿¡ý ÀûÇ¢ìÌî ¦ºý§Èý. I went to school.",
            "ï£ù¢ ð÷¢÷¤è¢°ê¢ ªêù¢«øù¢. I went to school.",
            "ï£¡ ðœO‚°„ ªê¡«ø¡.",
        ];
        assert_eq!(texts.map(OldFont::evident_in), OldFont::ALL.map(Some));
    }

    #[test]
    fn other_languages_and_code_are_in_no_old_font() {
        for text in [
            "",
            "We went to school; the day was very warm, and everybody was lazy.",
            "However, every reviewer always saved several previous views.",
            "Où est le café? Déjà fermé, à côté de l'hôtel.",
            "for (int j = 0; j < k; j++) { a = f; y = z; g = t; }",
            "நான் பள்ளிக்குச் சென்றேன்.",
        ] {
            assert_eq!(OldFont::evident_in(text), None, "{text}");
        }
    }
}
