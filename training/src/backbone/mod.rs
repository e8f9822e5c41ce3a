//! The pre-trained models that a curriculum can start from, with their vocabularies.

mod hub;
mod sentencepiece;
mod trim;

use std::{
    fmt::Display,
    path::{Path, PathBuf},
};

use semmai_checker::{Manifest, engine::Framing};
use tokenizers::Tokenizer;

use crate::network::{self, Config};
use hub::Hub;
use sentencepiece::Numbering;
pub use trim::Trimmed;

/// The paper's backbones, and their names on the hub.
const KNOWN: [(&str, &str); 2] =
    [("mbart-50", "facebook/mbart-large-50-many-to-many-mmt"), ("mt5-small", "google/mt5-small")];

const TOKENIZER: &str = "tokenizer.json";
const MBART_PIECES: &str = "sentencepiece.bpe.model";
const MT5_PIECES: &str = "spiece.model";

/// How the paper tells each backbone its task.
const MBART_LANGUAGE: &str = "ta_IN";
const MT5_PREFIX: &str = "correct tamil:";

/// Why a backbone could not be opened.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The name means nothing here.
    #[error(
        "unknown backbone {0}; choose mbart-small, mbart-50, mt5-small, a checkpoint's folder, \
         or owner/model on the Hugging Face hub"
    )]
    Unknown(String),
    /// The hub has no such model, or does not let us have it.
    #[error(
        "the backbone {name} is not a folder, and the Hugging Face hub does not give out its \
         {file} (HTTP status {status}); check the name, or download it and name its folder"
    )]
    NotOnHub {
        /// The name asked for.
        name: String,
        /// What could not be had.
        file: String,
        /// The hub's answer.
        status: u16,
    },
    /// The download broke off.
    #[error(transparent)]
    Download(#[from] semmai_runtime::Error),
    /// The checkpoint is not an mBART or an mT5.
    #[error(transparent)]
    Network(#[from] network::Error),
    /// The folder, or a file in it, is not what a backbone needs.
    #[error("cannot use {} for a backbone: {cause}", path.display())]
    Unusable {
        /// The file or folder.
        path: PathBuf,
        /// What is wrong with it.
        cause: String,
    },
}

impl Error {
    fn at<Cause: Display>(path: &Path) -> impl Fn(Cause) -> Self {
        |cause| Self::Unusable { path: path.to_owned(), cause: cause.to_string() }
    }
}

/// A checkpoint on disk, and how to speak to it.
pub struct Pretrained {
    /// What a manifest calls it.
    pub name: String,
    /// The folder to load its network from.
    pub checkpoint: PathBuf,
    /// Its whole vocabulary.
    pub tokenizer: Tokenizer,
    /// Its special tokens.
    pub framing: Framing,
}

impl Pretrained {
    /// Opens `mbart-50`, `mt5-small`, a folder, or `owner/model` on the hub.
    ///
    /// `progress` is told the bytes downloaded of each file, and their total.
    pub fn open(name: &str, progress: impl FnMut(u64, u64)) -> Result<Self, Error> {
        let repository = match KNOWN.iter().find(|(known, _)| *known == name) {
            Some((_, repository)) => repository,
            None if Path::new(name).is_dir() => return Self::read(Path::new(name)),
            None if hub::is_repository(name) => name,
            None => return Err(Error::Unknown(name.to_owned())),
        };
        let folder = Hub::new()?.fetch(repository, progress)?;
        Ok(Self { name: name.to_owned(), ..Self::read(&folder)? })
    }

    /// Opens a folder that `transformers` saved, or one of our model folders.
    pub fn read(folder: &Path) -> Result<Self, Error> {
        let config = Config::read(folder)?;
        let tokenizer = read_tokenizer(folder, &config)?;
        let (pieces, rows) = (tokenizer.get_vocab_size(true), config.vocabulary());
        if pieces > rows {
            let cause = format!("its tokenizer has {pieces} pieces, and its network only {rows}");
            return Err(Error::at(folder)(cause));
        }

        let (name, framing) = if folder.join(Manifest::FILE).exists() {
            let manifest = Manifest::read(folder).map_err(Error::at(folder))?;
            (manifest.backbone, manifest.framing)
        } else {
            let name = match config {
                Config::Mbart(_) => "mbart",
                Config::Mt5(_) => "mt5",
            };
            (name.to_owned(), framing(&config, &tokenizer).map_err(Error::at(folder))?)
        };
        Ok(Self { name, checkpoint: folder.to_owned(), tokenizer, framing })
    }

    /// The pieces that Tamil text needs. Give [`Trimmed::kept`] to the network.
    pub fn trimmed(&self) -> Result<Trimmed, Error> {
        trim::trim(&self.tokenizer, &self.framing).map_err(Error::at(&self.checkpoint))
    }
}

fn read_tokenizer(folder: &Path, config: &Config) -> Result<Tokenizer, Error> {
    let (pieces, numbering) = match config {
        Config::Mbart(_) => (MBART_PIECES, Numbering::Mbart50),
        Config::Mt5(_) => (MT5_PIECES, Numbering::Own),
    };
    let json = folder.join(TOKENIZER);
    if json.exists() {
        let mut tokenizer = Tokenizer::from_file(&json).map_err(Error::at(&json))?;
        // Fine-tuning scripts leave these set, and they would cut or pad every sentence.
        tokenizer.with_padding(None).with_truncation(None).map_err(Error::at(&json))?;
        Ok(tokenizer)
    } else if folder.join(pieces).exists() {
        sentencepiece::read(&folder.join(pieces), numbering)
    } else {
        let cause = format!("it has neither {TOKENIZER} nor {pieces}; save the tokenizer there");
        Err(Error::at(folder)(cause))
    }
}

fn framing(config: &Config, tokenizer: &Tokenizer) -> tokenizers::Result<Framing> {
    let id = |token| {
        tokenizer.token_to_id(token).ok_or_else(|| format!("its tokenizer has no token {token}"))
    };
    let (eos, pad) = (id("</s>")?, id("<pad>")?);
    let (source_prefix, decoder_prefix) = match config {
        Config::Mbart(_) => (vec![id(MBART_LANGUAGE)?], vec![eos, id(MBART_LANGUAGE)?]),
        Config::Mt5(_) => (tokenizer.encode(MT5_PREFIX, false)?.get_ids().to_vec(), vec![pad]),
    };
    Ok(Framing { source_prefix, decoder_prefix, eos, pad })
}
