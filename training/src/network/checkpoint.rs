//! The weight files of a Hugging Face folder.

use std::{
    collections::{BTreeSet, HashMap},
    fs,
    path::{Path, PathBuf},
};

use candle_core::{DType, Device, Tensor, pickle, safetensors::load};
use serde::Deserialize;

use super::{Error, Role, parameter::Parameter};

const SAFETENSORS: &str = "model.safetensors";
const PYTORCH: &str = "pytorch_model.bin";

/// The tensors of a folder that nothing has taken yet.
pub struct Checkpoint {
    folder: PathBuf,
    tensors: HashMap<String, Tensor>,
}

impl Checkpoint {
    pub fn open(folder: &Path) -> Result<Self, Error> {
        let mut tensors = HashMap::new();
        for path in files(folder)? {
            let read = if path.extension().is_some_and(|extension| extension == "safetensors") {
                load(&path, &Device::Cpu)
            } else {
                pickle::read_all(&path).map(HashMap::from_iter)
            };
            tensors.extend(read.map_err(|cause| Error::read(path, cause))?);
        }
        Ok(Self { folder: folder.to_owned(), tensors })
    }

    /// The tensor for `parameter`, in f32.
    pub fn take(&mut self, parameter: &Parameter) -> Result<Tensor, Error> {
        let Parameter { name, aliases, shape, .. } = parameter;
        // A tied tensor stays, since another parameter may go by its name.
        let found = match aliases {
            [] => self.tensors.remove(name),
            _ => [&**name].iter().chain(*aliases).find_map(|&name| self.tensors.get(name)).cloned(),
        };
        let (folder, name) = (self.folder.clone(), name.clone());
        match found {
            Some(tensor) if tensor.dims() == shape => {
                Ok(tensor.to_dtype(DType::F32)?.contiguous()?)
            }
            Some(tensor) => {
                let (found, expected) = (tensor.dims().to_vec(), shape.clone());
                Err(Error::MisshapenTensor { folder, name, found, expected })
            }
            None if parameter.role == Role::Fixed => Ok(parameter.initial(0)?),
            None => Err(Error::MissingTensor { folder, name }),
        }
    }
}

fn files(folder: &Path) -> Result<Vec<PathBuf>, Error> {
    #[derive(Deserialize)]
    struct Index {
        weight_map: HashMap<String, String>,
    }

    for name in [SAFETENSORS, PYTORCH] {
        let (whole, index) = (folder.join(name), folder.join(format!("{name}.index.json")));
        if whole.exists() {
            return Ok(vec![whole]);
        }
        if index.exists() {
            let text = fs::read(&index).map_err(|cause| Error::read(&index, cause))?;
            let Index { weight_map } =
                serde_json::from_slice(&text).map_err(|cause| Error::read(&index, cause))?;
            let shards: BTreeSet<String> = weight_map.into_values().collect();
            return Ok(shards.iter().map(|shard| folder.join(shard)).collect());
        }
    }
    Err(Error::NoWeights(folder.to_owned()))
}

pub fn write(folder: &Path, tensors: &HashMap<String, Tensor>) -> Result<(), Error> {
    let path = folder.join(SAFETENSORS);
    fs::create_dir_all(folder).map_err(|cause| Error::write(folder, cause))?;
    let layout = HashMap::from([("format".to_owned(), "pt".to_owned())]);
    // `serialize_to_file` would make a file that only its owner can read.
    let bytes = safetensors::serialize(tensors, Some(layout));
    let bytes = bytes.map_err(|cause| Error::write(&path, cause))?;
    fs::write(&path, bytes).map_err(|cause| Error::write(path, cause))
}
