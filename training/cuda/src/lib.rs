//! The trainer's kernels for NVIDIA GPUs.

mod attention;
mod launch;
mod memory;

use candle_core::{DType, Device, Result, Tensor, bail, cuda::WrapErr};
use semmai_training::ops::{
    Activation, Attended, Attention, AttentionGradients, Dropout, Kernels, Norm,
};

use launch::{
    BAND, Program::Rows, Programs, SHARE, WARP, address, address_of_any, blank, grid, launch,
};

/// Kernels that each do in one pass over memory what takes Candle several.
#[derive(Default)]
pub struct Fused(Programs);

/// Launches a kernel of `rows.cu` over the matrix `x`.
macro_rules! over {
    ($self:ident, $x:ident, $threads:expr, $($call:tt)+) => {
        launch!($self.0, $x.device(), Rows($x.dtype()), grid($threads), $($call)+)
    };
}

impl Kernels for Fused {
    fn prepare(&self, device: &Device) -> Result<()> {
        let device = device.as_cuda_device()?;
        if device.cuda_stream().context().compute_capability().w()? < (8, 0) {
            bail!("training needs bf16, which came with the GeForce 30 series and the A100");
        }
        memory::keep_freed(device)
    }

    fn free_memory(&self, device: &Device) -> Result<u64> {
        memory::free(device.as_cuda_device()?)
    }

    fn add_row(&self, x: &Tensor, row: &Tensor) -> Result<Tensor> {
        let (out, Size { count, width, .. }) = (like(x)?, Size::of(x)?);
        over!(
            self,
            x,
            shares(x),
            add_row(address(&out)?, address(x)?, address(row)?, count, width)
        );
        Ok(out)
    }

    fn column_sums(&self, x: &Tensor) -> Result<Tensor> {
        let Size { rows, width, .. } = Size::of(x)?;
        let sums = Tensor::zeros(width as usize, DType::F32, x.device())?;
        let threads = (rows as usize).div_ceil(BAND) * width as usize;
        over!(self, x, threads, column_sums(address(&sums)?, address(x)?, rows, width));
        Ok(sums)
    }

    fn scatter_rows(&self, x: &Tensor, ids: &Tensor, rows: usize) -> Result<Tensor> {
        let Size { count, width, .. } = Size::of(x)?;
        let table = Tensor::zeros((rows, width as usize), DType::F32, x.device())?;
        let (to, ids) = (address(&table)?, address(ids)?);
        over!(self, x, shares(x), scatter_rows(to, address(x)?, ids, count, width));
        Ok(table)
    }

    fn activate(&self, x: &Tensor, activation: Activation) -> Result<Tensor> {
        let (out, Size { count, .. }) = (like(x)?, Size::of(x)?);
        let kind = activation as u32;
        over!(self, x, shares(x), activate(address(&out)?, address(x)?, count, kind));
        Ok(out)
    }

    fn activate_back(&self, x: &Tensor, activation: Activation, grad: &Tensor) -> Result<Tensor> {
        let (out, Size { count, .. }) = (like(x)?, Size::of(x)?);
        let (grad, kind) = (address(grad)?, activation as u32);
        over!(self, x, shares(x), activate_back(address(&out)?, address(x)?, grad, count, kind));
        Ok(out)
    }

    fn dropout(&self, x: &Tensor, Dropout { rate, seed }: Dropout) -> Result<Tensor> {
        let (out, Size { count, .. }) = (like(x)?, Size::of(x)?);
        over!(self, x, shares(x), dropout(address(&out)?, address(x)?, count, rate, seed));
        Ok(out)
    }

    fn norm(&self, x: &Tensor, norm: &Norm) -> Result<Tensor> {
        let (out, Size { rows, width, .. }) = (like(x)?, Size::of(x)?);
        let (weight, bias) = (address(&norm.weight)?, address_of_any(norm.bias.as_ref())?);
        let (to, from) = (address(&out)?, address(x)?);
        over!(self, x, warps(rows), normalise(to, from, weight, bias, rows, width, norm.epsilon));
        Ok(out)
    }

    fn norm_back(&self, x: &Tensor, norm: &Norm, grad: &Tensor) -> Result<(Tensor, Tensor)> {
        let (of_x, shares, Size { rows, width, .. }) = (like(x)?, like(x)?, Size::of(x)?);
        let (weight, bias) = (address(&norm.weight)?, address_of_any(norm.bias.as_ref())?);
        over!(
            self,
            x,
            warps(rows),
            normalise_back(
                address(&of_x)?,
                address(&shares)?,
                address(x)?,
                address(grad)?,
                weight,
                bias,
                rows,
                width,
                norm.epsilon
            )
        );
        Ok((of_x, shares))
    }

    fn attend(&self, attention: &Attention) -> Result<Attended> {
        attention::forward(&self.0, attention)
    }

    fn attend_back(
        &self,
        attention: &Attention,
        attended: &Attended,
        grad: &Tensor,
    ) -> Result<AttentionGradients> {
        attention::backward(&self.0, attention, attended, grad)
    }

    fn cross_entropy(&self, x: &Tensor, labels: &Tensor, scale: f32) -> Result<(Tensor, Tensor)> {
        let (grad, Size { rows, width, .. }) = (like(x)?, Size::of(x)?);
        let losses = blank(rows as usize, DType::F32, x.device())?;
        let [to, of_x, from, labels] = [&losses, &grad, x, labels].map(address);
        over!(self, x, warps(rows), cross_entropy(to?, of_x?, from?, labels?, rows, width, scale));
        Ok((losses, grad))
    }
}

/// A matrix's size, as kernels count it.
struct Size {
    rows: u32,
    width: u32,
    count: u32,
}

impl Size {
    fn of(x: &Tensor) -> Result<Self> {
        let (rows, width) = x.dims2()?;
        Ok(Self { rows: rows as u32, width: width as u32, count: (rows * width).try_into()? })
    }
}

fn like(x: &Tensor) -> Result<Tensor> {
    blank(x.shape(), x.dtype(), x.device())
}

/// The threads for a kernel that works value by value.
fn shares(x: &Tensor) -> usize {
    x.elem_count().div_ceil(SHARE)
}

/// The threads for a kernel that works row by row.
fn warps(rows: u32) -> usize {
    rows as usize * WARP
}
