//! Whether a passage's author writes sandhi. Many leave half of it out, and must not teach it.

use std::iter::Sum;
use std::ops::AddAssign;

use semmai_tamil::{Token, TokenKind, sandhi};

use super::cleaning::Passage;

/// The share of undoubted sites at which a consistent writer has the consonant.
const CONSISTENT: f32 = 0.85;

/// How many sites the habit of the surrounding text counts for.
const PRIOR_SITES: f32 = 10.0;

/// Places where every grammar asks for the consonant.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Sites {
    pub written: u32,
    pub all: u32,
}

impl Sites {
    pub fn of(text: &str, tokens: &[Token]) -> Self {
        let mut sites = Self::default();
        for [word, next] in tokens.array_windows() {
            let next = &text[next.span];
            if word.kind == TokenKind::Word && sandhi::hard_initial(next).is_some() {
                let (bare, consonant) = sandhi::split(&text[word.span], next);
                if sandhi::is_touchstone(bare) {
                    sites += Self { written: consonant.is_some().into(), all: 1 };
                }
            }
        }
        sites
    }

    /// The share that is written, which is near `prior` while there are few sites.
    fn share(self, prior: f32) -> f32 {
        (self.written as f32 + PRIOR_SITES * prior) / (self.all as f32 + PRIOR_SITES)
    }
}

impl AddAssign for Sites {
    fn add_assign(&mut self, other: Self) {
        self.written += other.written;
        self.all += other.all;
    }
}

impl<'a> Sum<&'a Passage> for Sites {
    fn sum<I: Iterator<Item = &'a Passage>>(passages: I) -> Self {
        let mut sites = Self::default();
        passages.for_each(|passage| sites += passage.sites);
        sites
    }
}

/// The habit of each passage of one file, judged with its document's and the file's.
pub(super) fn writes_sandhi(passages: &[Passage]) -> Vec<bool> {
    let source = passages.iter().sum::<Sites>().share(0.5);
    let documents = passages.chunk_by(|a, b| a.parent == b.parent);
    documents
        .flat_map(|document| {
            let parent = document.iter().sum::<Sites>().share(source);
            document.iter().map(move |passage| passage.sites.share(parent) >= CONSISTENT)
        })
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn habits(passages: &[(usize, u32, u32)]) -> Vec<bool> {
        let passage = |&(parent, written, all)| Passage {
            parent,
            sites: Sites { written, all },
            ..Passage::default()
        };
        writes_sandhi(&passages.iter().map(passage).collect::<Vec<_>>())
    }

    #[test]
    fn only_undoubted_sites_are_counted() {
        let text = "அந்தப் பையன் எனக்கு தந்த இந்த மலர் அவனுக்கு, பிறகு அதை கொடு";
        assert_eq!(Sites::of(text, &semmai_tamil::tokens(text)), Sites { written: 1, all: 2 });
    }

    #[test]
    fn a_passage_with_few_sites_follows_its_document() {
        let habits = habits(&[(0, 98, 100), (0, 1, 2), (1, 40, 100), (1, 2, 2)]);
        assert_eq!(habits, [true, true, false, false]);
    }

    #[test]
    fn a_document_with_no_sites_follows_its_file() {
        assert_eq!(habits(&[(0, 98, 100), (1, 0, 0)]), [true, true]);
        assert_eq!(habits(&[(0, 50, 100), (1, 0, 0)]), [false, false]);
    }

    #[test]
    fn a_careless_chapter_stands_out_from_a_careful_book() {
        assert_eq!(habits(&[(0, 500, 500), (0, 15, 30)]), [true, false]);
    }
}
