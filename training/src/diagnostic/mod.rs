//! The paper's balanced diagnostic set, made from a corpus and verified to be unseen.

mod overlap;

use std::fmt;

use xxhash_rust::xxh3::xxh3_64_with_seed;

use crate::corpus::{Corpus, Document, Sentence, Split};
use crate::evaluation::Row;

/// Orders the test sentences independently of the hash that split them.
const SHUFFLE_SEED: u64 = 1;

/// A candidate that is too like a sentence that the model learns from or is chosen on.
#[derive(Clone, Debug, PartialEq)]
pub struct Rejection {
    /// The row that it would have been.
    pub row: Row,
    /// The sentence that it resembles most.
    pub seen: String,
    /// How it was found out.
    pub reason: Reason,
}

/// The check that a candidate failed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    /// Its letters, without spaces and punctuation, hash to the same value.
    Hash,
    /// Its 5-grams of letters overlap by this much.
    Jaccard(f32),
}

/// One line of a log: the category, the reason, the candidate and the seen sentence, between tabs.
impl fmt::Display for Rejection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let reason = match self.reason {
            Reason::Hash => "same hash".to_owned(),
            Reason::Jaccard(overlap) => format!("5-gram Jaccard {overlap:.2}"),
        };
        write!(f, "{}\t{reason}\t{}\t{}", self.row.category, self.row.target, self.seen)
    }
}

/// Rows for each of `categories` from the test split, and the candidates that were rejected.
///
/// `corrupt` gives a sentence with a mistake of a category (unchanged, for identity), or `None`
/// if the sentence does not suit it. No sentence is used twice. If a category has fewer than
/// `per_category` rows, all are cut to its size; one that no sentence suits is left out.
pub fn build(
    corpus: &Corpus,
    categories: &[&str],
    per_category: usize,
    corrupt: impl Fn(&str, &Document, &Sentence) -> Option<String>,
) -> (Vec<Row>, Vec<Rejection>) {
    let seen = corpus.sentences(Split::Train).chain(corpus.sentences(Split::Validation));
    let seen: Vec<&str> = seen.map(|(_, sentence)| &*sentence.text).collect();
    let mut unused: Vec<_> = corpus.sentences(Split::Test).collect();
    unused.sort_by_cached_key(|(_, s)| xxh3_64_with_seed(s.text.as_bytes(), SHUFFLE_SEED));
    let mut unused = unused.into_iter();

    let mut accepted = vec![Vec::new(); categories.len()];
    let mut rejections = Vec::new();
    loop {
        // Every round reads all that was seen, so it brings spares for those that will fail.
        let missing = accepted.iter().map(|rows| per_category.saturating_sub(rows.len()));
        let wanted = missing.map(|missing| missing + missing.div_ceil(2)).collect();
        let candidates = propose(&mut unused, categories, wanted, &corrupt);
        if candidates.is_empty() {
            break;
        }
        let targets: Vec<&str> = candidates.iter().map(|(_, row)| &*row.target).collect();
        let matches = overlap::closest(&targets, &seen);
        for ((category, row), closest) in candidates.into_iter().zip(matches) {
            match closest {
                Some((seen, reason)) => {
                    rejections.push(Rejection { row, seen: seen.into(), reason });
                }
                None => accepted[category].push(row),
            }
        }
    }

    let size =
        accepted.iter().map(Vec::len).filter(|&rows| rows > 0).fold(per_category, usize::min);
    (accepted.into_iter().flat_map(|rows| rows.into_iter().take(size)).collect(), rejections)
}

/// Offers each sentence to the category that still wants most, so that rare ones are not starved.
fn propose<'a>(
    unused: &mut impl Iterator<Item = (&'a Document, &'a Sentence)>,
    categories: &[&str],
    mut wanted: Vec<usize>,
    corrupt: impl Fn(&str, &Document, &Sentence) -> Option<String>,
) -> Vec<(usize, Row)> {
    let mut candidates = Vec::new();
    let mut open: Vec<usize> = (0..categories.len()).filter(|&at| wanted[at] > 0).collect();
    while !open.is_empty()
        && let Some((document, sentence)) = unused.next()
    {
        open.sort_by_key(|&at| std::cmp::Reverse(wanted[at]));
        let corrupted = |&at: &usize| Some((at, corrupt(categories[at], document, sentence)?));
        if let Some((at, source)) = open.iter().find_map(corrupted) {
            candidates.push((at, Row::new(source, &*sentence.text, categories[at])));
            wanted[at] -= 1;
            open.retain(|&at| wanted[at] > 0);
        }
    }
    candidates
}

#[cfg(test)]
mod tests {
    use super::*;

    const UNSEEN: [&str; 5] = [
        "கோடையில் குளம் வற்றியது.",
        "பள்ளி காலையில் திறக்கும்.",
        "பறவை வானில் பறந்தது.",
        "அம்மா சோறு சமைத்தார்.",
        "நாய் வாசலில் படுத்தது.",
    ];

    fn corpus(train: &[&str], test: &[&str]) -> Corpus {
        let sentence = |split| move |text: &&str| Sentence { text: (*text).into(), split };
        let sentences = train.iter().map(sentence(Split::Train));
        let sentences = sentences.chain(test.iter().map(sentence(Split::Test))).collect();
        let document = Document { source: 0, writes_sandhi: true, sentences };
        Corpus { documents: vec![document], ..Corpus::default() }
    }

    fn corrupt(category: &str, _: &Document, sentence: &Sentence) -> Option<String> {
        let text = &sentence.text;
        match category {
            "identity" => Some(text.to_string()),
            "phonetic" => text.contains('ள').then(|| text.replace('ள', "ல")),
            _ => None,
        }
    }

    #[test]
    fn the_set_is_balanced_and_uses_each_test_sentence_once() {
        let corpus = corpus(&["வெள்ளம் ஊருக்குள் புகுந்தது."], &UNSEEN);
        let (rows, rejections) = build(&corpus, &["phonetic", "tense", "identity"], 10, corrupt);
        let categories: Vec<&str> = rows.iter().map(|row| &*row.category).collect();
        assert_eq!(categories, ["phonetic", "phonetic", "identity", "identity"]);
        for row in &rows {
            assert!(UNSEEN.contains(&&*row.target));
            assert_eq!(rows.iter().filter(|other| other.target == row.target).count(), 1);
        }
        assert_eq!(rejections, []);
    }

    #[test]
    fn a_sentence_like_a_training_one_is_rejected_with_its_reason_and_replaced() {
        let train = ["இந்த ஊராட்சி மதுரை மாவட்டத்தில் உள்ள வட்டாரத்தில் அமைந்துள்ளது.", "நீ இங்கே வா."];
        let alike = ["இந்த ஊராட்சி சேலம் மாவட்டத்தில் உள்ள வட்டாரத்தில் அமைந்துள்ளது.", "“நீ இங்கே வா!”"];
        let corpus = corpus(&train, &[&alike[..], &UNSEEN].concat());
        let (rows, rejections) = build(&corpus, &["identity"], 5, corrupt);
        assert!(rows.len() == 5 && rows.iter().all(|row| UNSEEN.contains(&&*row.target)));
        let mut log: Vec<String> = rejections.iter().map(Rejection::to_string).collect();
        log.sort();
        assert_eq!(log[0], format!("identity\t5-gram Jaccard 0.62\t{}\t{}", alike[0], train[0]));
        assert_eq!(log[1], format!("identity\tsame hash\t{}\t{}", alike[1], train[1]));
    }
}
