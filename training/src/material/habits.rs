//! What careful writers do after each word.
//!
//! Many writers leave out half of the sandhi, and a model taught on their sentences would too.
//! Yet theirs is most of the contemporary text. So their sentences are mended where careful writers
//! agree, and kept from the sandhi stages only if some site is still in doubt.

use rayon::prelude::*;
use rustc_hash::FxHashMap;
use semmai_checker::Sentence;
use semmai_checker::speller::Lexicon;
use semmai_tamil::sandhi::Class;

use crate::corpus::{Corpus, Split};

/// Sites after a word that are enough to show its habit.
const ENOUGH: u32 = 5;

/// For each word, the sites after it that careful writers left open, and those that they doubled.
pub struct Habits(FxHashMap<String, [u32; 2]>);

impl Habits {
    pub(super) fn of(corpus: &Corpus) -> Self {
        let careful = corpus.sentences(Split::Train).filter(|(document, _)| document.writes_sandhi);
        let texts: Vec<&str> = careful.map(|(_, sentence)| &*sentence.text).collect();
        let sites = texts.par_iter().flat_map_iter(|text| {
            let sentence = Sentence::read(text);
            let items = sentence.items.iter().enumerate();
            let sites = items.filter(|&(at, _)| sentence.site(at).is_some());
            sites.map(|(_, item)| (item.text.clone(), item.consonant.is_some())).collect::<Vec<_>>()
        });
        let mut habits = FxHashMap::<_, [u32; 2]>::default();
        for (word, doubled) in sites.collect::<Vec<_>>() {
            habits.entry(word).or_default()[usize::from(doubled)] += 1;
        }
        Self(habits)
    }

    /// Adds the consonants that are beyond doubt, and returns whether no open site is in doubt.
    pub(super) fn mend(&self, sentence: &mut Sentence, lexicon: &Lexicon) -> bool {
        let mut settled = true;
        for at in 0..sentence.items.len() {
            let site = sentence.site(at);
            let item = &mut sentence.items[at];
            if item.consonant != site {
                match self.doubles(&item.text, lexicon) {
                    Some(true) => item.consonant = site,
                    Some(false) => {}
                    None => settled = false,
                }
            }
        }
        settled
    }

    /// Whether a consonant follows `word`, if the word alone decides it.
    fn doubles(&self, word: &str, lexicon: &Lexicon) -> Option<bool> {
        let [open, doubled] = self.0.get(word).copied().unwrap_or_default();
        let seen = open + doubled;
        if seen >= ENOUGH && doubled * 10 <= seen {
            return Some(false);
        }
        match Class::of(word, lexicon) {
            Class::Accusative | Class::Dative if open <= doubled + 1 => Some(true),
            class if class.always_doubles() && seen >= ENOUGH && open * 5 <= seen => Some(true),
            Class::Never | Class::Unwanted if doubled <= open => Some(false),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn mended(text: &str) -> (String, bool) {
        let habits = [("இந்த", [1, 99]), ("பள்ளி", [40, 60]), ("அம்மா", [50, 0])];
        let habits =
            Habits(habits.map(|(word, habit)| (word.to_owned(), habit)).into_iter().collect());
        let mut sentence = Sentence::read(text);
        let settled = habits.mend(&mut sentence, &Lexicon::default());
        (sentence.write(text), settled)
    }

    #[test]
    fn a_careless_writers_sentence_is_mended_where_careful_ones_agree() {
        let mended = mended("அம்மா கடைக்கு போய் இந்த பழம் வாங்கினார்");
        assert_eq!(mended, ("அம்மா கடைக்குப் போய் இந்தப் பழம் வாங்கினார்".to_owned(), true));
    }

    #[test]
    fn a_site_where_they_differ_is_left_in_doubt() {
        assert_eq!(mended("பள்ளி தோழன் வந்தான்"), ("பள்ளி தோழன் வந்தான்".to_owned(), false));
    }
}
