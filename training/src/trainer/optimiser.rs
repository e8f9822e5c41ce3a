//! The optimisers. Each works on a whole group at once, and keeps its moments in f32.

use candle_core::{D, DType, Result, Tensor};
use serde::{Deserialize, Serialize};

use super::Gradients;
use crate::network::{Network, Role};

/// How weights follow their gradients.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Optimiser {
    /// As in PyTorch. The paper's for mBART-50.
    AdamW,
    /// As in the `Trainer` of `transformers`, with absolute rates. The paper's for mT5.
    Adafactor,
    /// Orthogonalised momentum for the layers' matrices and AdamW for the rest, with updates of
    /// the same size so that one rate suits both. For training from scratch.
    Muon,
}

/// An optimiser part-way through a lesson.
pub struct Stepper {
    optimiser: Optimiser,
    weight_decay: f64,
    pub(super) steps: usize,
    /// Each group's moments.
    pub(super) moments: Vec<Vec<Tensor>>,
}

/// How one group is updated.
#[derive(Clone, Copy)]
enum Rule {
    Keep,
    Adam { memory: f64 },
    Factored,
    Unfactored,
    Orthogonal,
}

impl Optimiser {
    fn rule(self, role: Role, values: &Tensor) -> Rule {
        match (self, role) {
            (_, Role::Fixed) => Rule::Keep,
            (Self::AdamW, _) => Rule::Adam { memory: 0.999 },
            (Self::Adafactor, _) if values.rank() > 2 => Rule::Factored,
            (Self::Adafactor, _) => Rule::Unfactored,
            (Self::Muon, Role::Matrix) => Rule::Orthogonal,
            (Self::Muon, _) => Rule::Adam { memory: 0.99 },
        }
    }

    /// The shapes of the moments that it keeps for a group.
    pub(super) fn moment_shapes(self, role: Role, values: &Tensor) -> Vec<Vec<usize>> {
        let shape = values.dims().to_vec();
        match self.rule(role, values) {
            Rule::Keep => vec![],
            Rule::Adam { .. } => vec![shape; 2],
            Rule::Factored => vec![vec![shape[0], shape[1], 1], vec![shape[0], 1, shape[2]]],
            Rule::Unfactored | Rule::Orthogonal => vec![shape],
        }
    }
}

impl Stepper {
    /// An optimiser that has taken no step.
    pub fn new(optimiser: Optimiser, weight_decay: f64, network: &Network) -> Result<Self> {
        let moments = network.groups().iter().map(|group| {
            let shapes = optimiser.moment_shapes(group.role, &group.values).into_iter();
            shapes.map(|shape| Tensor::zeros(shape, DType::F32, network.device())).collect()
        });
        Ok(Self { optimiser, weight_decay, steps: 0, moments: moments.collect::<Result<_>>()? })
    }

    /// Moves `network` down `gradients`.
    pub fn step(&mut self, network: &mut Network, gradients: Gradients, rate: f64) -> Result<()> {
        self.steps += 1;
        let (step, precision) = (self.steps as f64, network.precision());
        let groups = network.groups_mut().iter_mut().zip(&mut self.moments);
        for ((group, moments), grad) in groups.zip(gradients.groups) {
            let update = match self.optimiser.rule(group.role, &group.values) {
                Rule::Keep => continue,
                Rule::Adam { memory } => adam(moments, &grad, step, memory),
                Rule::Factored | Rule::Unfactored => adafactor(moments, &grad, step),
                Rule::Orthogonal => muon(&mut moments[0], &grad, precision),
            }?;
            let decay = if group.role == Role::Offset { 0.0 } else { self.weight_decay };
            group.values = ((&group.values * (1.0 - rate * decay))? - update * rate)?;
        }
        Ok(())
    }
}

/// Moves a running average towards `new`.
fn blend(average: &mut Tensor, new: &Tensor, memory: f64) -> Result<()> {
    *average = ((&*average * memory)? + new * (1.0 - memory))?;
    Ok(())
}

fn adam(moments: &mut [Tensor], grad: &Tensor, step: f64, memory: f64) -> Result<Tensor> {
    const MOMENTUM: f64 = 0.9;
    blend(&mut moments[0], grad, MOMENTUM)?;
    blend(&mut moments[1], &grad.sqr()?, memory)?;
    let (first, second) = (1.0 - MOMENTUM.powf(step), 1.0 - memory.powf(step));
    &moments[0] / moments[1].sqrt()?.affine(first / second.sqrt(), first * 1e-8)
}

fn adafactor(moments: &mut [Tensor], grad: &Tensor, step: f64) -> Result<Tensor> {
    let memory = 1.0 - step.powf(-0.8);
    let square = (grad.sqr()? + 1e-30)?;
    let update = if let [rows, columns] = moments {
        blend(rows, &square.mean_keepdim(2)?, memory)?;
        blend(columns, &square.mean_keepdim(1)?, memory)?;
        let rows = rows.broadcast_div(&rows.mean_keepdim(1)?)?;
        grad.broadcast_div(&rows.sqrt()?)?.broadcast_div(&columns.sqrt()?)?
    } else {
        blend(&mut moments[0], &square, memory)?;
        (grad / moments[0].sqrt()?)?
    };
    update.broadcast_div(&root_mean_squares(&update)?.maximum(1.0)?)
}

/// Newton and Schulz's iteration pushes every singular value of the momentum towards 1.
fn muon(momentum: &mut Tensor, grad: &Tensor, precision: DType) -> Result<Tensor> {
    const MOMENTUM: f64 = 0.95;
    const QUINTIC: [f64; 3] = [3.4445, -4.775, 2.0315];
    /// The usual size of a value in Adam's updates.
    const SIZE: f64 = 0.2;

    blend(momentum, grad, MOMENTUM)?;
    let mut ahead = momentum.clone();
    blend(&mut ahead, grad, MOMENTUM)?;

    let (_, rows, columns) = grad.dims3()?;
    let length = root_mean_squares(&ahead)?.affine(((rows * columns) as f64).sqrt(), 1e-12)?;
    let mut x = ahead.broadcast_div(&length)?.to_dtype(precision)?;
    for _ in 0..5 {
        let wide = rows <= columns;
        let square = if wide { x.matmul(&x.t()?) } else { x.t()?.matmul(&x) }?;
        let polynomial = ((&square * QUINTIC[1])? + square.matmul(&square)? * QUINTIC[2])?;
        x = ((&x * QUINTIC[0])?
            + if wide { polynomial.matmul(&x) } else { x.matmul(&polynomial) })?;
    }
    x.to_dtype(DType::F32)? * (SIZE * (rows.max(columns) as f64).sqrt())
}

/// Of each tensor in a group.
fn root_mean_squares(group: &Tensor) -> Result<Tensor> {
    let rows = group.sqr()?.mean_keepdim(D::Minus1)?;
    if group.rank() > 2 { rows.mean_keepdim(1)? } else { rows }.sqrt()
}
