use std::f32::consts::{FRAC_1_SQRT_2, PI};

use candle_core::cpu::erf::erf_f32;
use serde::{Deserialize, Serialize};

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
    /// Each is `x` times a gate. This is the gate at `x`, and its slope.
    pub(super) fn gate(self, x: f32) -> (f32, f32) {
        match self {
            Self::Relu => (f32::from(x > 0.0), 0.0),
            Self::Gelu => {
                let density = (-0.5 * x * x).exp() / (2.0 * PI).sqrt();
                (erf_f32(x * FRAC_1_SQRT_2).midpoint(1.0), density)
            }
            Self::GeluNew => {
                let (steepness, bend) = ((8.0 / PI).sqrt(), 0.044_715 * x * x);
                let gate = 1.0 / (1.0 + (-steepness * x * (1.0 + bend)).exp());
                (gate, gate * (1.0 - gate) * steepness * (1.0 + 3.0 * bend))
            }
        }
    }
}
