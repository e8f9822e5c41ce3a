//! Cuts a long sentence into stretches that a model can read.

use std::ops::Range;

/// How many items a window reads beyond those that it answers for, on each side.
const MARGIN: usize = 3;

/// A stretch of a sentence's items.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Window {
    /// What the model reads.
    pub read: Range<usize>,
    /// What it is believed about. Every item is in this part of exactly one window.
    pub trusted: Range<usize>,
}

/// The windows over items of these `lengths`, each of at most `limit` pieces or of one item.
pub(super) fn windows(lengths: &[usize], limit: usize) -> Vec<Window> {
    let mut windows = Vec::new();
    let mut next = 0;
    while next < lengths.len() {
        let room = limit.saturating_sub(lengths[next]);
        let before = lengths[..next].iter().rev().take(MARGIN);
        let start = next - fitting(before, room / 2);
        let room = room - lengths[start..next].iter().sum::<usize>();
        let end = next + 1 + fitting(lengths[next + 1..].iter(), room);
        let margin = if end == lengths.len() { 0 } else { MARGIN.min(end - next - 1) };
        windows.push(Window { read: start..end, trusted: next..end - margin });
        next = end - margin;
    }
    windows
}

fn fitting<'a>(lengths: impl Iterator<Item = &'a usize>, room: usize) -> usize {
    let left = lengths.scan(room, |room, &length| {
        *room = room.checked_sub(length)?;
        Some(())
    });
    left.count()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    #[test]
    fn a_sentence_that_fits_is_read_whole() {
        assert_eq!(windows(&[3, 4, 3], 10), [Window { read: 0..3, trusted: 0..3 }]);
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]
        #[test]
        fn every_item_is_answered_for_once(lengths in prop::collection::vec(1..12_usize, 0..80)) {
            let windows = windows(&lengths, 40);
            for window in &windows {
                prop_assert!(lengths[window.read.clone()].iter().sum::<usize>() <= 40);
            }
            prop_assert!(windows.into_iter().flat_map(|w| w.trusted).eq(0..lengths.len()));
        }
    }
}
