//! Writes a checkpoint's ONNX graphs, for the checker's engine to run.
//!
//! The graphs hold no weights. They point into `model.safetensors`, so a model folder stores its
//! weights once, and Candle can load them back.

mod folder;
pub(crate) mod graph;
#[cfg(test)]
mod kernels;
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

use crate::{
    backbone,
    network::{self, Config},
};
pub use folder::checkpoint;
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
    /// The folder to write is in use.
    #[error("{} is not empty; export into a new folder", .0.display())]
    Occupied(PathBuf),
    /// The checkpoint has no usable vocabulary.
    #[error(transparent)]
    Backbone(#[from] backbone::Error),
    /// The checkpoint is not a whole mBART or mT5.
    #[error(transparent)]
    Network(#[from] network::Error),
    /// The manifest could not be read or written.
    #[error(transparent)]
    Manifest(#[from] semmai_checker::Error),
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
    let config = Config::read(folder)?;
    let mut weights = Weights::open(folder)?;
    let [cpu, cuda] = match &config {
        Config::Mbart(model) => write(model, &mut weights, folder, on_cpu)?,
        Config::Mt5(model) => write(model, &mut weights, folder, on_cpu)?,
    };

    let graphs = [&cpu.encoder, &cpu.decoder, &cuda.encoder, &cuda.decoder].map(String::as_str);
    let mut files = BTreeMap::new();
    for &name in graphs.iter().chain(weights.files()) {
        let path = folder.join(name);
        files.insert(name.to_owned(), Checksum::of(&path).map_err(Error::at(&path))?);
    }
    let inventory = Inventory {
        positions: config.positions(),
        vocabulary: config.vocabulary(),
        quantised: on_cpu == Arithmetic::Int8,
        cpu,
        cuda,
        files,
    };
    inventory.write(folder).map_err(Error::at(&folder.join(Inventory::FILE)))
}

/// Writes the graphs for the CPU, and those for CUDA.
fn write<A: Architecture>(
    model: &A,
    weights: &mut Weights,
    folder: &Path,
    on_cpu: Arithmetic,
) -> Result<[Graphs; 2], Error> {
    let mut write_graph = |part, build: fn(&A, &mut Layers) -> _, arithmetic| {
        let mut net = Layers::new(weights, arithmetic);
        build(model, &mut net)?;
        let name = format!("{part}.{arithmetic}.onnx");
        let path = folder.join(&name);
        fs::write(&path, net.graph.finish()).map_err(Error::at(&path))?;
        Ok::<_, Error>(name)
    };
    let mut write_pair = |arithmetic| {
        let encoder = write_graph("encoder", A::encoder, arithmetic)?;
        Ok::<_, Error>(Graphs { encoder, decoder: write_graph("decoder", A::decoder, arithmetic)? })
    };
    Ok([write_pair(on_cpu)?, write_pair(A::ON_CUDA)?])
}
