//! Writes a checkpoint's ONNX graphs, for the checker's engine to run.
//!
//! The graphs hold no weights. They point into `model.safetensors`, so a model folder stores its
//! weights once, and Candle can load them back.

mod config;
pub(crate) mod graph;
mod layers;
mod mbart;
mod mt5;
mod weights;

use std::{
    collections::BTreeMap,
    fs, io,
    path::{Path, PathBuf},
};

use semmai_checker::engine::{Checksum, Graphs, Inventory};

use config::Config;
use layers::{Arithmetic, Layers};
use weights::Weights;

/// Why a checkpoint could not be exported.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// A file could not be read or written.
    #[error("could not export with {}: {cause}", path.display())]
    File {
        /// The file.
        path: PathBuf,
        /// What went wrong.
        cause: io::Error,
    },
    /// The weights are not those that the configuration describes.
    #[error("the tensor {name} in {} {problem}", path.display())]
    Tensor {
        /// The file of weights.
        path: PathBuf,
        /// The tensor's name.
        name: String,
        /// What is wrong with it, as a predicate.
        problem: String,
    },
}

impl Error {
    fn at(path: &Path) -> impl Fn(io::Error) -> Self {
        |cause| Self::File { path: path.to_owned(), cause }
    }
}

/// What a model computes in on the CPU.
#[derive(Clone, Copy, Debug, Default, clap::ValueEnum)]
pub enum Precision {
    /// Eight-bit matrix products: faster, and nearly the same.
    #[default]
    Int8,
    /// Exactly as trained.
    F32,
}

/// A family of models that can be written as an encoder and a decoder.
trait Architecture {
    /// The cheapest arithmetic that is safe on a GPU.
    const ON_CUDA: Arithmetic;

    fn positions(&self) -> usize;
    fn vocabulary(&self) -> usize;
    fn encoder(&self, net: &mut Layers) -> Result<(), Error>;
    fn decoder(&self, net: &mut Layers) -> Result<(), Error>;
}

/// Adds graphs for the CPU and for CUDA, and their inventory, to a folder that holds a checkpoint.
pub fn graphs(folder: &Path) -> Result<(), Error> {
    graphs_in(folder, Precision::default())
}

/// As [`graphs`], with a choice of what the CPU computes in.
pub fn graphs_in(folder: &Path, precision: Precision) -> Result<(), Error> {
    let on_cpu = match precision {
        Precision::Int8 => Arithmetic::Int8,
        Precision::F32 => Arithmetic::F32,
    };
    match Config::read(folder)? {
        Config::Mbart(config) => write(&config, folder, on_cpu),
        Config::Mt5(config) => write(&config, folder, on_cpu),
    }
}

fn write<A: Architecture>(model: &A, folder: &Path, on_cpu: Arithmetic) -> Result<(), Error> {
    let mut weights = Weights::open(folder)?;
    let mut write_graph = |part, build: fn(&A, &mut Layers) -> _, arithmetic| {
        let mut net = Layers::new(&mut weights, arithmetic);
        build(model, &mut net)?;
        let name = format!("{part}.{arithmetic}.onnx");
        let path = folder.join(&name);
        fs::write(&path, net.graph.finish()).map_err(Error::at(&path))?;
        Ok::<_, Error>(name)
    };
    let mut write_pair = |arithmetic| {
        let encoder = write_graph("encoder", A::encoder, arithmetic)?;
        Ok(Graphs { encoder, decoder: write_graph("decoder", A::decoder, arithmetic)? })
    };
    let (cpu, cuda) = (write_pair(on_cpu)?, write_pair(A::ON_CUDA)?);

    let quantised = on_cpu == Arithmetic::Int8;
    let names = [&cpu.encoder, &cpu.decoder, &cuda.encoder, &cuda.decoder];
    let mut files = BTreeMap::new();
    for name in names.map(String::as_str).into_iter().chain(weights.files().iter().copied()) {
        let path = folder.join(name);
        files.insert(name.to_owned(), Checksum::of(&path).map_err(Error::at(&path))?);
    }

    let (positions, vocabulary) = (model.positions(), model.vocabulary());
    let inventory = Inventory { positions, vocabulary, quantised, cpu, cuda, files };
    inventory.write(folder).map_err(Error::at(&folder.join(Inventory::FILE)))
}
