//! The network that is to be taught, and how each backbone likes its lessons.

use std::fs;
use std::path::{Path, PathBuf};

use candle_core::{DType, Device};
use semmai_checker::engine::Framing;
use semmai_checker::{Manifest, Vocabulary};
use tokenizers::Tokenizer;

use crate::backbone::Pretrained;
use crate::corpus::Corpus;
use crate::curriculum::{Stage, Version};
use crate::network::{Config, Network};
use crate::trainer::{Batch, Lesson, Optimiser};
use crate::workshop::Workshop;
use crate::{Error, Reporter, export, vocabulary};

type Shape = fn(usize) -> Config;

pub(super) const FROM_SCRATCH: [(&str, Shape); 2] =
    [("mbart-small", Config::mbart_small), ("mt5-tiny", Config::mt5_tiny)];

/// What `--backbone` named.
pub(super) enum Origin {
    Scratch(&'static str, Shape),
    Pretrained(Box<Pretrained>),
}

impl Origin {
    pub fn find(name: &str, reporter: &Reporter) -> Result<Self, Error> {
        if let Some(&(name, shape)) = FROM_SCRATCH.iter().find(|(known, _)| *known == name) {
            return Ok(Self::Scratch(name, shape));
        }
        let pretrained = reporter.step(semmai_progress::Stage::Backbone, |bar| {
            Pretrained::open(name, |done, total| {
                bar.set_length(total);
                bar.set_position(done);
            })
        });
        Ok(Self::Pretrained(Box::new(pretrained?)))
    }
}

/// Where the first weights come from.
enum Start {
    Random(Config),
    Checkpoint { folder: PathBuf, kept_pieces: Option<Vec<u32>> },
}

pub(super) struct Student {
    pub name: String,
    pub tokenizer: Tokenizer,
    pub framing: Framing,
    pub device: Device,
    start: Start,
}

impl Student {
    pub fn new(
        origin: Origin,
        trim: bool,
        corpus: &Corpus,
        workshop: &Workshop,
        device: Device,
    ) -> Result<Self, Error> {
        let (name, tokenizer, framing, start) = match origin {
            Origin::Scratch(name, shape) => {
                let tokenizer = own_vocabulary(corpus, &workshop.out).map_err(Error::Vocabulary)?;
                let config = shape(tokenizer.get_vocab_size(true));
                (name.to_owned(), tokenizer, vocabulary::framing(), Start::Random(config))
            }
            // One of our own models has been trimmed already, or never needed it.
            Origin::Pretrained(whole)
                if trim && !whole.checkpoint.join(Manifest::FILE).exists() =>
            {
                let trimmed = whole.trimmed()?;
                let start =
                    Start::Checkpoint { folder: whole.checkpoint, kept_pieces: Some(trimmed.kept) };
                (whole.name, trimmed.tokenizer, trimmed.framing, start)
            }
            Origin::Pretrained(whole) => {
                let start = Start::Checkpoint { folder: whole.checkpoint, kept_pieces: None };
                (whole.name, whole.tokenizer, whole.framing, start)
            }
        };
        Ok(Self { name, tokenizer, framing, device, start })
    }

    /// Whether it knew Tamil before it came to us. One of our own small models goes on as it began.
    pub fn is_pretrained(&self) -> bool {
        FROM_SCRATCH.iter().all(|(name, _)| *name != self.name)
    }

    /// The network before any stage.
    pub fn untaught(&self, seed: u64) -> Result<Network, Error> {
        match &self.start {
            Start::Random(config) => Ok(Network::fresh(config, seed, &self.device)?),
            Start::Checkpoint { folder, kept_pieces } => {
                let mut network = Network::load(folder, &self.device)?;
                kept_pieces.iter().try_for_each(|kept| network.keep_pieces(kept))?;
                Ok(network)
            }
        }
    }

    /// How `network` is taught the `examples` of one stage.
    pub fn lesson(
        &self,
        network: &Network,
        version: Version,
        stage: &Stage,
        examples: usize,
        seed: u64,
    ) -> Lesson {
        let fine_tuning = |optimiser, learning_rate: f64| Lesson {
            examples,
            epochs: stage.epochs,
            batch: Batch::Sentences(32),
            optimiser,
            learning_rate: learning_rate * stage.pace,
            weight_decay: 0.01,
            warm_up: 0.03,
            floor: 0.0,
            checks: 4 * stage.epochs,
            patience: Some(3),
            anchor: 0.0,
            seed,
        };
        let from_scratch = |tokens, learning_rate| Lesson {
            batch: Batch::Tokens(tokens),
            weight_decay: 0.05,
            // A stage that others resume from need not cool down.
            floor: if version < Version::V4 { 0.6 } else { 0.0 },
            checks: 2,
            patience: None,
            ..fine_tuning(Optimiser::Muon, learning_rate)
        };
        match (self.is_pretrained(), network.config()) {
            (true, Config::Mbart(_)) => fine_tuning(Optimiser::AdamW, 5e-5),
            (true, Config::Mt5(_)) => fine_tuning(Optimiser::Adafactor, 1e-3),
            (false, _) if self.device.is_cuda() => from_scratch(16_384, 4e-3),
            (false, _) => from_scratch(1_536, 5e-3),
        }
    }

    /// Makes `folder` a model that has this rewriter, and no speller yet.
    pub fn graduate(
        &self,
        network: &Network,
        version: Version,
        folder: &Path,
    ) -> Result<(), Error> {
        fs::create_dir_all(folder).map_err(Error::at(folder))?;
        // f16 halves the size, but pretrained weights may overflow it.
        network.save_as(folder, if self.is_pretrained() { DType::F32 } else { DType::F16 })?;
        self.tokenizer.save(folder.join(Vocabulary::FILE), false).map_err(Error::Vocabulary)?;
        export::graphs(folder)?;
        Ok(Manifest::new(&self.name, version.name(), self.framing.clone()).write(folder)?)
    }
}

/// Learns a vocabulary, or reads the one that this run learnt before it was stopped.
fn own_vocabulary(corpus: &Corpus, out: &Path) -> tokenizers::Result<Tokenizer> {
    let path = out.join(Vocabulary::FILE);
    Tokenizer::from_file(&path).or_else(|_| {
        let tokenizer = vocabulary::learn(corpus)?;
        tokenizer.save(&path, false)?;
        Ok(tokenizer)
    })
}
