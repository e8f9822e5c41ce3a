use std::{
    collections::BTreeMap,
    fs::{self, File},
    io::{self, BufRead, BufReader},
    path::Path,
};

use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::Xxh3Default;

use super::{Error, Framing};

/// What an export wrote into a model folder.
///
/// The graphs read their weights at fixed offsets in other files, so a file that changed since
/// would give nonsense without any error. The checksums turn that into one.
#[derive(Debug, Serialize, Deserialize)]
pub struct Inventory {
    /// The most tokens that the encoder or the decoder can read.
    pub positions: usize,
    /// How many pieces the model gives odds for.
    pub vocabulary: usize,
    /// Whether the CPU's graphs multiply in eight bits.
    pub quantised: bool,
    /// The graphs for the CPU.
    pub cpu: Graphs,
    /// The graphs for CUDA, which may be the same.
    pub cuda: Graphs,
    /// The graphs and the files that they read, by name.
    pub files: BTreeMap<String, Checksum>,
}

/// The file names of an encoder and its decoder.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Graphs {
    /// Reads sources.
    pub encoder: String,
    /// Writes rewrites.
    pub decoder: String,
}

/// Tells whether a file is still what it was.
#[derive(Debug, Serialize, Deserialize)]
pub struct Checksum {
    bytes: u64,
    xxh3: String,
}

impl Checksum {
    /// Reads the whole file.
    pub fn of(path: &Path) -> io::Result<Self> {
        let mut hasher = Xxh3Default::new();
        let mut reader = BufReader::with_capacity(1 << 18, File::open(path)?);
        let mut bytes = 0;
        while let chunk @ [_, ..] = reader.fill_buf()? {
            hasher.update(chunk);
            let length = chunk.len();
            reader.consume(length);
            bytes += length as u64;
        }
        Ok(Self { bytes, xxh3: format!("{:016x}", hasher.digest()) })
    }

    pub(crate) fn verify(&self, path: &Path) -> Result<(), Error> {
        let found =
            Self::of(path).map_err(|cause| Error::Unreadable { path: path.to_owned(), cause })?;
        let cause = if found.bytes != self.bytes {
            format!("it has {} bytes where {} were exported", found.bytes, self.bytes)
        } else if found.xxh3 != self.xxh3 {
            "its contents have changed since the export".to_owned()
        } else {
            return Ok(());
        };
        Err(Error::Damaged { path: path.to_owned(), cause })
    }
}

impl Inventory {
    /// Its name in a model folder.
    pub const FILE: &str = "graphs.json";

    /// Reads a model folder's inventory, and verifies every file in it.
    pub fn read(folder: &Path) -> Result<Self, Error> {
        let path = folder.join(Self::FILE);
        let json =
            fs::read(&path).map_err(|cause| Error::Unreadable { path: path.clone(), cause })?;
        let inventory: Self = serde_json::from_slice(&json)
            .map_err(|cause| Error::Damaged { path, cause: cause.to_string() })?;
        inventory.files.par_iter().try_for_each(|(name, sum)| sum.verify(&folder.join(name)))?;
        Ok(inventory)
    }

    /// Writes it into a model folder.
    pub fn write(&self, folder: &Path) -> io::Result<()> {
        fs::write(folder.join(Self::FILE), serde_json::to_string_pretty(self)? + "\n")
    }

    /// Checks that `framing` was made for this model.
    pub(super) fn check(&self, framing: &Framing, folder: &Path) -> Result<(), Error> {
        let tokens = [framing.source(&[]), framing.decoder_input(&[])].concat();
        let known = tokens.iter().all(|&token| (token as usize) < self.vocabulary);
        if known && !framing.decoder_prefix.is_empty() {
            return Ok(());
        }
        Err(Error::Damaged {
            path: folder.join(Self::FILE),
            cause: "the manifest's special tokens are not this model's".to_owned(),
        })
    }

    pub(super) fn bytes(&self) -> u64 {
        self.files.values().fold(0, |total, file| total + file.bytes)
    }
}
