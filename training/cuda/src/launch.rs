//! Compiles the kernels, and runs them on Candle's tensors.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, PoisonError},
};

use candle_core::{
    DType, Device, Error, Result, Shape, Storage, Tensor, bail,
    cuda::{
        CudaDevice, CudaStorageSlice, WrapErr,
        cudarc::{
            driver::{CudaFunction, CudaModule, DevicePtr, LaunchConfig},
            nvrtc::{CompileOptions, compile_ptx_with_opts},
        },
    },
};

/// Threads in a block.
const BLOCK: usize = 128;
/// Values that a thread takes, in kernels that work value by value.
pub const SHARE: usize = 8;
/// Rows that a thread sums.
pub const BAND: usize = 64;
/// Threads that share an attention head.
pub const LANES: usize = 4;
/// Threads that share a row.
pub const WARP: usize = 32;

const COMMON: &str = include_str!("kernels/common.cu");
const ROWS: &str = include_str!("kernels/rows.cu");
const ATTENTION: &str = include_str!("kernels/attention.cu");

/// A source file, and what it is compiled for.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Program {
    Rows(DType),
    Attention { dtype: DType, head: usize },
}

/// The programs compiled so far.
#[derive(Default)]
pub struct Programs(Mutex<HashMap<Program, Arc<CudaModule>>>);

impl Programs {
    pub fn function(
        &self,
        device: &CudaDevice,
        program: Program,
        name: &str,
    ) -> Result<CudaFunction> {
        let mut modules = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let module = match modules.get(&program) {
            Some(module) => module.clone(),
            None => modules.entry(program).or_insert(compile(device, program)?).clone(),
        };
        module.load_function(name).w()
    }
}

fn compile(device: &CudaDevice, program: Program) -> Result<Arc<CudaModule>> {
    let (source, dtype, head) = match program {
        Program::Rows(dtype) => (ROWS, dtype, LANES),
        Program::Attention { dtype, head } => (ATTENTION, dtype, head),
    };
    if !matches!(dtype, DType::BF16 | DType::F32) || !head.is_multiple_of(LANES) {
        bail!("the GPU trains in bf16 or f32, with heads whose width is a multiple of {LANES}");
    }
    let bf16 = usize::from(dtype == DType::BF16);
    let constants = [
        ("BF16", bf16),
        ("HEAD", head),
        ("BLOCK", BLOCK),
        ("SHARE", SHARE),
        ("BAND", BAND),
        ("LANES", LANES),
    ];
    let options = constants.map(|(name, value)| format!("-D{name}={value}")).to_vec();
    let options = CompileOptions { arch: Some("compute_80"), options, ..CompileOptions::default() };
    let ptx = compile_ptx_with_opts([COMMON, source].concat(), options).map_err(Error::wrap)?;
    device.cuda_stream().context().load_module(ptx).w()
}

/// Enough blocks for `threads` threads.
pub fn grid(threads: usize) -> LaunchConfig {
    let blocks = threads.div_ceil(BLOCK) as u32;
    LaunchConfig { grid_dim: (blocks, 1, 1), block_dim: (BLOCK as u32, 1, 1), shared_mem_bytes: 0 }
}

/// A tensor for a kernel to fill.
pub fn blank(shape: impl Into<Shape>, dtype: DType, device: &Device) -> Result<Tensor> {
    // SAFETY: any bits are a valid float, and they are in the GPU's memory.
    unsafe { Tensor::empty(shape, dtype, device) }
}

/// Where `tensor` begins on the GPU. Memory is freed in stream order, so the address is good for
/// any kernel that is launched before the tensor is dropped.
pub fn address(tensor: &Tensor) -> Result<u64> {
    let (storage, layout) = tensor.storage_and_layout();
    let (Storage::Cuda(storage), true) = (&*storage, layout.is_contiguous()) else {
        bail!("kernels take contiguous tensors on the GPU");
    };
    let stream = storage.device.cuda_stream();
    let start = match &storage.slice {
        CudaStorageSlice::BF16(slice) => slice.device_ptr(&stream).0,
        CudaStorageSlice::F32(slice) => slice.device_ptr(&stream).0,
        CudaStorageSlice::U32(slice) => slice.device_ptr(&stream).0,
        _ => bail!("kernels take no tensors of {:?}", tensor.dtype()),
    };
    Ok(start + (layout.start_offset() * tensor.dtype().size_in_bytes()) as u64)
}

/// Null for none.
pub fn address_of_any(tensor: Option<&Tensor>) -> Result<u64> {
    tensor.map_or(Ok(0), address)
}

/// `launch!(programs, device, program, grid, kernel(arguments…))`, where the arguments must be
/// those that the kernel declares, and its tensors as large as it takes them to be.
macro_rules! launch {
    ($programs:expr, $device:expr, $program:expr, $grid:expr, $name:ident($($argument:expr),+)) => {{
        use candle_core::cuda::{WrapErr, cudarc::driver::PushKernelArg};

        let device = $device.as_cuda_device()?;
        let function = $programs.function(device, $program, stringify!($name))?;
        let stream = device.cuda_stream();
        // SAFETY: each use is written beside its kernel's signature, and tested against the CPU.
        unsafe { stream.launch_builder(&function)$(.arg(&$argument))+.launch($grid) }.w()?;
    }};
}
pub(crate) use launch;
