//! Turns a checkpoint from elsewhere into a whole model folder.

use std::{fs, io, path::Path};

use candle_core::Device;
use semmai_checker::speller::{self, Style};
use semmai_checker::{Manifest, Vocabulary};

use super::{Error, Precision, graphs_in};
use crate::{backbone::Pretrained, network::Network};

/// What a manifest says of a model that did not go through our curriculum.
const STAGE: &str = "fine-tuned";

/// Writes a model folder at `out`, which must be new or empty, for an mBART or mT5 that
/// `transformers` saved in `source`.
///
/// `source` may also be a model folder, which keeps its speller and its calibration.
pub fn checkpoint(source: &Path, out: &Path, precision: Precision) -> Result<(), Error> {
    if out.exists() && fs::read_dir(out).map_err(Error::at(out))?.next().is_some() {
        return Err(Error::Occupied(out.to_owned()));
    }
    let pretrained = Pretrained::read(source)?;
    // Loading checks every tensor, and saving gives them the names that the graphs look for.
    Network::load(source, &Device::Cpu)?.save(out)?;
    graphs_in(out, precision)?;

    let vocabulary = out.join(Vocabulary::FILE);
    let saved = pretrained.tokenizer.save(&vocabulary, false);
    saved.map_err(io::Error::other).map_err(Error::at(&vocabulary))?;

    // The manifest comes last, so that a folder left half written is not taken for a model.
    if source.join(Manifest::FILE).exists() {
        for name in
            speller::FILES.iter().chain([&Style::FILE]).filter(|name| source.join(name).exists())
        {
            fs::copy(source.join(name), out.join(name)).map_err(Error::at(&out.join(name)))?;
        }
        Ok(Manifest::read(source)?.write(out)?)
    } else {
        Ok(Manifest::new(pretrained.name, STAGE, pretrained.framing).write(out)?)
    }
}
