//! Counts a corpus into a lexicon.

use std::cmp::Reverse;

use rayon::prelude::*;
use rustc_hash::FxHashMap;
use semmai_checker::speller::{Key, Lexicon, Likeness, ORDER, codes};
use semmai_checker::{Item, Sentence};
use semmai_tamil::Counts;
use semmai_tamil::letters::letters;
use semmai_tamil::morphology::Finite;
use semmai_tamil::sandhi;

use super::WordLists;
use crate::corpus::{Corpus, Split};

/// How many parts the corpus is held out in.
pub const FOLDS: usize = 4;
/// Each fold is this many unbroken stretches, which are long so that a book seldom spans two folds.
const STRETCHES: usize = 16;
/// The commonest so many are kept, at four bytes each.
const MOST_CONTEXTS: usize = 1_700_000;
const MOST_RUNS: usize = 700_000;
/// How many words before a verb may be its subject.
const SUBJECT_REACH: usize = 6;

/// The fold of each document.
pub fn folds(corpus: &Corpus) -> Vec<usize> {
    let total: usize = corpus.documents.iter().map(|document| document.sentences.len()).sum();
    let mut before = 0;
    let fold = |document: &crate::corpus::Document| {
        before += document.sentences.len();
        (before * FOLDS * STRETCHES / (total + 1) + document.source) % FOLDS
    };
    corpus.documents.iter().map(fold).collect()
}

/// What has been counted in each fold. The test split is never counted.
pub struct Tallies {
    folds: Vec<Tally>,
    lists: WordLists,
}

#[derive(Default)]
struct Tally {
    words: FxHashMap<String, u32>,
    /// By the hash of their key.
    contexts: FxHashMap<u64, u32>,
    /// The same for sandhi sites by their first word, where even one sighting tells.
    sites: FxHashMap<u64, u32>,
}

impl Tally {
    fn add(&mut self, sentence: &Sentence) {
        self.add_neighbours(sentence, |_| true);
        for (_, word) in sentence.words() {
            *self.words.entry(word.to_owned()).or_default() += 1;
        }
    }

    fn add_neighbours(&mut self, sentence: &Sentence, is_counted: impl Fn(&Item) -> bool) {
        let texts = || sentence.items.iter().map(|item| is_counted(item).then_some(&*item.text));
        let neighbours = [Some("")].into_iter().chain(texts()).zip(texts().chain([Some("")]));
        for (first, second) in neighbours.filter_map(|(first, second)| first.zip(second)) {
            for key in [Key::Pair, Key::Stems, Key::Junction] {
                *self.contexts.entry(key(first, second).hash()).or_default() += 1;
            }
        }
    }

    fn add_subjects(&mut self, sentence: &Sentence) {
        let mut words = sentence.words().rev().map(|(_, word)| word);
        let verb = words.next().and_then(|word| Finite::readings(word).next());
        let Some(Finite { person, .. }) = verb else { return };
        for word in words.take(SUBJECT_REACH).flat_map(|word| [word, ""]) {
            *self.contexts.entry(Key::Before(word, person).hash()).or_default() += 1;
        }
    }

    fn add_sites(&mut self, sentence: &Sentence) {
        let pairs = sentence.items.array_windows().enumerate();
        for (_, [first, second]) in pairs.filter(|&(at, _)| sentence.site(at).is_some()) {
            for likeness in Likeness::ALL {
                let key = Key::Site(likeness, &first.text, &second.text, first.consonant.is_some());
                let by_word = likeness == Likeness::Word;
                let counts = if by_word { &mut self.sites } else { &mut self.contexts };
                *counts.entry(key.hash()).or_default() += 1;
            }
        }
    }
}

impl Tallies {
    /// Counts the words of `corpus` and their neighbours.
    pub fn of(corpus: &Corpus, lists: WordLists) -> Self {
        let fold_of = folds(corpus);
        let tally = |fold| {
            let mut tally = Tally::default();
            let documents = corpus.documents.iter().zip(&fold_of).filter(|&(_, &own)| own == fold);
            for (document, _) in documents {
                for sentence in document.sentences.iter().filter(|s| s.split != Split::Test) {
                    let sentence = Sentence::read(&sentence.text);
                    tally.add(&sentence);
                    tally.add_subjects(&sentence);
                    if document.writes_sandhi {
                        tally.add_sites(&sentence);
                    }
                }
            }
            tally
        };
        Self { folds: (0..FOLDS).into_par_iter().map(tally).collect(), lists }
    }

    /// The lexicon of the word lists and every fold but `held_out`.
    pub fn lexicon(&self, held_out: Option<usize>) -> Lexicon {
        let mut words = FxHashMap::<&str, u32>::default();
        let [mut contexts, mut sites] = [(); 2].map(|()| FxHashMap::<u64, u32>::default());
        for (_, tally) in self.folds.iter().enumerate().filter(|(at, _)| Some(*at) != held_out) {
            for (word, count) in &tally.words {
                *words.entry(word).or_default() += count;
            }
            for (total, part) in [(&mut contexts, &tally.contexts), (&mut sites, &tally.sites)] {
                for (&hash, count) in part {
                    *total.entry(hash).or_default() += count;
                }
            }
        }
        let mut listed = FxHashMap::<&str, u32>::default();
        for (word, count) in &self.lists.0 {
            *listed.entry(without_sandhi(word, &words)).or_default() += count;
        }

        let spellings = words.keys().chain(listed.keys().filter(|word| !words.contains_key(*word)));
        let mut counts = commonest(runs(spellings.copied()), MOST_RUNS);
        counts.extend(commonest(contexts, MOST_CONTEXTS));
        counts.extend(sites);
        counts.extend(words.iter().map(|(word, &count)| (Key::Word(word).hash(), count)));
        counts.extend(listed.iter().map(|(word, &count)| (Key::Listed(word).hash(), count)));
        Lexicon::new(counts)
    }
}

/// `lexicon` with so many more uses of each of `words`, and with their neighbours in `sentences`.
pub(crate) fn widened<'a>(
    lexicon: &Lexicon,
    words: &FxHashMap<&str, u32>,
    sentences: impl Iterator<Item = &'a Sentence>,
) -> Lexicon {
    let mut tally = Tally::default();
    for sentence in sentences {
        let is_counted = |item: &Item| !item.is_word() || words.contains_key(&*item.text);
        tally.add_neighbours(sentence, is_counted);
    }
    let new = words.keys().copied().filter(|word| lexicon.count(word) == 0);
    let words = words.iter().map(|(word, &count)| (Key::Word(word).hash(), count));
    lexicon.plus(words.chain(runs(new)).chain(commonest(tally.contexts, MOST_CONTEXTS)))
}

/// Lists are made by splitting text at spaces, so they have அதைக் as a word, just as they have பைக்.
fn without_sandhi<'a>(word: &'a str, words: &FxHashMap<&str, u32>) -> &'a str {
    let count = |word: &str| words.get(word).copied().unwrap_or(0);
    let bare = sandhi::detach(word).map(|(bare, _)| bare);
    bare.filter(|bare| letters(bare).count() > 1 && count(bare) > count(word)).unwrap_or(word)
}

fn runs<'a>(words: impl Iterator<Item = &'a str>) -> FxHashMap<u64, u32> {
    let mut runs = FxHashMap::default();
    for word in words {
        let codes: Vec<u8> = codes(word).collect();
        *runs.entry(Key::Run(&[]).hash()).or_default() += codes.len() as u32 - 1;
        for run in (1..=ORDER).flat_map(|length| codes.windows(length)) {
            *runs.entry(Key::Run(run).hash()).or_default() += 1;
        }
    }
    runs
}

/// What was seen only once may be a mistake, and is never kept.
fn commonest(counts: FxHashMap<u64, u32>, most: usize) -> Vec<(u64, u32)> {
    let mut counts: Vec<_> = counts.into_iter().filter(|&(_, count)| count > 1).collect();
    counts.sort_unstable_by_key(|&(hash, count)| (Reverse(count), hash));
    counts.truncate(most);
    counts
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::corpus::{self, Document};

    #[test]
    fn a_held_out_fold_and_the_test_split_leave_no_trace() {
        let document = |text: &str, split| {
            let sentences = vec![corpus::Sentence { text: text.into(), split }];
            Document { source: 0, writes_sandhi: true, sentences }
        };
        let documents = vec![document("அதைக் கொண்டு வா", Split::Train), document("நீ போ", Split::Test)];
        let corpus = Corpus { documents, ..Corpus::default() };
        let tallies = Tallies::of(&corpus, WordLists::default());

        let whole = tallies.lexicon(None);
        assert_eq!(["அதை", "அதைக்", "போ"].map(|word| whole.count(word)), [1, 0, 0]);
        assert_eq!(tallies.lexicon(Some(folds(&corpus)[0])).count("அதை"), 0);
    }
}
