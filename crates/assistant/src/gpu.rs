//! Asks NVIDIA's driver, if there is one, what card it has.

use cudarc::driver::{result, sys};

/// The first NVIDIA card, which is the one that models run on.
#[derive(Clone, Debug, serde::Serialize, specta::Type)]
pub struct Gpu {
    /// As the driver gives it.
    pub name: String,
    /// Its memory, in MiB.
    pub mebibytes: u32,
}

impl Gpu {
    /// The card, if the driver is installed and finds one. This takes none of its memory.
    #[expect(
        unsafe_code,
        reason = "cudarc's safe interface opens a context on the card, and panics without a driver"
    )]
    pub fn probe() -> Option<Self> {
        // SAFETY: this only loads the driver's library, which every other call would do.
        if !unsafe { sys::is_culib_present() } {
            return None;
        }
        result::init().ok()?;
        let device = result::device::get(0).ok()?;
        // SAFETY: `device` has just come from the driver.
        let bytes = unsafe { result::device::total_mem(device) }.ok()?;
        Some(Self { name: result::device::get_name(device).ok()?, mebibytes: (bytes >> 20) as u32 })
    }
}
