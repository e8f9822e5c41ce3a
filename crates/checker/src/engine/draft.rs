//! Greedy decoding that guesses ahead.
//!
//! A rewrite is mostly its source. So the decoder reads the source as a draft, and one pass shows
//! how far it agrees. At the first difference it takes its own piece, finds its place in the source
//! again, and goes on from its cache. The draft decides only the number of passes, not the result.

use super::{
    Error, Rewrite,
    pack::{Line, Pack},
};

/// How much to draft inside an edit, where the guess is often wrong and the rest would be wasted.
const PROBE: usize = 3;

/// Guesses what follows the pieces written, given the source.
type Drafter = for<'a> fn(source: &'a [u32], written: &[u32]) -> &'a [u32];

pub(super) fn decode(pack: &mut Pack, draft: Drafter) -> Result<Vec<Rewrite>, Error> {
    let mut lines: Vec<Line> = (0..pack.sources.len()).map(Line::new).collect();
    let mut finished = Vec::new();
    while !lines.is_empty() {
        let mut settled = Vec::new();
        for line in &mut lines {
            settled.push(line.pieces.len());
            line.pieces.extend(draft(pack.sources[line.source], &line.pieces));
            line.pieces.truncate(pack.length_bound(line.source));
        }
        pack.read(&mut lines)?;

        for (mut line, settled) in std::mem::take(&mut lines).into_iter().zip(settled) {
            let next = verify(&mut line, settled, pack.framing.eos);
            if next == pack.framing.eos || line.pieces.len() == pack.length_bound(line.source) {
                finished.push(line);
            } else {
                line.pieces.push(next);
                lines.push(line);
            }
        }
    }
    finished.sort_by_key(|line| line.source);
    Ok(finished.into_iter().map(Rewrite::from).collect())
}

/// Cuts the line where the model leaves the draft, and returns what the model writes there.
fn verify(line: &mut Line, settled: usize, eos: u32) -> u32 {
    let mut position = settled;
    loop {
        let drafted = line.pieces.get(position).copied().unwrap_or(eos);
        let best = line.odds[position].best(drafted);
        if best != drafted || best == eos {
            line.truncate(position);
            return best;
        }
        position += 1;
    }
}

/// The part of the source that has yet to be written.
pub(super) fn from_source<'a>(source: &'a [u32], written: &[u32]) -> &'a [u32] {
    let (covered, rest) = source.split_at(covered(source, written));
    if covered.last() == written.last() { rest } else { &rest[..rest.len().min(PROBE)] }
}

/// The length of the start of `source` that is fewest edits from `written`.
///
/// A tie goes to a start that ends as `written` does, and then to the shortest: a new piece is
/// taken for an insertion, as a sandhi consonant is.
fn covered(source: &[u32], written: &[u32]) -> usize {
    let mut edits: Vec<usize> = (0..=source.len()).collect();
    for piece in written {
        let mut diagonal = edits[0];
        edits[0] += 1;
        for (at, other) in source.iter().enumerate() {
            let replaced = diagonal + usize::from(piece != other);
            diagonal = edits[at + 1];
            edits[at + 1] = replaced.min(diagonal + 1).min(edits[at] + 1);
        }
    }
    (0..=source.len())
        .min_by_key(|&length| (edits[length], source[..length].last() != written.last()))
        .unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;

    const SOURCE: [u32; 8] = [1, 2, 3, 4, 5, 6, 7, 8];

    #[test]
    fn the_first_draft_is_the_whole_source() {
        assert_eq!(from_source(&SOURCE, &[]), SOURCE);
    }

    #[test]
    fn a_new_piece_is_taken_for_an_insertion_and_probed() {
        assert_eq!(from_source(&SOURCE, &[1, 2, 99]), [3, 4, 5]);
    }

    #[test]
    fn the_draft_resumes_after_a_replacement_or_a_deletion() {
        assert_eq!(from_source(&SOURCE, &[1, 2, 99, 4]), [5, 6, 7, 8]);
        assert_eq!(from_source(&SOURCE, &[1, 2, 4]), [5, 6, 7, 8]);
    }
}
