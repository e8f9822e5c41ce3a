//! A model's two graphs, loaded on a device.

use std::path::Path;

use ort::{
    ep,
    memory::{AllocationDevice, AllocatorType, MemoryInfo, MemoryType},
    session::{
        Session,
        builder::{GraphOptimizationLevel, SessionBuilder},
    },
    value::DynValue,
};

use super::{Error, Graphs, library::Library};

pub(super) struct Sessions {
    encoder: Session,
    decoder: Session,
    /// Where keys and values stay between passes.
    device: AllocationDevice<'static>,
}

impl Sessions {
    pub fn on_cpu(folder: &Path, graphs: &Graphs, threads: usize) -> Result<Self, Error> {
        let builder = builder(Library::get()?, threads)?;
        Self::load(builder, folder, graphs, AllocationDevice::CPU)
    }

    /// An error is the reason why CUDA cannot be used, as a clause.
    pub fn on_cuda(folder: &Path, graphs: &Graphs) -> Result<Self, String> {
        let library = Library::get().map_err(|error| error.to_string())?;
        library.prepare_cuda()?;
        // Without `error_on_failure` it would use the CPU and say nothing. TF32 would round the
        // f32 graphs, which are f32 because they need the precision.
        let provider = ep::CUDA::default().with_tf32(false).build().error_on_failure();
        let builder = builder(library, 1)
            .and_then(|builder| Ok(builder.with_execution_providers([provider])?))
            .map_err(|error| cuda_reason(error.message()))?;
        Self::load(builder, folder, graphs, AllocationDevice::CUDA).map_err(|error| match error {
            Error::Damaged { cause, .. } => cuda_reason(&cause),
            other => other.to_string(),
        })
    }

    fn load(
        mut builder: SessionBuilder,
        folder: &Path,
        graphs: &Graphs,
        device: AllocationDevice<'static>,
    ) -> Result<Self, Error> {
        let mut load = |name| commit(&mut builder, &folder.join(name));
        Ok(Self { encoder: load(&graphs.encoder)?, decoder: load(&graphs.decoder)?, device })
    }

    /// Returns the sources' keys and values, for each layer of the decoder.
    pub fn encode(&mut self, inputs: &[&DynValue]) -> ort::Result<Vec<DynValue>> {
        run(&mut self.encoder, inputs, &self.device)
    }

    /// Returns the cache's keys and values for each layer, and last the log-probabilities.
    pub fn decode(&mut self, inputs: &[&DynValue]) -> ort::Result<Vec<DynValue>> {
        run(&mut self.decoder, inputs, &self.device)
    }
}

/// Loads any graph to run on one core.
pub fn cpu_session(path: &Path) -> Result<Session, Error> {
    commit(&mut builder(Library::get()?, 1)?, path)
}

fn commit(builder: &mut SessionBuilder, path: &Path) -> Result<Session, Error> {
    builder
        .commit_from_file(path)
        .map_err(|error| Error::Damaged { path: path.to_owned(), cause: error.to_string() })
}

fn builder(library: &Library, threads: usize) -> ort::Result<SessionBuilder> {
    Ok(Session::builder(&library.environment)?
        .with_optimization_level(GraphOptimizationLevel::Level2)?
        .with_intra_threads(threads)?
        // Idle threads would otherwise spin, at the cost of a laptop's battery.
        .with_intra_op_spinning(false)?
        // It plans memory for each shape of input, and hardly two passes have the same.
        .with_memory_pattern(false)?)
}

/// Runs a graph on `inputs`, in the order that it declares them.
fn run(
    session: &mut Session,
    inputs: &[&DynValue],
    device: &AllocationDevice<'static>,
) -> ort::Result<Vec<DynValue>> {
    let mut binding = session.create_binding()?;
    for (input, value) in session.inputs().iter().zip(inputs) {
        binding.bind_input(input.name(), value)?;
    }
    let memory = |device| MemoryInfo::new(device, 0, AllocatorType::Device, MemoryType::Default);
    let (host, device) = (memory(AllocationDevice::CPU)?, memory(device.clone())?);
    for output in session.outputs() {
        let place = if output.name() == "log_probabilities" { &host } else { &device };
        binding.bind_output_to_device(output.name(), place)?;
    }
    binding.synchronize_inputs()?;
    Ok(session.run_binding(&binding)?.into_iter().map(|(_, value)| value).collect())
}

/// Finds the cause among the C++ paths and signatures in one of ONNX Runtime's messages.
fn cuda_reason(message: &str) -> String {
    if message.contains("libcuda.so") {
        return "NVIDIA's driver is not installed (libcuda.so.1 was not found)".to_owned();
    }
    let cause = ["CUDA failure", "Failed to load library", "Error loading"]
        .iter()
        .find_map(|start| message.find(start))
        .map_or(message, |start| &message[start..]);
    cause.split(" ; ").next().unwrap_or(cause).trim().to_owned()
}
