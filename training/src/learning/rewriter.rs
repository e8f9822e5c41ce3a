//! Teaches the rewriter on the user's sentences, mended, and held to what it would have said.

use std::fs;
use std::path::Path;

use candle_core::{DType, Device};
use semmai_checker::engine::Inventory;
use semmai_checker::{Manifest, Sentence, Vocabulary};
use semmai_progress::Stage;

use super::corrections::Correction;
use super::proof::Proof;
use crate::corpus::{self, Corpus, Document, Source, Split};
use crate::curriculum::{Curriculum, Preset, Version};
use crate::export::{self, Precision};
use crate::material::{Knowledge, Material, Purpose};
use crate::network::Network;
use crate::trainer::{self, Batch, Example, Lesson, Optimiser};
use crate::{Error, Reporter};

const MOST_EXAMPLES: usize = 3_000;
const LEARNING_RATE: f64 = 2e-4;
/// The share of each label that is the old rewriter's own odds.
const ANCHOR: f64 = 0.5;
const VALIDATION: usize = 100;
/// How often each of the user's own corrections is seen, while they are under this share of all.
const REPEATS: usize = 3;
const SHARE_OF_CORRECTIONS: usize = 4;

/// How many noisy pairs are made from so many sentences.
pub(super) fn size(sentences: usize) -> usize {
    sentences.min(MOST_EXAMPLES)
}

pub(super) struct Exercises<'a> {
    /// The mended sentences, as one document.
    corpus: Corpus,
    /// The user's own pairs.
    corrections: Vec<[Sentence; 2]>,
    knowledge: &'a Knowledge,
    seed: u64,
}

impl<'a> Exercises<'a> {
    pub fn new(
        proofs: &[Proof],
        corrections: &[(&Correction, &Proof)],
        knowledge: &'a Knowledge,
        seed: u64,
    ) -> Self {
        let mended = proofs.iter().filter_map(|proof| Some(proof.mended()?.write(&proof.text)));
        let sentence = |(at, text): (usize, String)| {
            let split = if at % 25 == 12 { Split::Validation } else { Split::Train };
            corpus::Sentence { text: text.into(), split }
        };
        let sentences = mended.enumerate().map(sentence).collect();
        let documents = vec![Document { source: 0, writes_sandhi: true, sentences }];
        let sources = vec![Source { name: String::new(), words: 1 }];
        let pair = |(it, proof): &(&Correction, &Proof)| {
            Some([Sentence::read(&it.wrong), proof.mended()?])
        };
        let corrections = corrections.iter().filter_map(pair).collect();
        Self {
            corpus: Corpus { sources, documents, ..Corpus::default() },
            corrections,
            knowledge,
            seed,
        }
    }

    /// Replaces the rewriter in the model `folder`, keeping checkpoints in `work`.
    pub fn teach(&self, folder: &Path, work: &Path, reporter: &Reporter) -> Result<(), Error> {
        let Self { corpus, corrections, knowledge, seed } = self;
        let (vocabulary, framing) = (Vocabulary::read(folder)?, Manifest::read(folder)?.framing);
        let example = |[wrong, right]: &[Sentence; 2]| Example {
            source: vocabulary.encode_all(&wrong.items),
            target: vocabulary.encode_all(&right.items),
        };
        let curriculum = Curriculum::new(Preset::Default, false, 1.0, *seed);
        let noisy = |split, size: usize| {
            let material = Material::new(corpus, split, Purpose::Rewriting, |_| true, knowledge);
            let pairs =
                (0..size).filter_map(|at| curriculum.pair(Version::V5, at, size, &material));
            pairs.map(|pair| example(&[pair.noisy, pair.clean])).collect::<Vec<_>>()
        };
        let size = size(corpus.sentences(Split::Train).count());
        let mut examples = noisy(Split::Train, size);
        let taught = (REPEATS * corrections.len()).min(MOST_EXAMPLES / SHARE_OF_CORRECTIONS);
        examples.extend(corrections.iter().cycle().take(taught).map(example));
        let validation = noisy(Split::Validation, VALIDATION.min(size / 4));

        let lesson = Lesson {
            examples: examples.len(),
            epochs: 1,
            batch: Batch::Tokens(1_536),
            optimiser: Optimiser::AdamW,
            learning_rate: LEARNING_RATE,
            weight_decay: 0.0,
            warm_up: 0.1,
            floor: 0.0,
            checks: 5,
            patience: None,
            anchor: ANCHOR,
            seed: *seed,
        };
        let mut network = Network::load(folder, &Device::Cpu)?;
        reporter.step(Stage::Adapting, |bar| {
            let show =
                |progress: &trainer::Progress| reporter.lesson(Stage::Adapting, bar, progress);
            let example = |at: usize| examples[at].clone();
            trainer::teach(&mut network, &framing, &lesson, &example, &validation, work, show)
        })?;
        replace(&network, folder)
    }
}

/// Saves `network` over the one in `folder`, in the same precisions.
fn replace(network: &Network, folder: &Path) -> Result<(), Error> {
    let is_quantised = Inventory::read(folder).map_err(semmai_checker::Error::from)?.quantised;
    let path = folder.join(super::draft::WEIGHTS);
    let bytes = fs::metadata(&path).map_err(Error::at(&path))?.len() as usize;
    network.save_as(folder, if bytes < 3 * network.size() { DType::F16 } else { DType::F32 })?;
    Ok(export::graphs_in(folder, if is_quantised { Precision::Int8 } else { Precision::F32 })?)
}
