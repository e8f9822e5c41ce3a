//! A model may come from anyone, so nothing in its folder may lead to a file outside it.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use prost::Message;

use super::Manifest;
use crate::Error;
use crate::engine::Inventory;
use crate::speller::GRAPH;

/// What a model has besides the files that it lists.
const UNLISTED: [&str; 3] = [Manifest::FILE, Inventory::FILE, "config.json"];
/// Its card, or that of the model that it learnt from, which has its licence and credits.
const CARD: &str = "README.md";
/// The key under which an ONNX tensor names the file that holds it.
const LOCATION: &str = "location";
/// A graph holds no weights, and is far smaller.
const LARGEST_GRAPH: u64 = 64 << 20;

impl Manifest {
    /// The names of the files that make up the model in `folder`, unless one leads out of it.
    pub fn contents(&self, folder: &Path) -> Result<BTreeSet<String>, Error> {
        let unlisted = UNLISTED.into_iter().filter(|name| folder.join(name).exists());
        let mut names: BTreeSet<String> = unlisted.map(str::to_owned).collect();
        names.extend(self.files.keys().cloned());
        names.iter().try_for_each(|name| confine(folder, name, Self::FILE))?;

        let path = folder.join(Inventory::FILE);
        let json = fs::read(&path).map_err(|cause| Error::unreadable(&path, cause))?;
        let Inventory { cpu, cuda, files, .. } =
            serde_json::from_slice(&json).map_err(|cause| Error::damaged(&path, cause))?;
        let mut graphs = BTreeSet::from([cpu.encoder, cpu.decoder, cuda.encoder, cuda.decoder]);
        for name in files.into_keys().chain(graphs.clone()) {
            confine(folder, &name, Inventory::FILE)?;
            names.insert(name);
        }

        graphs.extend(names.get(GRAPH).cloned());
        for graph in graphs {
            let path = folder.join(graph);
            if let Some(other) = locations(&path)?.difference(&names).next() {
                return Err(outside(&path, other));
            }
        }
        let has_card = fs::symlink_metadata(folder.join(CARD)).is_ok_and(|it| it.is_file());
        names.extend(has_card.then(|| CARD.to_owned()));
        Ok(names)
    }

    /// Whether `name` is that of a file, with no folder or drive before it, on every system.
    pub fn is_plain_name(name: &str) -> bool {
        let is_plain = |c: char| c.is_ascii_alphanumeric() || "._-".contains(c);
        name.chars().all(is_plain) && name.starts_with(|c| c != '.')
    }
}

/// Checks that `name`, which the file `lister` gave, is an ordinary file in `folder` itself.
fn confine(folder: &Path, name: &str, lister: &str) -> Result<(), Error> {
    if !Manifest::is_plain_name(name) {
        return Err(outside(&folder.join(lister), name));
    }
    let path = folder.join(name);
    let found = fs::symlink_metadata(&path).map_err(|cause| Error::unreadable(&path, cause))?;
    if found.is_file() {
        return Ok(());
    }
    Err(Error::damaged(&path, "it is a link or a folder, and may point outside the model's folder"))
}

fn outside(path: &Path, target: &str) -> Error {
    Error::damaged(path, format!("it points outside the model's folder, to {target}"))
}

/// The files that a graph reads its weights from.
fn locations(path: &Path) -> Result<BTreeSet<String>, Error> {
    let unreadable = |cause| Error::unreadable(path, cause);
    if fs::metadata(path).map_err(unreadable)?.len() > LARGEST_GRAPH {
        return Err(Error::damaged(path, "it is too large to be a graph"));
    }
    let bytes = fs::read(path).map_err(unreadable)?;
    let model = Model::decode(&*bytes).map_err(|_| Error::damaged(path, "it is not a graph"))?;
    let tensors = model.graph.into_iter().flat_map(|graph| graph.initializer);
    let entries = tensors.flat_map(|tensor| tensor.external_data);
    let found: Vec<_> = entries.filter(|it| it.key == LOCATION).map(|it| it.value).collect();
    // ONNX has many other places for a tensor, and Semmai's graphs use none of them.
    if bytes.windows(LOCATION.len()).filter(|it| *it == LOCATION.as_bytes()).count() > found.len() {
        return Err(outside(path, "a file that it does not declare"));
    }
    Ok(found.into_iter().collect())
}

// As much of `onnx.proto` as leads to those files.

#[derive(Message)]
struct Model {
    #[prost(message, optional, tag = "7")]
    graph: Option<Graph>,
}

#[derive(Message)]
struct Graph {
    #[prost(message, repeated, tag = "5")]
    initializer: Vec<Tensor>,
}

#[derive(Message)]
struct Tensor {
    #[prost(message, repeated, tag = "13")]
    external_data: Vec<Entry>,
}

#[derive(Message)]
struct Entry {
    #[prost(string, tag = "1")]
    key: String,
    #[prost(string, tag = "2")]
    value: String,
}
