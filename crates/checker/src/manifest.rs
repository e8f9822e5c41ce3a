mod contents;

use std::collections::BTreeMap;
use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::calibration::Calibration;
use crate::engine::{Checksum, Framing};
use crate::speller::Style;
use crate::{Error, Vocabulary, speller};

/// The version of the model folder's layout, and of the speller's features.
const FORMAT: u32 = 1;

/// What a model folder says of itself.
#[derive(Debug, Serialize, Deserialize)]
pub struct Manifest {
    /// The version of the folder's format.
    pub format: u32,
    /// The network that was trained: `mbart-small`, `mbart-50`.
    pub backbone: String,
    /// How far through the curriculum it came: `v5`.
    pub stage: String,
    /// The special tokens around a sentence.
    pub framing: Framing,
    /// Where the slider stands until the user moves it.
    pub sandhi_confidence: f32,
    /// Turns the model's odds into probabilities.
    pub calibration: Calibration,
    /// How many words each file of the corpus gave.
    pub training_data: BTreeMap<String, usize>,
    /// Exact match in per cent, by category, on sentences held out from that corpus.
    pub scores: BTreeMap<String, f32>,
    /// The files that the graphs' own inventory does not cover.
    files: BTreeMap<String, Checksum>,
}

impl Manifest {
    /// Its name in a model folder.
    pub const FILE: &str = "manifest.json";

    /// The manifest of a model whose odds are taken at their word.
    pub fn new(backbone: impl Into<String>, stage: impl Into<String>, framing: Framing) -> Self {
        Self {
            format: FORMAT,
            backbone: backbone.into(),
            stage: stage.into(),
            framing,
            sandhi_confidence: 0.5,
            calibration: Calibration::default(),
            training_data: BTreeMap::new(),
            scores: BTreeMap::new(),
            files: BTreeMap::new(),
        }
    }

    /// Reads the manifest in `folder`.
    pub fn read(folder: &Path) -> Result<Self, Error> {
        #[derive(Deserialize)]
        struct Version {
            format: u32,
        }

        let path = folder.join(Self::FILE);
        let json = fs::read(&path).map_err(|cause| match cause.kind() {
            ErrorKind::NotFound | ErrorKind::NotADirectory => Error::NotAModel(folder.to_owned()),
            _ => Error::unreadable(&path, cause),
        })?;
        let damaged = |cause| Error::damaged(&path, cause);
        let Version { format } = serde_json::from_slice(&json).map_err(damaged)?;
        if format > FORMAT {
            return Err(Error::Newer { folder: folder.to_owned(), format });
        }
        serde_json::from_slice(&json).map_err(damaged)
    }

    /// Writes the manifest into `folder`, once the vocabulary and any speller are there.
    pub fn write(mut self, folder: &Path) -> Result<(), Error> {
        self.files.clear();
        for name in [Vocabulary::FILE, Style::FILE].iter().chain(&speller::FILES) {
            let path = folder.join(name);
            if path.exists() {
                let checksum = Checksum::of(&path).map_err(|e| Error::unreadable(&path, e))?;
                self.files.insert((*name).to_owned(), checksum);
            }
        }
        let path = folder.join(Self::FILE);
        let json = serde_json::to_string_pretty(&self).map_err(|e| Error::unwritable(&path, e))?;
        fs::write(&path, json + "\n").map_err(|cause| Error::unwritable(&path, cause))
    }

    /// Checks that the files are as they were when the manifest was written, and all in `folder`.
    pub fn verify(&self, folder: &Path) -> Result<(), Error> {
        self.contents(folder)?;
        if !self.files.contains_key(Vocabulary::FILE) {
            return Err(Error::damaged(&folder.join(Self::FILE), "it lists no vocabulary"));
        }
        Ok(self.files.iter().try_for_each(|(name, sum)| sum.verify(&folder.join(name)))?)
    }

    /// Whether the model has learnt from one user's writing.
    pub fn has_style(&self) -> bool {
        self.files.contains_key(Style::FILE)
    }

    /// Whether spelling is left to more than the rewriter.
    pub fn has_speller(&self) -> bool {
        speller::FILES.iter().all(|&name| self.files.contains_key(name))
    }
}
