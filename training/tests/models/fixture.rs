//! The checkpoints and references that `tests/fixtures/generation/make.py` records.

use std::{
    collections::HashMap,
    fs,
    path::{Path, PathBuf},
};

use candle_core::{Tensor, safetensors};
use semmai_checker::engine::{self, Device, Engine, Framing};
use semmai_training::export::{self, Precision};
use serde::Deserialize;
use tempfile::TempDir;

pub const BACKBONES: [&str; 2] = ["mbart", "mt5"];

#[derive(Deserialize)]
pub struct Reference {
    pub framing: Framing,
    pub encodings: Vec<Encoding>,
    pub rewrites: Vec<Case>,
}

#[derive(Deserialize)]
pub struct Encoding {
    pub text: String,
    pub ids: Vec<u32>,
}

#[derive(Deserialize)]
pub struct Case {
    pub source: Vec<u32>,
    pub greedy: Vec<u32>,
    pub beam: Vec<u32>,
}

impl Reference {
    pub fn read(path: &Path) -> Self {
        serde_json::from_slice(&fs::read(path).unwrap()).unwrap()
    }

    pub fn of(backbone: &str) -> Self {
        Self::read(&path(backbone).join("reference.json"))
    }

    pub fn sources(&self) -> Vec<Vec<u32>> {
        self.rewrites.iter().map(|case| case.source.clone()).collect()
    }
}

pub fn path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/fixtures/generation").join(name)
}

/// A copy of a checkpoint, to change.
pub fn copy(backbone: &str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for file in fs::read_dir(path(backbone)).unwrap().map(Result::unwrap) {
        fs::copy(file.path(), folder.path().join(file.file_name())).unwrap();
    }
    folder
}

/// A copy of a checkpoint, with its tensors changed.
pub fn altered(backbone: &str, change: impl FnOnce(&mut HashMap<String, Tensor>)) -> TempDir {
    let folder = copy(backbone);
    let path = folder.path().join("model.safetensors");
    let mut tensors = safetensors::load(&path, &candle_core::Device::Cpu).unwrap();
    change(&mut tensors);
    safetensors::save(&tensors, path).unwrap();
    folder
}

pub fn exported(backbone: &str, precision: Precision) -> TempDir {
    with_graphs(copy(backbone), precision)
}

pub fn with_graphs(folder: TempDir, precision: Precision) -> TempDir {
    engine::start(|_, _| ()).unwrap();
    export::graphs_in(folder.path(), precision).unwrap();
    folder
}

pub fn engine(folder: &TempDir, reference: &Reference) -> Engine {
    Engine::load(folder.path(), reference.framing.clone(), Device::Cpu).unwrap()
}
