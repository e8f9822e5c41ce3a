use std::{
    cell::{Cell, RefCell},
    collections::HashMap,
};

use candle_core::{DType, Device, Result, Tensor, TensorId};

use super::{Activation, Attention, Dropout, Kernels, Norm, kernels};

/// Computes a forward pass, and remembers how to go back through it.
///
/// Gradients flow only through the operations here: a tensor made in any other way is a constant.
pub struct Tape {
    kernels: &'static dyn Kernels,
    /// Absent unless training, when nothing is dropped and nothing remembered either.
    seed: Option<u32>,
    dropouts: Cell<u32>,
    steps: RefCell<Vec<Step>>,
}

struct Step {
    output: TensorId,
    inputs: Vec<TensorId>,
    back: Back,
}

/// From the gradient of an output to those of its inputs.
type Back = Box<dyn FnOnce(&Tensor) -> Result<Vec<Tensor>>>;

impl Tape {
    /// A tape for training, whose dropout follows from `seed`.
    pub fn training(device: &Device, seed: u32) -> Result<Self> {
        Ok(Self { seed: Some(seed), ..Self::inference(device)? })
    }

    /// A tape that only computes.
    pub fn inference(device: &Device) -> Result<Self> {
        let (dropouts, steps) = Default::default();
        Ok(Self { kernels: kernels(device)?, seed: None, dropouts, steps })
    }

    /// Given the gradient of `output`, finds those of the tensors that it was computed from.
    /// Each step's activations are freed as soon as it has been undone.
    pub fn backward(self, output: Tensor, grad: Tensor) -> Result<HashMap<TensorId, Tensor>> {
        let mut grads = HashMap::from([(output.id(), grad)]);
        drop(output);
        for step in self.steps.into_inner().into_iter().rev() {
            let Some(grad) = grads.remove(&step.output) else { continue };
            for (input, share) in step.inputs.into_iter().zip((step.back)(&grad)?) {
                let total = match grads.remove(&input) {
                    None => share,
                    Some(sum) if sum.dtype() == share.dtype() => (sum + share)?,
                    Some(sum) => (sum.to_dtype(DType::F32)? + share.to_dtype(DType::F32)?)?,
                };
                grads.insert(input, total);
            }
        }
        Ok(grads)
    }

    /// `a + b`.
    pub fn add(&self, a: &Tensor, b: &Tensor) -> Result<Tensor> {
        Ok(self.record((a + b)?, [a, b], |grad| Ok(vec![grad.clone(), grad.clone()])))
    }

    /// `a * b`, value by value.
    pub fn multiply(&self, a: &Tensor, b: &Tensor) -> Result<Tensor> {
        let kept = (a.clone(), b.clone());
        Ok(self.record((a * b)?, [a, b], move |grad| Ok(vec![(grad * kept.1)?, (grad * kept.0)?])))
    }

    /// `x * factor`.
    pub fn scale(&self, x: &Tensor, factor: f64) -> Result<Tensor> {
        Ok(self.record((x * factor)?, [x], move |grad| Ok(vec![(grad * factor)?])))
    }

    /// `x` times the transpose of `weight`.
    pub fn project(&self, x: &Tensor, weight: &Tensor) -> Result<Tensor> {
        let kept = (x.clone(), weight.clone());
        Ok(self.record(x.matmul(&weight.t()?)?, [x, weight], move |grad| {
            Ok(vec![grad.matmul(&kept.1)?, grad.t()?.matmul(&kept.0)?])
        }))
    }

    /// Adds `row` to every row of `x`.
    pub fn add_row(&self, x: &Tensor, row: &Tensor) -> Result<Tensor> {
        let kernels = self.kernels;
        Ok(self.record(kernels.add_row(x, row)?, [x, row], move |grad| {
            Ok(vec![grad.clone(), kernels.column_sums(grad)?])
        }))
    }

    /// The rows of `table` that `ids` names.
    pub fn look_up(&self, table: &Tensor, ids: &Tensor) -> Result<Tensor> {
        let (kernels, ids, rows) = (self.kernels, ids.clone(), table.dim(0)?);
        Ok(self.record(table.index_select(&ids, 0)?, [table], move |grad| {
            Ok(vec![kernels.scatter_rows(grad, &ids, rows)?])
        }))
    }

    /// Applies `activation` to each value.
    pub fn activate(&self, x: &Tensor, activation: Activation) -> Result<Tensor> {
        let (kernels, output) = (self.kernels, self.kernels.activate(x, activation)?);
        // ReLU's slope shows in its output, which the next layer keeps anyway.
        let kept = if activation == Activation::Relu { &output } else { x }.clone();
        Ok(self.record(output, [x], move |grad| {
            Ok(vec![kernels.activate_back(&kept, activation, grad)?])
        }))
    }

    /// Normalises each row.
    pub fn norm(&self, x: &Tensor, norm: &Norm) -> Result<Tensor> {
        let (kernels, kept) = (self.kernels, (x.clone(), norm.clone()));
        let inputs = [x, &norm.weight].into_iter().chain(&norm.bias);
        Ok(self.record(kernels.norm(x, norm)?, inputs, move |grad| {
            let (of_x, shares) = kernels.norm_back(&kept.0, &kept.1, grad)?;
            let of_bias = kept.1.bias.map(|_| kernels.column_sums(grad)).transpose()?;
            Ok([of_x, kernels.column_sums(&shares)?].into_iter().chain(of_bias).collect())
        }))
    }

    /// Mixes values by how well their keys match each query.
    pub fn attend(&self, attention: &Attention) -> Result<Tensor> {
        let (kernels, kept) = (self.kernels, attention.clone());
        let attended = kernels.attend(attention)?;
        let Attention { queries, keys, values, pattern, .. } = attention;
        let inputs = [queries, keys, values].into_iter().chain(&pattern.bias);
        Ok(self.record(attended.output.clone(), inputs, move |grad| {
            let grads = kernels.attend_back(&kept, &attended, grad)?;
            Ok(grads.inputs.into_iter().chain(grads.bias).collect())
        }))
    }

    /// Drops a share of the values, if training.
    pub fn drop_out(&self, x: &Tensor, rate: f32) -> Result<Tensor> {
        let (kernels, dropout) = (self.kernels, self.next_dropout(rate));
        if !dropout.is_on() {
            return Ok(x.clone());
        }
        let output = kernels.dropout(x, dropout)?;
        Ok(self.record(output, [x], move |grad| Ok(vec![kernels.dropout(grad, dropout)?])))
    }

    /// A fresh choice of values to drop, which is none unless training.
    pub fn next_dropout(&self, rate: f32) -> Dropout {
        let count = self.dropouts.replace(self.dropouts.get() + 1);
        self.seed.map(|seed| Dropout { rate, seed }.part(count)).unwrap_or_default()
    }

    fn record<'a>(
        &self,
        output: Tensor,
        inputs: impl IntoIterator<Item = &'a Tensor>,
        back: impl FnOnce(&Tensor) -> Result<Vec<Tensor>> + 'static,
    ) -> Tensor {
        if self.seed.is_some() {
            let inputs = inputs.into_iter().map(Tensor::id).collect();
            let step = Step { output: output.id(), inputs, back: Box::new(back) };
            self.steps.borrow_mut().push(step);
        }
        output
    }
}
