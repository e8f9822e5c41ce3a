use std::{ops::Range, sync::Arc};

use candle_core::{Device, Result, Tensor};

/// Sentences laid end to end, a row for each token, so that nothing is spent on padding.
#[derive(Clone, Debug)]
pub struct Packed {
    /// Each token's piece.
    pub ids: Tensor,
    /// Each token's place in its sentence.
    pub positions: Tensor,
    /// Each token's sentence.
    pub owners: Tensor,
    /// Each sentence's first row, and then the number of rows.
    pub starts: Tensor,
    rows: Arc<[Range<usize>]>,
}

impl Packed {
    /// Packs `sentences` on `device`.
    pub fn new<'a>(
        sentences: impl IntoIterator<Item = &'a [u32]>,
        device: &Device,
    ) -> Result<Self> {
        let (mut ids, mut positions, mut owners) = (Vec::<u32>::new(), Vec::new(), Vec::new());
        let mut starts = vec![0];
        for (owner, sentence) in (0_u32..).zip(sentences) {
            ids.extend(sentence);
            positions.extend(0..sentence.len() as u32);
            owners.resize(positions.len(), owner);
            starts.push(positions.len() as u32);
        }
        Ok(Self {
            rows: starts.windows(2).map(|pair| pair[0] as usize..pair[1] as usize).collect(),
            ids: Tensor::new(ids, device)?,
            positions: Tensor::new(positions, device)?,
            owners: Tensor::new(owners, device)?,
            starts: Tensor::new(starts, device)?,
        })
    }

    /// The rows of each sentence.
    pub fn rows(&self) -> &[Range<usize>] {
        &self.rows
    }
}
