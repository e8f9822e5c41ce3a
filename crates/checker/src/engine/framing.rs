use serde::{Deserialize, Serialize};

/// The special tokens that a backbone expects around a sentence's pieces.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Framing {
    /// What precedes the source: mBART's `ta_IN`, or mT5's "correct tamil:".
    pub source_prefix: Vec<u32>,
    /// What the decoder is given before it writes: mBART's `[eos] [ta_IN]`, or mT5's `[pad]`.
    pub decoder_prefix: Vec<u32>,
    /// Ends the source and the target.
    pub eos: u32,
    /// Fills the short rows of a batch.
    pub pad: u32,
}

impl Framing {
    /// The encoder's input for a sentence's pieces.
    pub fn source(&self, pieces: &[u32]) -> Vec<u32> {
        [&self.source_prefix, pieces, &[self.eos]].concat()
    }

    /// The decoder's input once it has written `pieces`.
    pub fn decoder_input(&self, pieces: &[u32]) -> Vec<u32> {
        [&self.decoder_prefix, pieces].concat()
    }
}
