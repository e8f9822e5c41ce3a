//! Measures the trainer's speed and memory on a made-up task: sentences of 5 to 55 pieces to copy,
//! in which one piece in twenty has a fixed correction and one in forty is stray.

use std::{path::PathBuf, time::Instant};

use clap::Parser;
use rand::{Rng, SeedableRng, rngs::SmallRng};
use semmai_checker::engine::{Device, Framing};
use semmai_train_cuda::Fused;
use semmai_training::{
    network::{Config, Network},
    ops::{install_gpu_kernels, kernels},
    trainer::{self, Batch, Example, Footprint, Lesson, Optimiser, Progress},
};

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const PIECES: u32 = 4_000;

#[derive(Parser)]
struct Arguments {
    /// mbart-small, mt5-tiny, or a folder with a config.json, and with weights or else random ones
    backbone: PathBuf,
    #[arg(long, default_value = "auto")]
    device: Device,
    #[arg(long, default_value_t = 100_000)]
    examples: usize,
    /// Source tokens in a step
    #[arg(long, default_value_t = 16_384)]
    tokens: usize,
    #[arg(long, default_value_t = 4e-3)]
    rate: f64,
    /// AdamW instead of Muon
    #[arg(long)]
    adamw: bool,
    /// Trims the vocabulary to so many pieces
    #[arg(long)]
    keep: Option<u32>,
    /// Takes up all of the GPU's memory but so many GB
    #[arg(long)]
    memory: Option<f64>,
}

fn example(index: usize) -> Example {
    let mut random = SmallRng::seed_from_u64(index as u64);
    let mut example = Example::default();
    for _ in 0..random.random_range(5..=55) {
        // Low pieces are the frequent ones, as in a real vocabulary.
        let piece = 6 + (random.random::<f32>().powi(3) * (PIECES / 2 - 6) as f32) as u32;
        let misspelt = random.random_ratio(1, 20);
        example.source.push(if misspelt { piece + PIECES / 2 } else { piece });
        example.source.extend(random.random_ratio(1, 40).then_some(5));
        example.target.push(piece);
    }
    example
}

fn main() -> anyhow::Result<()> {
    let arguments = Arguments::parse();
    install_gpu_kernels(Fused::default());
    let device = trainer::device(arguments.device)?;
    let free = || kernels(&device)?.free_memory(&device);
    let excess =
        arguments.memory.map_or(Ok(0), |gb| free().map(|free| free - (gb * 1e9) as u64))?;
    let _taken = candle_core::Tensor::zeros(excess as usize + 1, candle_core::DType::U8, &device)?;

    let start = Instant::now();
    let folder = &arguments.backbone;
    let mut network = match folder.to_str() {
        Some("mbart-small") => Network::fresh(&Config::mbart_small(PIECES as usize), 1, &device),
        Some("mt5-tiny") => Network::fresh(&Config::mt5_tiny(PIECES as usize), 1, &device),
        _ if folder.read_dir()?.count() == 1 => Network::fresh(&Config::read(folder)?, 1, &device),
        _ => Network::load(folder, &device),
    }?;
    if let Some(pieces) = arguments.keep {
        network.keep_pieces(&Vec::from_iter(0..pieces))?;
    }
    let optimiser = if arguments.adamw { Optimiser::AdamW } else { Optimiser::Muon };
    let footprint = Footprint::of(&network, optimiser)?;
    println!("{} weights in {:.1?}; {footprint:?}", network.size(), start.elapsed());
    println!("{} tokens fit at once", footprint.capacity(free()?)?);

    let lesson = Lesson {
        examples: arguments.examples,
        epochs: 1,
        batch: Batch::Tokens(arguments.tokens),
        optimiser,
        learning_rate: arguments.rate,
        weight_decay: 0.05,
        warm_up: 0.03,
        floor: 0.0,
        // Saving a large network would take longer than training it.
        checks: if network.size() < 100_000_000 { 4 } else { 0 },
        patience: None,
        anchor: 0.0,
        seed: 1,
    };
    let framing = Framing { source_prefix: vec![4], decoder_prefix: vec![2, 4], eos: 2, pad: 1 };
    let validation: Vec<_> = (0..500).map(|index| example(lesson.examples + index)).collect();
    let (work, start, mut reports) = (tempfile::tempdir()?, Instant::now(), Vec::new());
    let report = |progress: &Progress| {
        reports.push((start.elapsed(), progress.step, progress.tokens));
        if let Some(check) = progress.check {
            println!("{:6.1?} {check:?}", start.elapsed());
        }
    };
    trainer::teach(&mut network, &framing, &lesson, &example, &validation, work.path(), report)?;

    println!(
        "the first step ended after {:.1?}, and all after {:.1?}",
        reports[0].0,
        start.elapsed()
    );
    // The first step compiles kernels, and the last saves the weights.
    if let [first, .., last, _] = reports[..] {
        let time = last.0.saturating_sub(first.0);
        let speed = (last.2 - first.2) as f64 / time.as_secs_f64();
        println!(
            "{speed:.0} source tokens a second, {:.1?} a step",
            time / (last.1 - first.1) as u32
        );
    }
    Ok(())
}
