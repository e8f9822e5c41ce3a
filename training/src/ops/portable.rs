//! The CPU's kernels, in Candle's own operations. They are also what the GPU's are tested against.

use candle_core::{DType, Device, Error, Result, Tensor};
use candle_nn::ops::{layer_norm, rms_norm};
use rayon::prelude::*;
use sysinfo::System;

use super::{
    Activation, Attended, Attention, AttentionGradients, Dropout, Kernels, Norm, attention,
};

pub struct Portable;

impl Kernels for Portable {
    fn free_memory(&self, _: &Device) -> Result<u64> {
        let mut system = System::new().map_err(Error::wrap)?;
        system.refresh_memory();
        let allowed = system.cgroup_limits().map(|it| it.total_memory.saturating_sub(it.rss));
        Ok(system.available_memory().min(allowed.unwrap_or(u64::MAX)))
    }

    fn add_row(&self, x: &Tensor, row: &Tensor) -> Result<Tensor> {
        x.broadcast_add(row)
    }

    fn column_sums(&self, x: &Tensor) -> Result<Tensor> {
        // Candle's `sum` divides twice for every value unless it runs along the rows.
        Tensor::ones((1, x.dim(0)?), DType::F32, x.device())?.matmul(x)?.squeeze(0)
    }

    fn scatter_rows(&self, x: &Tensor, ids: &Tensor, rows: usize) -> Result<Tensor> {
        Tensor::zeros((rows, x.dim(1)?), DType::F32, x.device())?.index_add(ids, x, 0)
    }

    fn activate(&self, x: &Tensor, activation: Activation) -> Result<Tensor> {
        each_value(x, |_, x| x * activation.gate(x).0)
    }

    fn activate_back(&self, x: &Tensor, activation: Activation, grad: &Tensor) -> Result<Tensor> {
        let slopes = each_value(x, |_, x| {
            let (gate, slope) = activation.gate(x);
            gate + x * slope
        });
        slopes? * grad
    }

    fn dropout(&self, x: &Tensor, dropout: Dropout) -> Result<Tensor> {
        each_value(x, |index, x| x * dropout.factor(index as u32))
    }

    fn norm(&self, x: &Tensor, norm: &Norm) -> Result<Tensor> {
        match &norm.bias {
            Some(bias) => layer_norm(x, &norm.weight, bias, norm.epsilon),
            None => rms_norm(x, &norm.weight, norm.epsilon),
        }
    }

    fn norm_back(&self, x: &Tensor, norm: &Norm, grad: &Tensor) -> Result<(Tensor, Tensor)> {
        let centre = |x: &Tensor| match norm.bias {
            Some(_) => x.broadcast_sub(&x.mean_keepdim(1)?),
            None => Ok(x.clone()),
        };
        let x = centre(x)?;
        let scale = (x.sqr()?.mean_keepdim(1)? + f64::from(norm.epsilon))?.sqrt()?.recip()?;
        let unit = x.broadcast_mul(&scale)?;
        let weighted = grad.broadcast_mul(&norm.weight)?;
        let along = unit.broadcast_mul(&(&weighted * &unit)?.mean_keepdim(1)?)?;
        Ok(((centre(&weighted)? - along)?.broadcast_mul(&scale)?, (grad * unit)?))
    }

    fn attend(&self, attention: &Attention) -> Result<Attended> {
        attention::forward(attention)
    }

    fn attend_back(
        &self,
        attention: &Attention,
        attended: &Attended,
        grad: &Tensor,
    ) -> Result<AttentionGradients> {
        attention::backward(attention, attended, grad)
    }

    fn cross_entropy(
        &self,
        logits: &Tensor,
        labels: &Tensor,
        scale: f32,
    ) -> Result<(Tensor, Tensor)> {
        let mut values = logits.flatten_all()?.to_vec1::<f32>()?;
        let rows = values.par_chunks_mut(logits.dim(1)?).zip(labels.to_vec1::<u32>()?);
        let losses = rows.map(|(row, label)| cross_entropy(row, label as usize, scale));
        let losses = Tensor::new(losses.collect::<Vec<_>>(), logits.device())?;
        Ok((losses, Tensor::from_vec(values, logits.shape(), logits.device())?))
    }
}

/// Maps each value and its index, on all cores.
fn each_value(x: &Tensor, map: impl Fn(usize, f32) -> f32 + Sync) -> Result<Tensor> {
    const CHUNK: usize = 1 << 14;

    let mut values = x.flatten_all()?.to_vec1::<f32>()?;
    values.par_chunks_mut(CHUNK).enumerate().for_each(|(chunk, values)| {
        for (offset, value) in values.iter_mut().enumerate() {
            *value = map(chunk * CHUNK + offset, *value);
        }
    });
    Tensor::from_vec(values, x.shape(), x.device())
}

/// Returns the loss, and turns the logits into their gradient.
fn cross_entropy(row: &mut [f32], label: usize, scale: f32) -> f32 {
    /// Smaller odds change nothing, and would become subnormal numbers, which are very slow.
    const LEAST_LOG_ODDS: f32 = -40.0;

    let top = row.iter().copied().fold(f32::MIN, f32::max);
    let behind = top - row[label];
    let mut total = 0.0;
    for value in &mut *row {
        *value = (*value - top).max(LEAST_LOG_ODDS).exp();
        total += *value;
    }
    for value in &mut *row {
        *value *= scale / total;
    }
    row[label] -= scale;
    behind + total.ln()
}
