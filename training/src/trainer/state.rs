//! What a lesson keeps on disk. Files are replaced whole, so that a kill leaves the last good one.

use std::{
    collections::HashMap,
    error::Error as StdError,
    fs::{self, File},
    path::{Path, PathBuf},
};

use candle_core::{Device, Tensor, safetensors::Load};
use safetensors::SafeTensors;
use serde::{Deserialize, Serialize};

use super::{Error, Outcome};

const STANDING: &str = "standing";

type Failure = Box<dyn StdError>;

/// Where a lesson stands.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Standing {
    /// A hash of the lesson, the network and the data.
    pub identity: u64,
    /// The tokens that go through at once, which decides the order of sums.
    pub capacity: usize,
    pub seen: usize,
    pub outcome: Outcome,
}

/// A file of tensors, and of where the lesson stood when they were saved.
pub struct Snapshot(pub PathBuf);

impl Snapshot {
    pub fn save<'a>(
        &self,
        standing: &Standing,
        tensors: impl IntoIterator<Item = &'a Tensor>,
    ) -> Result<(), Error> {
        write(&self.0, standing, tensors)
            .map_err(|cause| Error::Save { path: self.0.clone(), cause: cause.to_string() })
    }

    /// Replaces `tensors` with those saved, if there is a file.
    pub fn restore<'a>(
        &self,
        identity: u64,
        tensors: impl IntoIterator<Item = &'a mut Tensor>,
    ) -> Result<Option<Standing>, Error> {
        if !self.0.exists() {
            return Ok(None);
        }
        let damaged =
            |cause: Failure| Error::Resume { path: self.0.clone(), cause: cause.to_string() };
        let bytes = fs::read(&self.0).map_err(|cause| damaged(cause.into()))?;
        let standing = read_standing(&bytes).map_err(damaged)?;
        if standing.identity != identity {
            return Err(Error::OtherLesson(self.0.parent().unwrap_or(&self.0).to_owned()));
        }
        read_tensors(&bytes, tensors).map_err(damaged)?;
        Ok(Some(standing))
    }
}

fn write<'a>(
    path: &Path,
    standing: &Standing,
    tensors: impl IntoIterator<Item = &'a Tensor>,
) -> Result<(), Failure> {
    let notes = HashMap::from([(STANDING.to_owned(), serde_json::to_string(standing)?)]);
    let numbered = tensors.into_iter().enumerate().map(|(index, it)| (index.to_string(), it));
    let partial = path.with_extension("partial");
    path.parent().map(fs::create_dir_all).transpose()?;
    safetensors::serialize_to_file(numbered, Some(notes), &partial)?;
    File::options().write(true).open(&partial)?.sync_all()?;
    Ok(fs::rename(partial, path)?)
}

fn read_standing(bytes: &[u8]) -> Result<Standing, Failure> {
    let (_, header) = SafeTensors::read_metadata(bytes)?;
    let standing = header.metadata().as_ref().and_then(|notes| notes.get(STANDING));
    Ok(serde_json::from_str(standing.ok_or("it is not a saved lesson")?)?)
}

fn read_tensors<'a>(
    bytes: &[u8],
    tensors: impl IntoIterator<Item = &'a mut Tensor>,
) -> Result<(), Failure> {
    let saved = SafeTensors::deserialize(bytes)?;
    for (index, tensor) in tensors.into_iter().enumerate() {
        let values = saved.tensor(&index.to_string())?.load(&Device::Cpu)?;
        *tensor = values.reshape(tensor.shape())?.to_device(tensor.device())?;
    }
    Ok(())
}
