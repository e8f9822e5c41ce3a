use candle_core::Result;
use serde::{Deserialize, Serialize};

use super::{Framed, pass};
use crate::{
    network::Network,
    ops::{Tape, kernels},
};

/// How a network did on the validation examples.
///
/// Each piece is predicted from the right pieces before it, so one pass scores a sentence. Where
/// all are right, greedy decoding would have written the target too.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Check {
    /// The optimiser's steps until then.
    pub step: usize,
    /// The mean loss of a target token.
    pub loss: f32,
    /// The mean over sentences of the F1 between predicted and target pieces.
    pub token_f1: f32,
    /// The share of sentences with every piece right.
    pub exact_match: f32,
}

impl Check {
    /// Scores `examples`, at most `capacity` tokens at a time.
    pub fn of(
        network: &Network,
        examples: &[Framed],
        capacity: usize,
        step: usize,
    ) -> Result<Self> {
        let device = network.device();
        let (transformer, _) = network.transformer()?;
        let (mut loss, mut predicted) = (0.0, Vec::new());
        for part in pass::parts(examples, capacity) {
            let (logits, labels) =
                pass::forward(&transformer, &Tape::inference(device)?, &part, device)?;
            let (losses, _) = kernels(device)?.cross_entropy(&logits, &labels, 1.0)?;
            loss += losses.sum_all()?.to_scalar::<f32>()?;
            predicted.extend(logits.argmax(1)?.to_vec1::<u32>()?);
        }

        let (mut rest, mut f1, mut exact) = (&predicted[..], 0.0, 0.0);
        for Framed { labels, .. } in examples {
            let predicted;
            (predicted, rest) = rest.split_at(labels.len());
            f1 += token_f1(predicted, labels);
            exact += f32::from(predicted == labels);
        }
        let (tokens, sentences) = (predicted.len() as f32, examples.len() as f32);
        let token_f1 = (f1 / f64::from(sentences)) as f32;
        Ok(Self { step, loss: loss / tokens, token_f1, exact_match: exact / sentences })
    }

    /// Loss settles a tie.
    pub(super) fn beats(&self, other: &Self) -> bool {
        (self.token_f1, other.loss) > (other.token_f1, self.loss)
    }
}

/// A piece counts only in its own place: as a bag, the decoder's input is nearly the target, so a
/// network that echoed it would look perfect. With a prediction for each place, precision, recall
/// and F1 are one number.
fn token_f1(predicted: &[u32], wanted: &[u32]) -> f64 {
    let right = predicted.iter().zip(wanted).filter(|(predicted, wanted)| predicted == wanted);
    right.count() as f64 / wanted.len() as f64
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn echoing_the_decoders_input_earns_nothing() {
        let (input, labels) = ([2, 4, 7, 8], [4, 7, 8, 2]);
        assert!(token_f1(&input, &labels) < 1e-9);
        assert!((token_f1(&[4, 7, 9, 2], &labels) - 0.75).abs() < 1e-9);
    }
}
