//! Launches the kernels of `attention.cu`.

use candle_core::{
    DType, Result, Tensor,
    cuda::cudarc::driver::{DeviceRepr, LaunchConfig},
};
use semmai_training::ops::{Attended, Attention, AttentionGradients, Packed};

use crate::{
    launch::{LANES, Program, Programs, address, address_of_any, blank, grid, launch},
    like,
};

/// The kernels' `Attention`, field for field.
#[derive(Clone, Copy)]
#[repr(C)]
struct Arguments {
    queries: u64,
    keys: u64,
    values: u64,
    bias: u64,
    from: [u64; 2],
    to: [u64; 2],
    query_rows: u32,
    key_rows: u32,
    causal: u32,
    reach: u32,
    scale: f32,
    dropout_rate: f32,
    dropout_seed: u32,
}

// SAFETY: it is plain numbers, laid out as C lays them.
unsafe impl DeviceRepr for Arguments {}

impl Arguments {
    fn of(attention: &Attention) -> Result<Self> {
        let Attention { queries, keys, values, pattern, dropout, .. } = attention;
        let sentences = |it: &Packed| Result::Ok([address(&it.owners)?, address(&it.starts)?]);
        Ok(Self {
            queries: address(queries)?,
            keys: address(keys)?,
            values: address(values)?,
            bias: address_of_any(pattern.bias.as_ref())?,
            from: sentences(&pattern.from)?,
            to: sentences(&pattern.to)?,
            query_rows: queries.dim(0)? as u32,
            key_rows: keys.dim(0)? as u32,
            causal: pattern.causal.into(),
            reach: pattern.bias.as_ref().map_or(0, |bias| bias.dims()[0] as u32 / 2),
            scale: attention.scale,
            dropout_rate: dropout.rate,
            dropout_seed: dropout.seed,
        })
    }
}

pub fn forward(programs: &Programs, attention: &Attention) -> Result<Attended> {
    let (queries, arguments) = (&attention.queries, Arguments::of(attention)?);
    let output = like(queries)?;
    let totals = blank((queries.dim(0)?, attention.heads), DType::F32, queries.device())?;
    launch!(
        programs,
        queries.device(),
        program(attention),
        each_head(attention, arguments.query_rows),
        attend(arguments, address(&output)?, address(&totals)?)
    );
    Ok(Attended { output, memo: vec![totals] })
}

pub fn backward(
    programs: &Programs,
    attention: &Attention,
    attended: &Attended,
    grad: &Tensor,
) -> Result<AttentionGradients> {
    let (device, arguments) = (grad.device(), Arguments::of(attention)?);
    let inputs = [like(&attention.queries)?, like(&attention.keys)?, like(&attention.values)?];
    let bias = attention.pattern.bias.as_ref();
    let bias = bias.map(|bias| Tensor::zeros(bias.shape(), DType::F32, device)).transpose()?;
    let means = like(&attended.memo[0])?;
    let (totals, grad) = (address(&attended.memo[0])?, address(grad)?);

    let shared_mem_bytes = (2 * arguments.reach + 1) * size_of::<f32>() as u32;
    launch!(
        programs,
        device,
        program(attention),
        LaunchConfig { shared_mem_bytes, ..each_head(attention, arguments.query_rows) },
        attend_back_to_queries(
            arguments,
            address(&attended.output)?,
            totals,
            grad,
            address(&inputs[0])?,
            address_of_any(bias.as_ref())?,
            address(&means)?
        )
    );
    let (of_keys, of_values) = (address(&inputs[1])?, address(&inputs[2])?);
    launch!(
        programs,
        device,
        program(attention),
        each_head(attention, arguments.key_rows),
        attend_back_to_keys(arguments, totals, address(&means)?, grad, of_keys, of_values)
    );
    Ok(AttentionGradients { inputs, bias })
}

fn program(Attention { queries, heads, .. }: &Attention) -> Program {
    Program::Attention { dtype: queries.dtype(), head: queries.dims()[1] / heads }
}

fn each_head(attention: &Attention, rows: u32) -> LaunchConfig {
    let mut grid = grid(rows as usize * LANES);
    grid.grid_dim.1 = attention.heads as u32;
    grid
}
