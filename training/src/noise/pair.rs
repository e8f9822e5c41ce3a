use rand::Rng;
use rand::seq::IteratorRandom;
use semmai_checker::{Item, Sentence};
use semmai_tamil::Span;
use semmai_tamil::letters::{Letter, last_letter, letters};

use crate::material::Knowledge;

/// A sentence with mistakes and without. The two correspond item by item.
#[derive(Clone, Debug)]
pub struct Pair {
    /// As a careless writer has it.
    pub noisy: Sentence,
    /// As it should be.
    pub clean: Sentence,
    /// What both were read from.
    text: String,
}

impl Pair {
    /// A pair with no mistakes yet.
    pub fn new(text: String, knowledge: &Knowledge) -> Self {
        let (clean, _) = knowledge.read(&text);
        Self { noisy: clean.clone(), clean, text }
    }

    /// The text of the noisy sentence.
    pub fn source(&self) -> String {
        self.noisy.write(&self.text)
    }

    /// The text of the clean one.
    pub fn target(&self) -> String {
        self.clean.write(&self.text)
    }

    /// The noisy item that starts at `offset` in [`source`](Self::source), and the clean one.
    pub fn at(&self, offset: usize) -> Option<(&Item, &Item)> {
        let mut start = 0;
        let mut end = self.noisy.items.first()?.span.start;
        self.noisy.items.iter().zip(&self.clean.items).find(|(item, _)| {
            start += item.span.start - end;
            let found = start == offset;
            start += if item.is_word() { item.spelt().len() } else { item.span.range().len() };
            end = item.span.end;
            found
        })
    }

    /// The same sentence with its mistakes taken back.
    pub(super) fn undone(self) -> Self {
        Self { noisy: self.clean.clone(), ..self }
    }

    /// Cuts the pair down to a few words around a mistake, as in a heading or an unfinished line.
    pub fn cut_to_fragment(&mut self, rng: &mut impl Rng) {
        let length = self.clean.items.len();
        let wrong = (0..length).filter(|&at| self.noisy.items[at] != self.clean.items[at]);
        let centre = wrong.choose(rng).unwrap_or_else(|| rng.random_range(0..length));
        let start = centre.saturating_sub(rng.random_range(0..=1));
        let end = length.min(centre + rng.random_range(1..=3));
        for sentence in [&mut self.noisy, &mut self.clean] {
            sentence.items = sentence.items[start..end].to_vec();
            sentence.items[end - start - 1].consonant = None;
        }
    }

    /// Takes off the closing full stop, which people often have yet to type.
    pub fn drop_stop(&mut self) {
        for sentence in [&mut self.noisy, &mut self.clean] {
            sentence.items.pop_if(|item| item.text == ".");
        }
    }

    /// Runs a word that ends in a consonant into the next, if the sentence has such a place.
    pub fn run_together(&mut self, rng: &mut impl Rng) {
        let items = &self.clean.items;
        let closed = self.clean.words().filter(|&(at, word)| {
            let ends_in_mey = last_letter(word).is_some_and(Letter::is_mey);
            ends_in_mey && items[at].consonant.is_none() && self.clean.word(at + 1).is_some()
        });
        let Some((at, _)) = closed.choose(rng) else { return };
        for (sentence, space) in [(&mut self.noisy, ""), (&mut self.clean, " ")] {
            let first = sentence.items.remove(at);
            let second = &mut sentence.items[at];
            second.text = [&first.text, space, &second.text].concat();
            second.span = Span::new(first.span.start, second.span.end);
        }
    }

    /// Puts a space inside a word.
    pub fn split_word(&mut self, rng: &mut impl Rng) {
        let cuts = self.noisy.words().flat_map(|(at, word)| {
            let ends = letters(word).scan(0, |end, letter| {
                *end += letter.len_utf8();
                Some(*end)
            });
            ends.skip(1).filter(|&end| end < word.len()).map(move |end| (at, end))
        });
        if let Some((at, cut)) = cuts.choose(rng) {
            self.noisy.items[at].text.insert(cut, ' ');
        }
    }

    /// Writes a word twice.
    pub fn repeat_word(&mut self, rng: &mut impl Rng) {
        if let Some((at, word)) = self.noisy.words().choose(rng) {
            self.noisy.items[at].text = format!("{word} {word}");
        }
    }
}
