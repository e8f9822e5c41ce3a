//! The ONNX Runtime library, of which a process loads one, once.

use std::{
    env,
    error::Error as _,
    path::{Path, PathBuf},
    sync::{Mutex, OnceLock, PoisonError},
};

use ort::{environment::Environment, logging::LogLevel};

use super::Error;

/// The provider, and what it links to, each after its own dependencies.
const CUDA_PROVIDER: &str = cfg_select! {
    windows => "onnxruntime_providers_cuda.dll",
    _ => "libonnxruntime_providers_cuda.so",
};
const CUDA_LIBRARIES: &[&str] = cfg_select! {
    windows => &["cudart64_13.dll", "cublasLt64_13.dll", "cublas64_13.dll", "cudnn64_9.dll"],
    _ => &["libcudart.so.13", "libcublasLt.so.13", "libcublas.so.13", "libcurand.so.10", "libcudnn.so.9"],
};

static LOADED: OnceLock<Library> = OnceLock::new();

pub(super) struct Library {
    pub environment: Environment,
    path: PathBuf,
}

/// Finds ONNX Runtime and loads it. Later calls change nothing.
///
/// It takes the library that `ORT_DYLIB_PATH` names, or else the GPU runtime if that is installed,
/// or else the CPU's, which it fetches the first time. `progress` is then told the bytes downloaded
/// and their total.
pub fn start(progress: impl FnMut(u64, u64)) -> Result<(), Error> {
    let gpu = semmai_runtime::gpu::installed();
    load_runtime(&gpu.map_or_else(|| semmai_runtime::install(progress), Ok)?)
}

/// Loads ONNX Runtime from `path`, with its telemetry off. Later calls do nothing.
pub fn load_runtime(path: &Path) -> Result<(), Error> {
    static LOADING: Mutex<()> = Mutex::new(());
    let _alone = LOADING.lock().unwrap_or_else(PoisonError::into_inner);
    if LOADED.get().is_some() {
        return Ok(());
    }

    forbid_telemetry();
    let failed = |cause| Error::Library { path: path.to_owned(), cause };
    let environment = ort::init_from(path)
        .map_err(|error| match error {
            ort::LoadDynamicError::Dlopen { error, .. } => {
                error.source().map_or_else(|| error.to_string(), ToString::to_string)
            }
            other => other.to_string(),
        })
        .map_err(failed)?
        .with_telemetry(false)
        .build()
        .map_err(|error| failed(error.to_string()))?;
    // Whatever it would print also comes back as an error.
    environment.set_log_level(LogLevel::Fatal);
    LOADED.get_or_init(|| Library { environment, path: path.to_owned() });
    Ok(())
}

/// Stops Microsoft's builds of ONNX Runtime from sending telemetry, which only an environment
/// variable does fully.
///
/// [`load_runtime`] calls this. A program whose C libraries start threads, as a window's do,
/// must call it first thing in `main`.
#[expect(unsafe_code, reason = "the library reads this setting from nowhere else")]
pub fn forbid_telemetry() {
    const SWITCH: &str = "ORT_DISABLE_TELEMETRY";
    if env::var_os(SWITCH).is_none_or(|value| value != "1") {
        // SAFETY: Rust's own readers of the environment take a lock, and programs with other
        // readers have set the variable before those start.
        unsafe { env::set_var(SWITCH, "1") };
    }
}

impl Library {
    pub fn get() -> Result<&'static Self, Error> {
        LOADED.get().ok_or(Error::NoRuntime)
    }

    /// Loads the NVIDIA libraries that lie beside ONNX Runtime, where the system would not look.
    pub fn prepare_cuda(&self) -> Result<(), String> {
        if !self.path.with_file_name(CUDA_PROVIDER).exists() {
            return Err("the GPU runtime is not installed".to_owned());
        }
        let beside = CUDA_LIBRARIES.iter().map(|name| self.path.with_file_name(name));
        beside.filter(|path| path.exists()).try_for_each(|path| {
            ort::util::preload_dylib(&path)
                .map_err(|error| format!("{} does not load: {error}", path.display()))
        })
    }
}
