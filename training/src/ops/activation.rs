use std::f64::consts::{FRAC_1_SQRT_2, PI};

use candle_core::{DType, Result, Tensor};
use serde::{Deserialize, Serialize};

use super::Kernels;

/// What bends a feed-forward layer, by its name in a configuration.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Activation {
    /// mBART-50's.
    Relu,
    /// The first mBART's.
    Gelu,
    /// mT5's: GELU approximated with a hyperbolic tangent.
    GeluNew,
}

impl Activation {
    pub(super) fn apply(self, x: &Tensor) -> Result<Tensor> {
        match self {
            Self::Relu => x.relu(),
            Self::Gelu => x.gelu_erf(),
            Self::GeluNew => x.gelu(),
        }
    }

    pub(super) fn back(self, kernels: &dyn Kernels, x: &Tensor, grad: &Tensor) -> Result<Tensor> {
        let slope = match self {
            Self::Relu => return kernels.where_positive(x, grad),
            Self::Gelu => gelu_slope(&x.to_dtype(DType::F32)?),
            Self::GeluNew => gelu_new_slope(&x.to_dtype(DType::F32)?),
        };
        slope?.to_dtype(grad.dtype())? * grad
    }
}

fn gelu_slope(x: &Tensor) -> Result<Tensor> {
    let below = (x * FRAC_1_SQRT_2)?.erf()?.affine(0.5, 0.5)?;
    let density = ((x.sqr()? * -0.5)?.exp()? / (2.0 * PI).sqrt())?;
    below + x * density
}

/// The function is `x σ(ax + bx³)`.
fn gelu_new_slope(x: &Tensor) -> Result<Tensor> {
    let a = (8.0 / PI).sqrt();
    let b = 0.044_715 * a;
    let square = x.sqr()?;
    let gate = candle_nn::ops::sigmoid(&(square.affine(b, a)? * x)?)?;
    let inner = ((square.affine(3.0 * b, a)? * x)? * gate.affine(-1.0, 1.0)?)?;
    (inner + 1.0)? * gate
}
