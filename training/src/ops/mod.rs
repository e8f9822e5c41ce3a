//! The operations that a transformer is made of, each with its backward pass.
//!
//! Candle's own differentiation zeroes and adds a buffer for every edge of the graph, and cannot
//! see through its fused kernels. So a [`Tape`] records a dozen coarse operations instead, and
//! the few that decide the speed go through [`Kernels`], which the GPU build replaces.

mod activation;
mod attention;
mod dropout;
mod kernels;
mod packed;
mod portable;
mod tape;

pub use activation::Activation;
pub use attention::{Attended, Attention, AttentionGradients, Pattern};
pub use dropout::Dropout;
pub use kernels::{Kernels, Norm, install_gpu_kernels, kernels};
pub use packed::Packed;
pub use tape::Tape;
