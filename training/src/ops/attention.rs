//! Attention within packed sentences, and how the CPU computes it: a sentence at a time.

use std::ops::Range;

use candle_core::{Result, Tensor};
use candle_nn::ops::softmax_last_dim;
use rayon::prelude::*;

use super::{Dropout, Packed};

/// Who may look at whom.
#[derive(Clone, Debug)]
pub struct Pattern {
    /// The sentences that look.
    pub from: Packed,
    /// The sentences looked at, one for each of those.
    pub to: Packed,
    /// Whether later tokens are hidden.
    pub causal: bool,
    /// Added to the scores. It has a column for each head and a row for each offset of the key
    /// from the query, with zero in the middle. The outer rows serve all farther offsets.
    pub bias: Option<Tensor>,
}

/// Everything that attention is computed from. Heads lie side by side in each row.
#[derive(Clone, Debug)]
pub struct Attention {
    /// A row for each token that looks.
    pub queries: Tensor,
    /// A row for each token looked at.
    pub keys: Tensor,
    /// Likewise.
    pub values: Tensor,
    /// Who may look at whom.
    pub pattern: Pattern,
    /// The number of heads.
    pub heads: usize,
    /// Multiplies the scores.
    pub scale: f32,
    /// Drops weights: each query's head is a [`Dropout::part`], indexed by the key's position.
    pub dropout: Dropout,
}

/// The result of attention.
pub struct Attended {
    /// A row for each query.
    pub output: Tensor,
    /// Whatever the kernel wants back for its backward pass.
    pub memo: Vec<Tensor>,
}

/// The gradients of an [`Attention`]'s tensors.
pub struct AttentionGradients {
    /// Those of the queries, keys and values.
    pub inputs: [Tensor; 3],
    /// That of the bias, in f32.
    pub bias: Option<Tensor>,
}

pub fn forward(attention: &Attention) -> Result<Attended> {
    let each = sentences(attention).map(|sentence| {
        let [queries, keys, values] = sentence.inputs()?;
        let scores = (queries.matmul(&keys.t()?)? * f64::from(attention.scale))?;
        let weights = softmax_last_dim(&sentence.biased(scores)?)?;
        Ok((join_heads(&sentence.dropped(&weights)?.matmul(&values)?)?, weights))
    });
    let (outputs, memo): (Vec<_>, _) = each.collect::<Result<_>>()?;
    Ok(Attended { output: Tensor::cat(&outputs, 0)?, memo })
}

pub fn backward(
    attention: &Attention,
    attended: &Attended,
    grad: &Tensor,
) -> Result<AttentionGradients> {
    let each = sentences(attention).zip(&attended.memo);
    let each = each.map(|(sentence, weights)| sentence.backward(weights, grad));
    let each: Vec<_> = each.collect::<Result<_>>()?;

    let input = |at| Tensor::cat(&each.iter().map(|one| &one.inputs[at]).collect::<Vec<_>>(), 0);
    let mut biases = each.iter().filter_map(|one| one.bias.clone());
    let bias = biases.next().map(|first| biases.try_fold(first, |sum, bias| sum + bias));
    Ok(AttentionGradients { inputs: [input(0)?, input(1)?, input(2)?], bias: bias.transpose()? })
}

/// One sentence's part in an attention. Its scores are indexed by head, query and key.
struct Sentence<'a> {
    attention: &'a Attention,
    from: Range<usize>,
    to: Range<usize>,
}

fn sentences(attention: &Attention) -> impl IndexedParallelIterator<Item = Sentence<'_>> {
    let pairs = attention.pattern.from.rows().par_iter().zip(attention.pattern.to.rows());
    pairs.map(|(from, to)| Sentence { attention, from: from.clone(), to: to.clone() })
}

impl Sentence<'_> {
    fn backward(&self, weights: &Tensor, grad: &Tensor) -> Result<AttentionGradients> {
        let [queries, keys, values] = self.inputs()?;
        let grad = self.split_heads(grad, &self.from)?;
        let of_weights = self.dropped(&grad.matmul(&values.t()?)?)?;
        let mean = (&of_weights * weights)?.sum_keepdim(2)?;
        let of_scores = (of_weights.broadcast_sub(&mean)? * weights)?;
        let scaled = (&of_scores * f64::from(self.attention.scale))?;

        let inputs = [
            join_heads(&scaled.matmul(&keys)?)?,
            join_heads(&scaled.t()?.matmul(&queries)?)?,
            join_heads(&self.dropped(weights)?.t()?.matmul(&grad)?)?,
        ];
        let bias = self.attention.pattern.bias.as_ref().map(|bias| {
            let by_pair = of_scores.flatten_from(1)?.t()?.contiguous()?;
            bias.zeros_like()?.index_add(&self.bias_rows(bias)?, &by_pair, 0)
        });
        Ok(AttentionGradients { inputs, bias: bias.transpose()? })
    }

    fn inputs(&self) -> Result<[Tensor; 3]> {
        Ok([
            self.split_heads(&self.attention.queries, &self.from)?,
            self.split_heads(&self.attention.keys, &self.to)?,
            self.split_heads(&self.attention.values, &self.to)?,
        ])
    }

    fn split_heads(&self, x: &Tensor, rows: &Range<usize>) -> Result<Tensor> {
        let shape = (rows.len(), self.attention.heads, ());
        x.narrow(0, rows.start, rows.len())?.reshape(shape)?.transpose(0, 1)?.contiguous()
    }

    fn biased(&self, mut scores: Tensor) -> Result<Tensor> {
        if let Some(bias) = &self.attention.pattern.bias {
            let by_pair = bias.index_select(&self.bias_rows(bias)?, 0)?;
            scores = (by_pair.t()?.reshape(scores.shape())? + scores)?;
        }
        if self.attention.pattern.causal {
            let mask = self.pairs().map(|(query, key)| if key > query { f32::MIN } else { 0.0 });
            let shape = (self.from.len(), self.to.len());
            scores =
                Tensor::from_vec(mask.collect(), shape, scores.device())?.broadcast_add(&scores)?;
        }
        Ok(scores)
    }

    fn dropped(&self, weights: &Tensor) -> Result<Tensor> {
        let Attention { dropout, heads, .. } = *self.attention;
        if !dropout.is_on() {
            return Ok(weights.clone());
        }
        let factors = (0..heads).flat_map(|head| {
            self.pairs().map(move |(query, key)| {
                dropout.part(((self.from.start + query) * heads + head) as u32).factor(key as u32)
            })
        });
        weights * Tensor::from_vec(factors.collect(), weights.shape(), weights.device())?
    }

    /// The row of `bias` for each query and key.
    fn bias_rows(&self, bias: &Tensor) -> Result<Tensor> {
        let reach = bias.dim(0)? / 2;
        let row = |(query, key): (usize, usize)| (reach + key).saturating_sub(query).min(2 * reach);
        Tensor::from_iter(self.pairs().map(|pair| row(pair) as u32), bias.device())
    }

    fn pairs(&self) -> impl Iterator<Item = (usize, usize)> {
        (0..self.from.len()).flat_map(|query| (0..self.to.len()).map(move |key| (query, key)))
    }
}

fn join_heads(x: &Tensor) -> Result<Tensor> {
    x.transpose(0, 1)?.flatten_from(1)
}
