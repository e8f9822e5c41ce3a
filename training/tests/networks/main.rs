//! The networks and their trainer, through the crate's public face.

mod checkpoints;
mod parity;
mod teaching;

use std::{
    collections::HashMap,
    fs,
    path::{Path, PathBuf},
};

use candle_core::{Device, Tensor};
use semmai_checker::engine::Framing;
use semmai_training::{
    network::{Network, Role},
    trainer::{Example, Framed, Gradients},
};
use serde::Deserialize;

type Named = HashMap<String, Tensor>;

/// A checkpoint that `transformers` wrote, with what it computed: see `tests/fixtures/networks/make.py`.
#[derive(Deserialize)]
struct Batch {
    framing: Framing,
    examples: Vec<(Vec<u32>, Vec<u32>)>,
}

impl Batch {
    fn read(folder: &Path) -> Self {
        serde_json::from_slice(&fs::read(folder.join("batch.json")).unwrap()).unwrap()
    }

    fn framed(&self) -> Vec<Framed> {
        let examples = self.examples.iter().cloned();
        examples
            .map(|(source, target)| Framed::new(&Example { source, target }, &self.framing))
            .collect()
    }
}

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/fixtures/networks").join(name)
}

fn load(folder: &Path) -> Network {
    Network::load(folder, &Device::Cpu).unwrap()
}

/// The fixture `name` with keys of its configuration changed.
fn altered(name: &str, changes: &serde_json::Value) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    let mut config: serde_json::Value =
        serde_json::from_slice(&fs::read(fixture(name).join("config.json")).unwrap()).unwrap();
    config.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    fs::write(folder.path().join("config.json"), config.to_string()).unwrap();
    fs::copy(fixture(name).join("model.safetensors"), folder.path().join("model.safetensors"))
        .unwrap();
    folder
}

/// The gradients of the tensors that are trained.
fn named(network: &Network, gradients: &Gradients) -> Named {
    let groups = network.groups().iter().zip(&gradients.groups);
    let trained = groups.filter(|(group, _)| group.role != Role::Fixed);
    trained.flat_map(|(group, grad)| group.name(grad).unwrap()).collect()
}

fn largest(tensor: &Tensor) -> f32 {
    tensor.abs().unwrap().max_all().unwrap().to_scalar().unwrap()
}

#[track_caller]
fn assert_close(what: &str, ours: &Tensor, theirs: &Tensor, tolerance: f32) {
    let gap = largest(&(ours - theirs).unwrap());
    assert!(gap <= tolerance, "{what} differs by {gap}");
}

#[track_caller]
fn assert_same_weights(ours: &Network, theirs: &Network) {
    let theirs = theirs.tensors().unwrap();
    for (name, tensor) in ours.tensors().unwrap() {
        assert_close(&name, &tensor, &theirs[&name], 0.0);
    }
}

/// A key's bias shifts all of a query's scores alike, so its true gradient is zero.
fn is_inert(name: &str) -> bool {
    name.ends_with("k_proj.bias")
}
