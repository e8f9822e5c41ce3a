//! The training loop.

use std::{
    fs,
    panic::{AssertUnwindSafe, catch_unwind, resume_unwind},
    path::Path,
};

use candle_core::Device;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use semmai_checker::engine::{self, Framing};
use semmai_training::{
    network::{Config, Network},
    trainer::{
        self, Batch, Check, Error, Example, Footprint, Framed, Lesson, Optimiser, Outcome, Progress,
    },
};
use serde_json::json;
use tempfile::TempDir;

use crate::{altered, assert_same_weights, fixture, load};

pub fn lesson() -> Lesson {
    Lesson {
        examples: 60,
        epochs: 2,
        batch: Batch::Tokens(64),
        optimiser: Optimiser::Muon,
        learning_rate: 1e-2,
        weight_decay: 0.01,
        warm_up: 0.03,
        floor: 0.1,
        checks: 4,
        patience: None,
        anchor: 0.0,
        seed: 5,
    }
}

fn framing() -> Framing {
    Framing { source_prefix: vec![4], decoder_prefix: vec![2, 4], eos: 2, pad: 1 }
}

/// Random pieces to copy, but for piece 5, which must become 6.
fn example(index: usize) -> Example {
    let mut random = ChaCha8Rng::seed_from_u64(index as u64);
    let length = random.random_range(2..7);
    let source: Vec<u32> = (0..length).map(|_| random.random_range(5..48)).collect();
    Example { target: source.iter().map(|&piece| piece.max(6)).collect(), source }
}

fn unseen() -> Vec<Example> {
    (1_000_000..1_000_100).map(example).collect()
}

fn teach(
    network: &mut Network,
    lesson: &Lesson,
    work: impl AsRef<Path>,
    progress: impl FnMut(&Progress),
) -> Result<Outcome, Error> {
    trainer::teach(network, &framing(), lesson, &example, &unseen(), work.as_ref(), progress)
}

fn folder() -> TempDir {
    TempDir::new().unwrap()
}

#[test]
fn both_architectures_learn_a_correction_from_scratch() {
    let narrow = json!({ "d_model": 48, "encoder_layers": 1, "decoder_layers": 1, "num_layers": 1, "num_decoder_layers": 1 });
    for name in ["mbart", "mt5"] {
        let config = Config::read(altered(name, &narrow).path()).unwrap();
        let mut network = Network::fresh(&config, 1, &Device::Cpu).unwrap();
        let lesson = Lesson { examples: 8_000, epochs: 1, batch: Batch::Sentences(32), ..lesson() };
        let outcome = teach(&mut network, &lesson, folder(), |_| {}).unwrap();
        assert!(outcome.best.unwrap().exact_match > 0.8, "{name}: {outcome:?}");
    }
}

#[test]
fn a_killed_lesson_resumes_to_the_very_same_weights() {
    let start = load(altered("mbart", &json!({ "dropout": 0.1, "attention_dropout": 0.1 })).path());
    for optimiser in [Optimiser::AdamW, Optimiser::Adafactor, Optimiser::Muon] {
        let (lesson, mut unbroken) = (Lesson { optimiser, ..lesson() }, start.clone());
        let outcome = teach(&mut unbroken, &lesson, folder(), |_| {}).unwrap();

        let (work, mut kills) = (folder(), 0);
        let kill = |progress: &Progress| progress.check.map_or((), |_| resume_unwind(Box::new(())));
        let resumed = loop {
            let mut network = start.clone();
            match catch_unwind(AssertUnwindSafe(|| teach(&mut network, &lesson, &work, kill))) {
                Ok(resumed) => break (network, resumed.unwrap()),
                Err(_) => kills += 1,
            }
        };
        assert_eq!((kills, resumed.1), (lesson.checks, outcome));
        assert_same_weights(&resumed.0, &unbroken);
    }
}

#[test]
fn a_lesson_that_does_harm_stops_early_with_its_best_weights() {
    let lesson =
        Lesson { examples: 600, learning_rate: -1e-2, checks: 20, patience: Some(3), ..lesson() };
    let mut network = load(&fixture("mbart"));
    let outcome = teach(&mut network, &lesson, folder(), |_| {}).unwrap();
    let best = outcome.best.unwrap();
    assert!(outcome.stopped_early);
    assert_eq!(outcome.checks[outcome.checks.len() - 4], best);

    let unseen: Vec<_> = unseen().iter().map(|example| Framed::new(example, &framing())).collect();
    assert_eq!(Check::of(&network, &unseen, usize::MAX, best.step).unwrap(), best);
}

#[test]
fn examples_too_long_for_the_positions_are_counted_and_left_out() {
    let long = |index| match index % 10 {
        0 => Example { source: vec![7; 70], target: vec![7] },
        _ => example(index),
    };
    let (mut network, work) = (load(&fixture("mbart")), folder());
    let outcome =
        trainer::teach(&mut network, &framing(), &lesson(), &long, &[], work.path(), |_| {});
    assert_eq!(outcome.unwrap().skipped, 12);
}

#[test]
fn a_piece_that_the_network_lacks_is_refused() {
    let alien = |_| Example { source: vec![48], target: vec![7] };
    let (mut network, work) = (load(&fixture("mbart")), folder());
    let outcome =
        trainer::teach(&mut network, &framing(), &lesson(), &alien, &[], work.path(), |_| {});
    assert!(outcome.unwrap_err().to_string().contains("numbered 48"));
}

#[test]
fn divergence_is_an_error() {
    let lesson = Lesson { learning_rate: 1e30, ..lesson() };
    let outcome = teach(&mut load(&fixture("mbart")), &lesson, folder(), |_| {});
    assert!(matches!(outcome, Err(Error::Diverged(_))), "{outcome:?}");
}

#[test]
fn the_work_of_another_lesson_or_a_damaged_one_is_not_resumed() {
    let (mut network, work) = (load(&fixture("mbart")), folder());
    teach(&mut network, &lesson(), &work, |_| {}).unwrap();
    let other = teach(&mut network, &Lesson { seed: 6, ..lesson() }, &work, |_| {});
    assert!(matches!(other, Err(Error::OtherLesson(_))), "{other:?}");

    fs::write(work.path().join("latest.safetensors"), "?").unwrap();
    let damaged = teach(&mut network, &lesson(), &work, |_| {}).unwrap_err().to_string();
    assert!(damaged.contains("latest.safetensors"), "{damaged}");
}

#[test]
fn less_memory_takes_fewer_tokens_at_once_until_nothing_fits() {
    let network = Network::fresh(&Config::mbart_small(4_000), 1, &Device::Cpu).unwrap();
    let footprint = Footprint::of(&network, Optimiser::AdamW).unwrap();
    let [small, large] = [700_000_000, 900_000_000].map(|free| footprint.capacity(free).unwrap());
    assert!(network.positions() < small && small < large);
    assert!(footprint.capacity(100_000_000).unwrap_err().to_string().contains("0.1 GB is free"));
}

#[test]
fn a_build_without_cuda_names_the_one_with_it() {
    assert!(trainer::device(engine::Device::Auto).unwrap().is_cpu());
    let refusal = trainer::device(engine::Device::Cuda).unwrap_err().to_string();
    assert!(refusal.contains("semmai-train-cuda"), "{refusal}");
}
