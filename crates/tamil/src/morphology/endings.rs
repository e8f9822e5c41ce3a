//! Finds which of many endings a word has.

use crate::letters::{PULLI, as_attached, is_consonant, is_sign, is_vowel};

/// A set of endings, each with a meaning. It is a tree of how they look on a word, read backwards.
pub(super) struct Endings<T> {
    /// Of the endings that go no further: whether each begins with a vowel, and its meaning.
    here: Vec<(bool, T)>,
    /// The others, by the character that comes before.
    longer: Vec<(char, Self)>,
}

impl<T> Endings<T> {
    pub fn new(endings: impl IntoIterator<Item = (String, T)>) -> Self {
        let mut all = Self::empty();
        for (ending, meaning) in endings {
            let branch = as_attached(&ending).rev().fold(&mut all, Self::grow);
            branch.here.push((ending.starts_with(is_vowel), meaning));
        }
        all
    }

    /// Each `wanted` meaning of an ending that `word` has, after the stem that is left without it.
    pub fn of(&self, word: &str, wanted: impl Fn(&T) -> bool) -> Vec<(String, &T)> {
        let mut found = Vec::new();
        self.gather(word, word.len(), &wanted, &mut found);
        if word.starts_with(is_vowel)
            && let Some(whole) = as_attached(word).rev().try_fold(self, Self::after)
        {
            let whole = whole.here.iter().filter(|(is_open, meaning)| *is_open && wanted(meaning));
            found.extend(whole.map(|(_, meaning)| (String::new(), meaning)));
        }
        found
    }

    /// Adds the endings that begin at `cut` or before it, the longest first.
    fn gather<'a>(
        &'a self,
        word: &str,
        cut: usize,
        wanted: &impl Fn(&T) -> bool,
        found: &mut Vec<(String, &'a T)>,
    ) {
        let (stem, look) = word.split_at(cut);
        if let Some((cut, last)) = stem.char_indices().next_back()
            && let Some(longer) = self.after(last)
        {
            longer.gather(word, cut, wanted, found);
        }
        for (is_open, meaning) in self.here.iter().filter(|(_, meaning)| wanted(meaning)) {
            if *is_open && stem.ends_with(is_consonant) {
                // The vowel is written on the stem's last consonant.
                found.push(([stem, PULLI.encode_utf8(&mut [0; 4])].concat(), meaning));
            } else if !is_open && !look.starts_with(is_sign) {
                found.push((stem.to_owned(), meaning));
            }
        }
    }

    fn empty() -> Self {
        Self { here: Vec::new(), longer: Vec::new() }
    }

    fn after(&self, character: char) -> Option<&Self> {
        self.longer.iter().find(|(other, _)| *other == character).map(|(_, longer)| longer)
    }

    fn grow(&mut self, character: char) -> &mut Self {
        let known = self.longer.iter().position(|(other, _)| *other == character);
        let at = known.unwrap_or_else(|| {
            self.longer.push((character, Self::empty()));
            self.longer.len() - 1
        });
        &mut self.longer[at].1
    }
}
