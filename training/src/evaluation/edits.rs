//! The word-level edits that turn one text into another.

use std::ops::Range;

use similar::{Algorithm, DiffTag, capture_diff_slices};

use super::Row;

/// Some of a text's words, counted between spaces, and what replaces them.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Edit<'a> {
    words: Range<usize>,
    replacement: Vec<&'a str>,
}

impl Edit<'_> {
    /// Whether both edits concern the same place, whatever they put there.
    pub fn meets(&self, other: &Self) -> bool {
        self.words.start == other.words.start
            || (self.words.start < other.words.end && other.words.start < self.words.end)
    }
}

/// Neighbouring words that change one for one are an edit each; a split or a join is one edit.
pub(super) fn edits<'a>(source: &'a str, result: &'a str) -> Vec<Edit<'a>> {
    let [old, new] = [source, result].map(|text| text.split_whitespace().collect::<Vec<_>>());
    let mut edits = Vec::new();
    for operation in capture_diff_slices(Algorithm::Myers, &old, &new) {
        let (tag, words, replacement) = operation.as_tag_tuple();
        if tag == DiffTag::Equal {
            continue;
        }
        if words.len() == replacement.len() {
            let pairs = words.zip(&new[replacement]);
            edits.extend(
                pairs.map(|(at, &word)| Edit { words: at..at + 1, replacement: vec![word] }),
            );
        } else {
            edits.push(Edit { words, replacement: new[replacement].to_vec() });
        }
    }
    edits
}

/// Whether `output` makes the edits that `row` needs, whatever others it makes.
pub fn is_fixed(Row { source, target, .. }: &Row, output: &str) -> bool {
    let made = edits(source, output);
    edits(source, target).iter().all(|needed| made.contains(needed))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn places(source: &str, result: &str) -> Vec<(usize, usize)> {
        edits(source, result).iter().map(|edit| (edit.words.start, edit.words.end)).collect()
    }

    #[test]
    fn neighbouring_corrections_are_separate_edits() {
        assert_eq!(places("அதை கொன்டு வா", "அதைக் கொண்டு வா"), [(0, 1), (1, 2)]);
    }

    #[test]
    fn joining_two_words_is_one_edit() {
        assert_eq!(places("அவன் வர வில்லை", "அவன் வரவில்லை"), [(1, 3)]);
    }
}
