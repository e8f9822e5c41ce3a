//! `semmai train`, built for NVIDIA GPUs.

use std::process::ExitCode;

use clap::Parser;
use semmai_checker::engine;
use semmai_train_cuda::Fused;
use semmai_training::{Reporter, TrainArgs, ops::install_gpu_kernels};

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Trains a Semmai model on an NVIDIA GPU. The options are those of `semmai train`.
#[derive(Parser)]
#[command(version)]
struct Command {
    #[command(flatten)]
    train: TrainArgs,
}

fn main() -> ExitCode {
    engine::forbid_telemetry();
    let Command { train } = Command::parse();
    let reporter = Reporter::new(&train.reporting);
    match reporter
        .conclude(start().and_then(|()| Ok(semmai_training::train(&train, None, &reporter)?)))
    {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("semmai-train-cuda: {error}");
            ExitCode::from(2)
        }
    }
}

fn start() -> anyhow::Result<()> {
    if semmai_runtime::installed().is_none() {
        eprintln!("Fetching ONNX Runtime, which calibrates and scores the model.");
    }
    engine::load_runtime(&semmai_runtime::install(|_, _| {})?)?;
    install_gpu_kernels(Fused::default());
    Ok(())
}
