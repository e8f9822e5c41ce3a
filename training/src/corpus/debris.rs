//! Drops sentences that would teach mistakes, judged by how the corpus itself spells.
//!
//! Scanned books break words at line ends (மாற்றங் கள்), and verse and old prose break them by
//! sound (வேண்டு மென்று). A model that saw these as right would learn to leave them alone.

use rayon::prelude::*;
use rustc_hash::FxHashMap;
use semmai_tamil::letters::{Letter, PULLI, is_tamil, last_letter, letters};
use semmai_tamil::sandhi;
use xxhash_rust::xxh3::xxh3_64;

use super::cleaning::Passage;

/// A passage with more flawed sentences than this is verse or a bad scan, and flawed unseen too.
const FLAWED_SHARE: f32 = 0.4;

/// Where this share of sentences ends in a stop, the rest are verse, headings and torn paragraphs.
const STOPPED_SHARE: f32 = 0.7;

/// Fewer sentences than this say nothing about their passage.
const SAMPLE: usize = 20;

/// A word seen this often is not half of another.
const ESTABLISHED: u32 = 300;

/// ம் becomes the nasal of a following hard consonant only within a word, in today's prose.
const NASAL_PAIRS: [(&str, char); 3] = [("ங்", 'க'), ("ஞ்", 'ச'), ("ந்", 'த')];

/// Beginnings that only the torn end of a word has.
const TORN_STARTS: [&str; 9] = ["ள", "ற", "கின்ற", "கிறத", "கிறா", "கிறீர்", "கிறே", "கிறோ", "களுக்க"];

/// Endings that are not words.
const TORN_ENDINGS: [&str; 8] = ["கள்", "களில்", "களின்", "களும்", "களால்", "களைக்", "களையும்", "லாம்"];

pub(super) fn sweep(sources: &mut [Vec<Passage>]) {
    let counts = WordCounts::of(sources);
    sources.par_iter_mut().flatten().for_each(|Passage { sentences, .. }| {
        let all = sentences.len();
        let exceeds = |part: usize, share| all >= SAMPLE && part as f32 > share * all as f32;
        let needs_stop =
            exceeds(sentences.iter().filter(|text| has_stop(text)).count(), STOPPED_SHARE);
        sentences.retain(|text| !counts.finds_flaw(text));
        if exceeds(all - sentences.len(), FLAWED_SHARE) {
            sentences.clear();
        }
        sentences.retain(|text| !needs_stop || has_stop(text));
    });
}

fn has_stop(sentence: &str) -> bool {
    sentence.trim_end_matches(['"', '\'', '”', '’', ')']).ends_with(['.', '?', '!'])
}

fn without_marks(chunk: &str) -> &str {
    chunk.trim_matches(|c: char| !is_tamil(c) && !c.is_alphanumeric())
}

/// Keyed by hash: a million words then cost no allocation.
#[derive(Default)]
struct WordCounts(FxHashMap<u64, u32>);

impl WordCounts {
    fn of(sources: &[Vec<Passage>]) -> Self {
        let mut counts = Self::default();
        let sentences = sources.iter().flatten().flat_map(|passage| &passage.sentences);
        for word in sentences.flat_map(|text| text.split(' ')).map(without_marks) {
            *counts.0.entry(xxh3_64(word.as_bytes())).or_default() += 1;
        }
        counts
    }

    fn count(&self, word: &str) -> u32 {
        self.0.get(&xxh3_64(word.as_bytes())).copied().unwrap_or(0)
    }

    fn finds_flaw(&self, sentence: &str) -> bool {
        let chunks: Vec<&str> = [""].into_iter().chain(sentence.split(' ')).chain([""]).collect();
        chunks.array_windows().any(|[before, chunk, after]| {
            // After a number or an English word, an ending may stand alone: 2012 ல்.
            let is_ending = before.ends_with(|c: char| c.is_ascii_alphanumeric());
            let (word, next) = (without_marks(chunk), without_marks(after));
            let adjacent = chunk.ends_with(is_tamil) && after.starts_with(is_tamil);
            (!is_ending && is_fragment(chunk))
                || self.has_stray_sandhi(word, next)
                || (adjacent && (self.is_torn(word, next) || self.is_cut_by_sound(word, next)))
        })
    }

    /// யாருக்குப் கொடு. A short word may be a loan that ends so: மார்ச்.
    fn has_stray_sandhi(&self, word: &str, next: &str) -> bool {
        sandhi::detach(word).is_some_and(|(bare, consonant)| {
            sandhi::hard_initial(next) != Some(consonant)
                && (next.is_empty() || next.starts_with(is_tamil))
                && letters(bare).count() > 2
                && self.count(bare) > self.count(word)
        })
    }

    /// கொண் டிருந்த: the two together are commoner than one of them is alone.
    fn is_torn(&self, word: &str, next: &str) -> bool {
        let rarer = self.count(word).min(self.count(next));
        NASAL_PAIRS.iter().any(|&(nasal, hard)| word.ends_with(nasal) && next.starts_with(hard))
            || (rarer < ESTABLISHED && self.count(&[word, next].concat()) > rarer)
    }

    /// வேண்டு மென்று, இல்லை யென்று: `next` has the last consonant of `word`, or a glide, on its vowel.
    fn is_cut_by_sound(&self, word: &str, next: &str) -> bool {
        let Some((first, vowel)) = letters(next).next().and_then(|l| Some((l, l.vowel()?))) else {
            return false;
        };
        let is_borrowed = match first.base {
            'ய' => last_letter(word).is_some_and(|last| !last.is_mey() || last.base == 'ய'),
            'வ' => matches!(vowel, 'உ' | 'ஊ' | 'ஒ' | 'ஓ'),
            'த' => self.count(&format!("{word}து")) > self.count(word),
            base @ ('ம' | 'ர' | 'ல') => {
                self.count(&format!("{word}{base}{PULLI}")) > self.count(word)
            }
            _ => false,
        };
        is_borrowed
            && self.count(&format!("{vowel}{}", &next[first.len_utf8()..])) > 5 * self.count(next)
    }
}

/// Whether `chunk` is plainly the end of a word: கிறேன், கள், டு.
fn is_fragment(chunk: &str) -> bool {
    let mut letters = letters(chunk);
    let is_short = |letter: Letter| letter.is_mey() || letter.is_kuril();
    TORN_STARTS.iter().any(|start| chunk.starts_with(start))
        || TORN_ENDINGS.contains(&without_marks(chunk))
        || (letters.next().is_some_and(is_short) && letters.next().is_none())
}

#[cfg(test)]
mod tests {
    use super::*;

    const PROSE: &str = "அவர்கள் யாருக்கு மாற்றம் வேண்டும் என்று கொண்டிருந்த எண்ணம் இல்லை.";

    /// What is kept of `text` when it comes after `usual` copies of ordinary prose.
    fn kept(usual: usize, text: &[&str]) -> Vec<String> {
        let sentences =
            [&vec![PROSE; usual], text].concat().into_iter().map(String::from).collect();
        let mut sources = [vec![Passage { sentences, ..Passage::default() }]];
        sweep(&mut sources);
        sources[0].remove(0).sentences
    }

    #[test]
    fn broken_words_stray_sandhi_and_lines_of_verse_are_dropped() {
        for flawed in [
            "பல மாற்றங் கள் வந்தன.",
            "ஓடிக் கொண் டிருந்த ஆறு.",
            "வர வேண்டு மென்று சொன்னான்.",
            "எடுத்துக் காட்டு கிறேன்.",
            "அவன் இல்லை யென்று சொன்னான்.",
            "அது நடந்தது என் று சொன்னான்.",
            "அதை யாருக்குப் கொடுத்தாய்?",
            "நிலவே நிலவே ஓடி வா",
        ] {
            assert_eq!(kept(30, &[flawed]), [PROSE; 30], "{flawed}");
        }
    }

    #[test]
    fn loanwords_initials_and_endings_on_numbers_are_kept() {
        let sound =
            ["2012 ல் மார்ச் மாதம் வந்தார்.", "மு. வ. யாருக்குக் “கடிதம்” எழுதினார்?", "பெரிய யானை வென்று வந்தது."];
        assert_eq!(kept(30, &sound)[30..], sound);
    }

    #[test]
    fn a_passage_that_is_mostly_flawed_is_dropped_whole() {
        assert!(kept(10, &["பல மாற்றங் கள் வந்தன."; 15]).is_empty());
    }

    #[test]
    fn a_text_that_uses_no_stops_keeps_its_sentences() {
        assert_eq!(kept(0, &["இந்த அம்சம் முடக்கப்பட்டது"; 30]).len(), 30);
    }
}
