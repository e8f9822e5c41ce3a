//! `semmai train`, which a GPU build of the trainer takes over if there is a card to train on.

use std::env;
use std::io::{self, ErrorKind};
use std::process::Command;

use anyhow::{Result, bail};
use semmai_assistant::Gpu;
use semmai_checker::engine::Device;
use semmai_training::{Reporter, TrainArgs};

use crate::runtime;

const CUDA_TRAINER: &str = "semmai-train-cuda";

pub fn run(args: &TrainArgs) -> Result<()> {
    let advice = try_gpu(args);
    let reporter = Reporter::new(&args.reporting);
    reporter.conclude(advice.and_then(|advice| {
        if !args.survey {
            runtime::start()?;
        }
        Ok(semmai_training::train(args, advice, &reporter)?)
    }))
}

/// Hands the command over if there is a card to train on. Returns why it could not be, if so.
fn try_gpu(args: &TrainArgs) -> Result<Option<String>> {
    if args.device == Device::Cpu || (args.device == Device::Auto && Gpu::probe().is_none()) {
        return Ok(None);
    }
    let error = hand_over(cuda_trainer()?);
    let problem = match error.kind() {
        ErrorKind::NotFound => format!(
            "training on a GPU needs {CUDA_TRAINER}, beside semmai or on PATH; build it with \
             `cargo build --release` in training/cuda, as docs/networks.md describes"
        ),
        _ => format!("cannot start {CUDA_TRAINER}: {error}"),
    };
    if args.device == Device::Cuda {
        bail!(problem);
    }
    anstream::eprintln!("warning: {problem}. Training on the CPU.");
    Ok(Some(problem))
}

/// The GPU trainer, with the arguments that follow `semmai train`.
fn cuda_trainer() -> io::Result<Command> {
    let beside =
        env::current_exe()?.with_file_name(CUDA_TRAINER).with_extension(env::consts::EXE_EXTENSION);
    let mut trainer = Command::new(if beside.is_file() { beside } else { CUDA_TRAINER.into() });
    trainer.args(env::args_os().skip(2));
    Ok(trainer)
}

/// Lets `program` finish in this one's place, and so returns only if it cannot start.
fn hand_over(mut program: Command) -> io::Error {
    cfg_select! {
        unix => std::os::unix::process::CommandExt::exec(&mut program),
        _ => match program.status() {
            Ok(status) => std::process::exit(status.code().unwrap_or(crate::Status::Failed as i32)),
            Err(error) => error,
        }
    }
}
