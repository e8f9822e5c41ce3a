//! Finds which of many endings a word has.

use std::collections::HashMap;

use crate::letters::{PULLI, as_attached, is_consonant, is_sign, is_vowel};

/// A set of endings, each with a meaning.
pub(super) struct Endings<T> {
    /// By how the ending looks on a word: whether it begins with a vowel, and its meaning.
    by_look: HashMap<String, Vec<(bool, T)>>,
    longest: usize,
}

impl<T> Endings<T> {
    pub fn new(endings: impl IntoIterator<Item = (String, T)>) -> Self {
        let mut by_look = HashMap::<_, Vec<_>>::new();
        for (ending, meaning) in endings {
            let opens_with_vowel = ending.starts_with(is_vowel);
            by_look.entry(as_attached(&ending)).or_default().push((opens_with_vowel, meaning));
        }
        let longest = by_look.keys().map(String::len).max().unwrap_or(0);
        Self { by_look, longest }
    }

    /// The meaning of each ending that `word` has, with the stem that is left without it.
    pub fn of<'a>(&'a self, word: &'a str) -> impl Iterator<Item = (String, &'a T)> {
        let whole =
            word.starts_with(is_vowel).then(|| self.by_look.get(&as_attached(word))).flatten();
        let whole = whole.into_iter().flatten().filter(|(opens_with_vowel, _)| *opens_with_vowel);
        let cuts = word.char_indices().map(|(cut, _)| cut).chain([word.len()]);
        let parts = cuts.filter(|cut| word.len() - cut <= self.longest).flat_map(move |cut| {
            let (stem, look) = word.split_at(cut);
            let endings = self.by_look.get(look).into_iter().flatten();
            endings.filter_map(move |(opens_with_vowel, meaning)| {
                if *opens_with_vowel {
                    // The vowel is written on the stem's last consonant.
                    stem.ends_with(is_consonant).then(|| (format!("{stem}{PULLI}"), meaning))
                } else {
                    (!look.starts_with(is_sign)).then(|| (stem.to_owned(), meaning))
                }
            })
        });
        parts.chain(whole.map(|(_, meaning)| (String::new(), meaning)))
    }
}
