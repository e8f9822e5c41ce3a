//! The driver's pool, from which Candle takes every tensor.

use candle_core::{
    Result,
    cuda::{
        CudaDevice, WrapErr,
        cudarc::driver::{
            result::{device::get_mem_pool, mem_pool},
            sys::{CUmemPool_attribute::CU_MEMPOOL_ATTR_RELEASE_THRESHOLD, CUmemoryPool},
        },
    },
};

/// Makes allocation cheap: the pool keeps what is freed, and tensors come without events.
pub fn keep_freed(device: &CudaDevice) -> Result<()> {
    let mut threshold = u64::MAX;
    // SAFETY: there is one stream, so no event is ever waited for; the attribute is a `u64`.
    unsafe {
        device.disable_event_tracking();
        let threshold = (&raw mut threshold).cast();
        mem_pool::set_attribute(pool(device)?, CU_MEMPOOL_ATTR_RELEASE_THRESHOLD, threshold).w()
    }
}

/// The bytes that are not in use, once the pool has given back what it kept.
pub fn free(device: &CudaDevice) -> Result<u64> {
    let stream = device.cuda_stream();
    stream.synchronize().w()?;
    // SAFETY: the pool lives as long as the device.
    unsafe { mem_pool::trim_to(pool(device)?, 0) }.w()?;
    Ok(stream.context().mem_get_info().w()?.0 as u64)
}

fn pool(device: &CudaDevice) -> Result<CUmemoryPool> {
    // SAFETY: the device is open.
    unsafe { get_mem_pool(device.cuda_stream().context().cu_device()) }.w()
}
