//! Several sentences that go through the model together.
//!
//! They lie end to end in one sequence, and masks keep each from seeing the others. So nothing is
//! padded, and the decoder's cache is a plain list of slots, one for each token read. A [`Line`]
//! is a list of slots: to roll it back is to forget some, and beams that begin alike share theirs.

use std::{ops::Range, sync::Arc};

use ort::value::{DynValue, Tensor};

use super::{Error, Framing, rewrite::Odds, sessions::Sessions};

/// Encoded sources, and the cache of what the decoder has read about them.
pub(super) struct Pack<'a> {
    pub framing: &'a Framing,
    pub sources: &'a [&'a [u32]],
    sessions: &'a mut Sessions,
    /// The most pieces that the model has positions for.
    room: usize,
    /// Where each source lies in `encoded`.
    spans: Vec<Range<usize>>,
    encoded: Vec<DynValue>,
    cache: Option<Vec<DynValue>>,
}

/// One rewrite in the making.
#[derive(Clone)]
pub(super) struct Line {
    /// The index of its source in the pack.
    pub source: usize,
    /// What it says so far, bare.
    pub pieces: Vec<u32>,
    /// The odds of the first piece, and of what follows each piece that the decoder has read.
    pub odds: Vec<Arc<Odds>>,
    /// The cache's slots for the decoder's prefix and for those pieces.
    slots: Vec<usize>,
}

impl Line {
    pub fn new(source: usize) -> Self {
        Self { source, pieces: Vec::new(), odds: Vec::new(), slots: Vec::new() }
    }

    /// Forgets all but the first `length` pieces, of a line that has been read to its end.
    pub fn truncate(&mut self, length: usize) {
        self.slots.truncate(self.slots.len() - (self.pieces.len() - length));
        self.pieces.truncate(length);
        self.odds.truncate(length + 1);
    }
}

impl<'a> Pack<'a> {
    pub fn encode(
        sessions: &'a mut Sessions,
        framing: &'a Framing,
        sources: &'a [&'a [u32]],
        room: usize,
    ) -> Result<Self, Error> {
        let (mut tokens, mut positions, mut spans) = (Vec::new(), Vec::new(), Vec::new());
        for source in sources {
            let framed = framing.source(source);
            spans.push(tokens.len()..tokens.len() + framed.len());
            positions.extend(0..framed.len());
            tokens.extend(framed.into_iter().map(|token| token as usize));
        }
        let mut mask = Mask::new(tokens.len());
        for span in &spans {
            span.clone().for_each(|_| mask.push_row(span.clone()));
        }

        let encoded =
            sessions.encode(&[&indices(&tokens)?, &indices(&positions)?, &mask.finish()?])?;
        Ok(Self { framing, sources, sessions, room, spans, encoded, cache: None })
    }

    /// The most pieces that the model can write.
    pub fn room(&self) -> usize {
        self.room
    }

    /// The length at which a rewrite of `source` has plainly run away, and is stopped.
    pub fn length_bound(&self, source: usize) -> usize {
        let length = self.sources[source].len();
        self.room.min(length + length / 2 + 8)
    }

    /// Reads the new pieces of every line in one pass, and adds their odds.
    ///
    /// Slots that none of `lines` holds leave the cache, so a line left out cannot be read again.
    pub fn read(&mut self, lines: &mut [Line]) -> Result<(), Error> {
        let kept = compact(lines);
        let prefix = self.framing.decoder_prefix.len();
        let width = kept.len()
            + lines.iter().map(|line| prefix + line.pieces.len() - line.slots.len()).sum::<usize>();

        let (mut tokens, mut positions) = (Vec::new(), Vec::new());
        let mut slot_positions = vec![0; width];
        let mut mask = Mask::new(width);
        let mut source_mask = Mask::new(self.spans.last().map_or(0, |span| span.end));
        for line in lines.iter_mut() {
            for &token in &self.framing.decoder_input(&line.pieces)[line.slots.len()..] {
                positions.push(line.slots.len());
                line.slots.push(kept.len() + tokens.len());
                tokens.push(token as usize);
                mask.push_row(line.slots.iter().copied());
                source_mask.push_row(self.spans[line.source].clone());
            }
            for (position, &slot) in line.slots.iter().enumerate() {
                slot_positions[slot] = position;
            }
        }

        let fresh = [
            indices(&tokens)?,
            indices(&positions)?,
            mask.finish()?,
            source_mask.finish()?,
            indices(&kept)?,
            indices(&slot_positions)?,
        ];
        // Nothing is kept in the first pass, so any keys and values can stand in for the cache.
        let cache = self.cache.as_ref().unwrap_or(&self.encoded);
        let inputs: Vec<_> = fresh.iter().chain(&self.encoded).chain(cache).collect();
        let mut outputs = self.sessions.decode(&inputs)?;
        let scores = outputs.pop().ok_or_else(|| ort::Error::new("the decoder has no output"))?;
        self.cache = Some(outputs);

        let (_, scores) = scores.try_extract_tensor::<f32>()?;
        let rows: Vec<_> = scores.chunks(scores.len() / tokens.len()).collect();
        for line in lines {
            // The odds after the last token of the prefix are those of the first piece.
            for &slot in &line.slots[prefix - 1 + line.odds.len()..] {
                line.odds.push(Arc::new(Odds::new(rows[slot - kept.len()])?));
            }
        }
        Ok(())
    }
}

/// Renumbers the slots that `lines` hold from zero, and returns their old numbers.
fn compact(lines: &mut [Line]) -> Vec<usize> {
    let mut kept: Vec<usize> = lines.iter().flat_map(|line| &line.slots).copied().collect();
    kept.sort_unstable();
    kept.dedup();
    for slot in lines.iter_mut().flat_map(|line| &mut line.slots) {
        *slot = kept.partition_point(|old| old < slot);
    }
    kept
}

#[expect(clippy::cast_possible_wrap, reason = "token ids and positions are small")]
fn indices(values: &[usize]) -> ort::Result<DynValue> {
    let values: Vec<i64> = values.iter().map(|&value| value as i64).collect();
    Ok(Tensor::from_array(([values.len()], values))?.into_dyn())
}

/// What attention adds to its scores: a row for each token, with zero at the keys that it sees.
struct Mask {
    width: usize,
    values: Vec<f32>,
}

impl Mask {
    fn new(width: usize) -> Self {
        Self { width, values: Vec::new() }
    }

    fn push_row(&mut self, visible: impl Iterator<Item = usize>) {
        let start = self.values.len();
        self.values.resize(start + self.width, f32::NEG_INFINITY);
        visible.for_each(|key| self.values[start + key] = 0.0);
    }

    fn finish(self) -> ort::Result<DynValue> {
        let shape = [self.values.len() / self.width, self.width];
        Ok(Tensor::from_array((shape, self.values))?.into_dyn())
    }
}
