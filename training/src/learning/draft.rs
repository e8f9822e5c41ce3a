//! The new model's folder. It begins as a copy of the old one, which is never written to.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use semmai_checker::Manifest;
use semmai_checker::engine::Inventory;
use semmai_checker::speller::{self, Lexicon, Style};
use semmai_progress::Comparison;

use super::Belongings;
use crate::Error;

/// A rewriter of more bytes than this would take hours to read a user's text, let alone learn it.
const LARGE: u64 = 64 << 20;
pub(super) const WEIGHTS: &str = "model.safetensors";
/// What a manifest calls the user's text, whose files' names are their own business.
const OWN_TEXT: &str = "a user's writing";

pub(super) struct Draft {
    pub folder: PathBuf,
    pub is_large: bool,
}

/// What a model knows besides its networks' weights.
pub(super) struct Lore {
    pub style: Style,
    pub lexicon: Lexicon,
    /// Where the slider stands until the user moves it.
    pub slider: f32,
}

/// Tells the model in `folder` from any other, since its manifest has its files' checksums.
pub(super) fn identity(folder: &Path) -> Result<String, Error> {
    let manifest = Manifest::read(folder)?;
    manifest.verify(folder)?;
    let inventory = Inventory::read(folder);
    Ok(format!("{manifest:?} {:?}", inventory.map_err(semmai_checker::Error::from)?))
}

impl Draft {
    pub fn begin(
        Belongings { base, bundled, .. }: &Belongings,
        folder: PathBuf,
    ) -> Result<Self, Error> {
        if folder.exists() {
            fs::remove_dir_all(&folder).map_err(Error::at(&folder))?;
        }
        fs::create_dir(&folder).map_err(Error::at(&folder))?;
        let manifest = Manifest::read(base)?;
        for name in &manifest.contents(base)? {
            // Not `fs::copy`, which would keep an installed model's files read-only.
            let mut from = File::open(base.join(name)).map_err(Error::at(&base.join(name)))?;
            let copy =
                File::create(folder.join(name)).and_then(|mut to| io::copy(&mut from, &mut to));
            copy.map_err(Error::at(&folder.join(name)))?;
        }
        if !manifest.has_speller() {
            speller::lend(bundled, &folder)?;
        }
        let weights = fs::metadata(folder.join(WEIGHTS)).map_err(Error::at(&base.join(WEIGHTS)))?;
        Ok(Self { folder, is_large: weights.len() > LARGE })
    }

    /// What the old model knows, which includes what it has learnt before.
    pub fn lore(&self) -> Result<Lore, Error> {
        let manifest = Manifest::read(&self.folder)?;
        let style = manifest.has_style().then(|| Style::read(&self.folder)).transpose()?;
        let lexicon = Lexicon::read(&self.folder)?;
        Ok(Lore { style: style.unwrap_or_default(), lexicon, slider: manifest.sandhi_confidence })
    }

    /// Makes it a whole model, that has learnt from so many `words`.
    pub fn finish(&self, lore: &Lore, words: usize) -> Result<(), Error> {
        lore.style.write(&self.folder)?;
        lore.lexicon.write(&self.folder)?;
        let mut manifest = Manifest::read(&self.folder)?;
        *manifest.training_data.entry(OWN_TEXT.to_owned()).or_default() += words;
        manifest.sandhi_confidence = lore.slider;
        manifest.scores.clear();
        Ok(manifest.write(&self.folder)?)
    }

    /// Moves it into `out` with its `comparison`. The manifest goes last, and makes that a model.
    pub fn deliver(self, comparison: &[u8], out: &Path) -> Result<(), Error> {
        semmai_documents::write(&self.folder.join(Comparison::FILE), comparison)?;
        let entries = fs::read_dir(&self.folder).and_then(Iterator::collect::<io::Result<Vec<_>>>);
        let mut entries = entries.map_err(Error::at(&self.folder))?;
        entries.sort_by_key(|entry| entry.file_name() == Manifest::FILE);
        let shift = |it: &fs::DirEntry| fs::rename(it.path(), out.join(it.file_name()));
        entries.iter().try_for_each(shift).map_err(Error::at(out))
    }
}
