//! The time, memory and disk that a run will take, from its size and this computer's speed.

use std::path::Path;
use std::time::{Duration, Instant};

use candle_core::{DType, Device, Tensor};
use semmai_checker::Manifest;
use semmai_progress::{Estimate, Stage};

use super::finishing::{TO_TEACH, to_calibrate};
use super::student::FROM_SCRATCH;
use crate::backbone;
use crate::corpus::Corpus;
use crate::curriculum::Curriculum;
use crate::network::Config;
use crate::speller::FOLDS;
use crate::vocabulary::PIECES;
use crate::{Error, TrainArgs};

/// The weights of the paper's backbones: trimmed to Tamil's pieces, and whole.
const PRETRAINED: [(&str, [f64; 2]); 2] =
    [("mbart-50", [365e6, 611e6]), ("mt5-small", [54e6, 300e6])];
const PIECES_PER_WORD: f64 = 2.7;
/// Forward and backward, for one weight and one piece.
const OPERATIONS: f64 = 6.0;
/// The share of a plain matrix product's speed that training reaches.
const EFFICIENCY: f64 = 0.3;
/// Work besides the rewriter's lessons, in the operations that a CPU would do in the same time.
const TO_STUDY_A_WORD: f64 = 1e6;
const TO_TEACH_THE_SPELLER_A_WORD: f64 = 2e7;
const TO_CHECK_A_WORD: f64 = 2e7;

const BYTES_PER_WORD: f64 = 250.0;
const BYTES_BESIDES: f64 = 500e6;
/// Weights, gradients, two moments, and working copies.
const BYTES_PER_WEIGHT: f64 = 18.0;

/// How large a backbone is, as far as can be told without downloading it.
#[derive(Clone, Copy)]
pub(super) struct Size {
    pub is_pretrained: bool,
    weights: f64,
    downloaded: f64,
}

impl Size {
    pub fn of(args: &TrainArgs) -> Result<Option<Self>, Error> {
        let (name, folder) = (&*args.backbone, Path::new(&args.backbone));
        let scratch = |name: &str| FROM_SCRATCH.iter().find(|(known, _)| *known == name);
        let own = |config: Config, is_pretrained| {
            Ok(Some(Self { is_pretrained, weights: config.weights()? as f64, downloaded: 0.0 }))
        };
        if let Some((_, shape)) = scratch(name) {
            own(shape(PIECES), false)
        } else if let Some((_, weights)) = PRETRAINED.iter().find(|(known, _)| *known == name) {
            let (weights, downloaded) = (weights[usize::from(args.no_trim)], weights[1]);
            Ok(Some(Self { is_pretrained: true, weights, downloaded }))
        } else if folder.is_dir() {
            let is_ours = Manifest::read(folder).is_ok_and(|it| scratch(&it.backbone).is_some());
            own(Config::read(folder)?, !is_ours)
        } else if name.contains('/') {
            Ok(None)
        } else {
            Err(backbone::Error::Unknown(name.to_owned()).into())
        }
    }
}

pub(super) struct Forecast {
    /// In seconds.
    pub stages: Vec<(Stage, f64)>,
    memory: f64,
    disk: f64,
}

impl Forecast {
    pub fn of(args: &TrainArgs, corpus: &Corpus, device: &Device) -> Result<Option<Self>, Error> {
        let Some(Size { is_pretrained, weights, downloaded }) = Size::of(args)? else {
            return Ok(None);
        };
        let words = corpus.words() as f64;
        let length =
            words / corpus.documents.iter().map(|it| it.sentences.len()).sum::<usize>() as f64;
        let (on_cpu, on_device) = (speed(&Device::Cpu)?, speed(device)?);

        let curriculum = Curriculum::new(args.preset, is_pretrained, args.scale, args.seed);
        let to_read = PIECES_PER_WORD * OPERATIONS * weights / EFFICIENCY;
        let lessons = args.versions().into_iter().map(|version| {
            let pairs = curriculum.size(version, 0.7) * curriculum.stage(version).epochs;
            (version.stage(), pairs as f64 * length * to_read / on_device)
        });
        let drawn = |sentences: f64| sentences * args.scale.min(1.0) * FOLDS as f64 * length;
        let to_check = TO_CHECK_A_WORD.max(to_read / 3.0);
        let scored = args.stages.len() as f64 * (1000.0 * length).min(words / 10.0);
        let rest = [
            (Stage::Counting, words * TO_STUDY_A_WORD),
            (Stage::Sites, words * TO_STUDY_A_WORD),
            (Stage::Speller, drawn(TO_TEACH) * TO_TEACH_THE_SPELLER_A_WORD),
            (Stage::Calibrating, 1.5 * drawn(to_calibrate(is_pretrained)) * to_check),
            (Stage::Scoring, scored * to_check),
        ];
        // Each stage and the model are kept, and a checkpoint of four copies is replaced whole.
        let copies = (args.stages.len() + 1 + 7) as f64;
        Ok(Some(Self {
            stages: lessons.chain(rest.map(|(stage, work)| (stage, work / on_cpu))).collect(),
            memory: BYTES_BESIDES + BYTES_PER_WORD * words + BYTES_PER_WEIGHT * weights,
            disk: 4.0 * (copies * weights + downloaded) + (4.0 * words).min(20e6),
        }))
    }

    pub fn estimate(&self) -> Estimate {
        let [memory_megabytes, disk_megabytes] =
            [self.memory, self.disk].map(|bytes| (bytes / 1e6).ceil() as u32);
        let seconds = self.stages.iter().map(|(_, seconds)| seconds).sum::<f64>().ceil() as u32;
        Estimate { seconds, memory_megabytes, disk_megabytes }
    }
}

/// The operations a second of a matrix product, of about the size that suits `device`.
fn speed(device: &Device) -> candle_core::Result<f64> {
    let (side, kind) = if device.is_cpu() { (384, DType::F32) } else { (2048, DType::BF16) };
    let matrix = Tensor::ones((side, side), kind, device)?;
    let multiply = || matrix.matmul(&matrix).and_then(|_| device.synchronize());
    multiply()?;
    let (start, mut products) = (Instant::now(), 0.0);
    while start.elapsed() < Duration::from_millis(100) {
        multiply()?;
        products += 1.0;
    }
    Ok(products * 2.0 * (side as f64).powi(3) / start.elapsed().as_secs_f64())
}
