//! Forward and backward through a batch, in as many parts as memory demands.

use candle_core::{DType, Device, Result, Tensor};

use super::{Framed, batches::fill};
use crate::{
    network::{Network, Role, Transformer},
    ops::{Packed, Tape, kernels},
};

/// The gradient of a batch's loss. Nothing here waits for the device.
pub struct Gradients {
    /// The mean loss of a target token.
    pub loss: Tensor,
    /// One for each of the network's groups.
    pub groups: Vec<Tensor>,
}

impl Gradients {
    /// Takes `batch` through `network`, at most `capacity` tokens at a time.
    pub fn of(network: &Network, batch: &[Framed], capacity: usize, seed: u32) -> Result<Self> {
        Self::anchored(network, None, batch, capacity, seed)
    }

    /// The same, with a share of each label replaced by the odds that another network gives.
    pub fn anchored(
        network: &Network,
        anchor: Option<(&Network, f64)>,
        batch: &[Framed],
        capacity: usize,
        seed: u32,
    ) -> Result<Self> {
        let device = network.device();
        let (transformer, views) = network.transformer()?;
        let share = 1.0 / batch.iter().map(|example| example.labels.len()).sum::<usize>() as f64;
        let mut loss = Tensor::zeros((), DType::F32, device)?;
        let mut groups: Vec<Option<Tensor>> = vec![None; network.groups().len()];

        for (index, part) in (0..).zip(parts(batch, capacity)) {
            let tape = Tape::training(device, seed.wrapping_add(index))?;
            let (logits, labels) = forward(&transformer, &tape, &part, device)?;
            let (losses, mut grad) =
                kernels(device)?.cross_entropy(&logits, &labels, share as f32)?;
            loss = (loss + losses.sum_all()? * share)?;
            if let Some((anchor, weight)) = anchor {
                // Each gradient is the odds less the label, so this leaves the odds less the mixture.
                let (theirs, _) = anchor.transformer()?;
                let (logits, _) = forward(&theirs, &Tape::inference(device)?, &part, device)?;
                let scale = (share * weight) as f32;
                grad = (grad - kernels(device)?.cross_entropy(&logits, &labels, scale)?.1)?;
            }

            let mut grads = tape.backward(logits, grad)?;
            for (sum, group) in groups.iter_mut().zip(network.groups()) {
                let grad = match group.role {
                    Role::Fixed => group.values.zeros_like()?,
                    _ => views.gradient(group, &mut grads)?,
                };
                *sum = Some(sum.take().map_or(Ok(grad.clone()), |sum| sum + grad)?);
            }
        }
        Ok(Self { loss, groups: groups.into_iter().flatten().collect() })
    }

    /// Scales the gradients down, if together they are longer than 1.
    pub fn clip(&mut self) -> Result<()> {
        // Row by row first, because a GPU sums each result in a single block.
        let squares =
            self.groups.iter().map(|grad| grad.sqr()?.sum(grad.rank() - 1)?.flatten_all());
        let length = Tensor::cat(&squares.collect::<Result<Vec<_>>>()?, 0)?.sum_all()?.sqrt()?;
        let factor = (length + 1e-6)?.maximum(1.0)?.recip()?;
        for grad in &mut self.groups {
            *grad = grad.broadcast_mul(&factor)?;
        }
        Ok(())
    }
}

/// Cuts `examples` into runs of at most `capacity` tokens.
pub fn parts(examples: &[Framed], capacity: usize) -> impl Iterator<Item = Vec<&Framed>> {
    fill(examples.iter(), |example| example.length(), capacity)
}

/// The logits of `examples`, and the label of each row.
pub fn forward(
    transformer: &Transformer,
    tape: &Tape,
    examples: &[&Framed],
    device: &Device,
) -> Result<(Tensor, Tensor)> {
    let sources = Packed::new(examples.iter().map(|example| &example.source[..]), device)?;
    let written = Packed::new(examples.iter().map(|example| &example.written[..]), device)?;
    let labels = examples.iter().flat_map(|example| &example.labels).copied();
    let labels = Tensor::from_iter(labels, device)?;
    Ok((transformer.logits(tape, &sources, &written)?, labels))
}
