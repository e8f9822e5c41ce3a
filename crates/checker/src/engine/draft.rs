//! Greedy decoding that guesses ahead.
//!
//! A rewrite is mostly its source. So the decoder reads the source as a draft, and one pass shows
//! how far it agrees, and where else it would differ. At the first difference it takes its own
//! piece, finds its place in the draft again, and goes on from its cache. The draft decides only
//! the number of passes, not the result.

use super::{
    Error, Rewrite,
    pack::{Line, Pack},
};

/// How much to draft inside an edit, where the guess is often wrong and the rest would be wasted.
const PROBE: usize = 3;

/// Takes a draft for each source. With an empty one, each pass writes one piece.
pub(super) fn decode(pack: &mut Pack, mut drafts: Vec<Vec<u32>>) -> Result<Vec<Rewrite>, Error> {
    let mut lines: Vec<Line> = (0..pack.sources.len()).map(Line::new).collect();
    let mut finished = Vec::new();
    while !lines.is_empty() {
        let mut settled = Vec::new();
        for line in &mut lines {
            settled.push(line.pieces.len());
            line.pieces.extend(remainder(&drafts[line.source], &line.pieces));
            line.pieces.truncate(pack.length_bound(line.source));
        }
        pack.read(&mut lines)?;

        for (mut line, settled) in std::mem::take(&mut lines).into_iter().zip(settled) {
            if settled == 0 {
                drafts[line.source] = revised(&line);
            }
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

/// A draft that has been read whole, with the first piece of each edit that the model would make.
fn revised(line: &Line) -> Vec<u32> {
    let (mut draft, mut is_in_step) = (Vec::new(), true);
    for (at, (&piece, odds)) in line.pieces.iter().zip(&line.odds).enumerate() {
        let best = odds.best(piece);
        if best == piece || !is_in_step {
            draft.push(piece);
        } else if line.pieces.get(at + 1) != Some(&best) {
            draft.extend([best, piece]);
        }
        is_in_step = best == piece;
    }
    draft
}

/// The part of `draft` that has yet to be written.
fn remainder<'a>(draft: &'a [u32], written: &[u32]) -> &'a [u32] {
    if let Some(rest) = draft.strip_prefix(written) {
        return rest;
    }
    let (covered, rest) = draft.split_at(covered(draft, written));
    if covered.last() == written.last() { rest } else { &rest[..rest.len().min(PROBE)] }
}

/// The length of the start of `draft` that is fewest edits from `written`.
///
/// A tie goes to a start that ends as `written` does, and then to the shortest: a new piece is
/// taken for an insertion, as a sandhi consonant is.
fn covered(draft: &[u32], written: &[u32]) -> usize {
    let mut edits: Vec<usize> = (0..=draft.len()).collect();
    for piece in written {
        let mut diagonal = edits[0];
        edits[0] += 1;
        for (at, other) in draft.iter().enumerate() {
            let replaced = diagonal + usize::from(piece != other);
            diagonal = edits[at + 1];
            edits[at + 1] = replaced.min(diagonal + 1).min(edits[at] + 1);
        }
    }
    (0..=draft.len())
        .min_by_key(|&length| (edits[length], draft[..length].last() != written.last()))
        .unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::super::rewrite::Odds;
    use super::*;

    const SOURCE: [u32; 8] = [1, 2, 3, 4, 5, 6, 7, 8];

    #[test]
    fn the_first_draft_is_the_whole_source() {
        assert_eq!(remainder(&SOURCE, &[]), SOURCE);
    }

    #[test]
    fn a_new_piece_is_taken_for_an_insertion_and_probed() {
        assert_eq!(remainder(&SOURCE, &[1, 2, 99]), [3, 4, 5]);
    }

    #[test]
    fn a_revised_draft_has_every_insertion_and_deletion() {
        let sure_of = |piece| Arc::new(Odds::Likeliest(vec![(piece, 0.0), (0, -9.0)]));
        let mut line = Line::new(0);
        line.pieces = SOURCE.to_vec();
        line.odds = [1, 99, 3, 5, 5, 6, 99, 8].map(sure_of).to_vec();
        assert_eq!(revised(&line), [1, 99, 2, 3, 5, 6, 99, 7, 8]);
    }

    #[test]
    fn the_draft_resumes_after_a_replacement_or_a_deletion() {
        assert_eq!(remainder(&SOURCE, &[1, 2, 99, 4]), [5, 6, 7, 8]);
        assert_eq!(remainder(&SOURCE, &[1, 2, 4]), [5, 6, 7, 8]);
    }
}
