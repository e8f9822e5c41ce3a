use std::sync::OnceLock;

use candle_core::{Device, Result, Tensor, bail};

use super::{Activation, Attended, Attention, AttentionGradients, Dropout, portable::Portable};

static GPU: OnceLock<Box<dyn Kernels>> = OnceLock::new();

/// How a row is normalised.
#[derive(Clone, Debug)]
pub struct Norm {
    /// Scales each column.
    pub weight: Tensor,
    /// With a bias this is layer norm, and without one RMS norm, which leaves the mean in.
    pub bias: Option<Tensor>,
    /// Added to the variance.
    pub epsilon: f32,
}

/// The arithmetic that each kind of device does in its own way. Tensors are contiguous matrices
/// with a row for each token, and `grad` is the gradient of the operation's result.
pub trait Kernels: Send + Sync {
    /// Readies a device that has just been opened, or says why it will not do.
    fn prepare(&self, _device: &Device) -> Result<()> {
        Ok(())
    }

    /// The bytes that training may still take on `device`.
    fn free_memory(&self, device: &Device) -> Result<u64>;

    /// Adds `row` to every row of `x`.
    fn add_row(&self, x: &Tensor, row: &Tensor) -> Result<Tensor>;

    /// The sum of each column, in f32.
    fn column_sums(&self, x: &Tensor) -> Result<Tensor>;

    /// An f32 table of `rows` rows, with each row of `x` added to the one that `ids` names.
    fn scatter_rows(&self, x: &Tensor, ids: &Tensor, rows: usize) -> Result<Tensor>;

    /// Applies `activation` to each value.
    fn activate(&self, x: &Tensor, activation: Activation) -> Result<Tensor>;

    /// The gradient of `x`.
    fn activate_back(&self, x: &Tensor, activation: Activation, grad: &Tensor) -> Result<Tensor>;

    /// Multiplies each value by [`Dropout::factor`].
    fn dropout(&self, x: &Tensor, dropout: Dropout) -> Result<Tensor>;

    /// Normalises each row.
    fn norm(&self, x: &Tensor, norm: &Norm) -> Result<Tensor>;

    /// The gradient of `x`, and each row's share in that of the weight.
    fn norm_back(&self, x: &Tensor, norm: &Norm, grad: &Tensor) -> Result<(Tensor, Tensor)>;

    /// Mixes values by how well their keys match each query.
    fn attend(&self, attention: &Attention) -> Result<Attended>;

    /// The gradients of what [`Kernels::attend`] was given.
    fn attend_back(
        &self,
        attention: &Attention,
        attended: &Attended,
        grad: &Tensor,
    ) -> Result<AttentionGradients>;

    /// Each row's loss in f32, and the gradient of `scale` times their sum.
    fn cross_entropy(
        &self,
        logits: &Tensor,
        labels: &Tensor,
        scale: f32,
    ) -> Result<(Tensor, Tensor)>;
}

/// Makes GPUs usable. Later calls do nothing.
pub fn install_gpu_kernels(kernels: impl Kernels + 'static) {
    GPU.get_or_init(|| Box::new(kernels));
}

/// The kernels for `device`.
pub fn kernels(device: &Device) -> Result<&'static dyn Kernels> {
    match GPU.get() {
        _ if device.is_cpu() => Ok(&Portable),
        Some(kernels) => Ok(kernels.as_ref()),
        None => bail!("this build has no GPU kernels; use semmai-train-cuda"),
    }
}
