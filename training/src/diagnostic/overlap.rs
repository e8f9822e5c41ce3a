//! Finds, for a few candidates, their near-duplicates among a great many sentences.
//!
//! The 5-grams are of letters: many Tamil sentences have fewer than five words, and changing one
//! word of nine would change every 5-gram of words.

use std::hash::BuildHasher;

use rayon::prelude::*;
use rustc_hash::{FxBuildHasher, FxHashMap};
use semmai_tamil::letters::{is_tamil, letters};

use super::Reason;

const GRAM: usize = 5;

/// The Jaccard overlap from which two sentences count as one.
const THRESHOLD: f32 = 0.5;

/// A sentence's Tamil letters, hashed whole and five at a time.
struct Fingerprint {
    whole: u64,
    grams: Vec<u64>,
}

impl Fingerprint {
    fn of(text: &str) -> Self {
        let tamil = letters(text).filter(|letter| is_tamil(letter.base));
        let codes: Vec<[u8; 2]> =
            tamil.map(|l| [l.base as u8, l.sign.map_or(0, |sign| sign as u8)]).collect();
        let hash = |codes: &[[u8; 2]]| FxBuildHasher.hash_one(codes.as_flattened());
        let mut grams: Vec<u64> = codes.windows(codes.len().clamp(1, GRAM)).map(hash).collect();
        grams.sort_unstable();
        grams.dedup();
        Self { whole: hash(&codes), grams }
    }
}

/// The candidates, by the 5-grams that they hold.
struct Index {
    prints: Vec<Fingerprint>,
    holders: FxHashMap<u64, Vec<usize>>,
}

impl Index {
    fn of(candidates: &[&str]) -> Self {
        let prints: Vec<_> = candidates.iter().map(|text| Fingerprint::of(text)).collect();
        let mut holders = FxHashMap::<_, Vec<_>>::default();
        for (at, print) in prints.iter().enumerate() {
            print.grams.iter().for_each(|&gram| holders.entry(gram).or_default().push(at));
        }
        Self { prints, holders }
    }

    /// The candidates that are too like `text`. `shared` is scratch: all zeros before and after.
    fn alike(&self, text: &str, shared: &mut [usize]) -> Vec<(usize, f32, Reason)> {
        let print = Fingerprint::of(text);
        let lists = print.grams.iter().filter_map(|gram| self.holders.get(gram));
        let holders: Vec<usize> = lists.flatten().copied().collect();
        for &at in &holders {
            shared[at] += 1;
        }
        let judge = |at: usize| {
            let (common, other) = (std::mem::take(&mut shared[at]), &self.prints[at]);
            let overlap = common as f32 / (print.grams.len() + other.grams.len() - common) as f32;
            let same = print.whole == other.whole;
            let reason = if same { Reason::Hash } else { Reason::Jaccard(overlap) };
            (overlap >= THRESHOLD).then_some((at, overlap, reason))
        };
        holders.into_iter().filter_map(judge).collect()
    }
}

/// For each candidate, the sentence of `seen` that is most like it, if any is too like it.
pub(super) fn closest<'a>(candidates: &[&str], seen: &[&'a str]) -> Vec<Option<(&'a str, Reason)>> {
    let index = Index::of(candidates);
    let mut found: Vec<_> = (seen.par_iter())
        .map_init(|| vec![0; candidates.len()], |shared, &text| (text, index.alike(text, shared)))
        .flat_map_iter(|(text, alike)| alike.into_iter().map(move |found| (text, found)))
        .collect();
    found.sort_by(|(_, a), (_, b)| a.1.total_cmp(&b.1));
    let mut closest = vec![None; candidates.len()];
    for (text, (at, _, reason)) in found {
        closest[at] = Some((text, reason));
    }
    closest
}
