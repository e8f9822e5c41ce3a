//! The work that `cargo xtask bench` times, where no command does it alone.
//!
//! A file of pieces has a sentence a line, as the ids of its pieces.

use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::time::Instant;
use std::{fs, thread};

use anyhow::Result;
use clap::Parser;
use indicatif::ProgressBar;
use semmai_assistant::bundled_model;
use semmai_checker::engine::{self, Decoding, Device, Engine};
use semmai_checker::{Checker, Filter, Manifest, Sentence, Vocabulary};
use semmai_training::corpus::{Cleaning, Corpus, Split};
use semmai_training::curriculum::{Curriculum, Preset, Version};
use semmai_training::material::{Knowledge, Material, Purpose};
use semmai_training::network::Network;
use semmai_training::speller::{Tallies, WordLists};
use semmai_training::trainer::{self, Example, Framed, Gradients, Optimiser, Stepper};

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// The checker's own window.
const LONGEST: usize = 120;
/// As `semmai train` has them on a CPU.
const BATCH_PIECES: usize = 1536;
const THREADS: usize = 2;

#[derive(Parser)]
enum Work {
    /// Print the seconds that each line takes to check again, once it has lost a character
    Edit { text: PathBuf },
    /// Print the pieces of each line
    Pieces { text: PathBuf },
    /// Print the rewrite of each sentence, given to the model so many at a time
    Rewrite { pieces: PathBuf, model: PathBuf, decoding: Decoding, batch: usize },
    /// Make the pairs of the paper's largest stage, on two threads
    Noise { corpus: PathBuf, pairs: usize },
    /// Teach the bundled model to copy, and print each batch with a blank line after it
    Teach {
        pieces: PathBuf,
        steps: usize,
        #[arg(long)]
        muon: bool,
    },
}

fn main() -> Result<()> {
    engine::start(|_, _| ())?;
    match Work::parse() {
        Work::Edit { text } => edit(&fs::read_to_string(text)?),
        Work::Pieces { text } => pieces(&fs::read_to_string(text)?),
        Work::Rewrite { pieces, model, decoding, batch } => {
            let engine = Engine::load(&model, Manifest::read(&model)?.framing, Device::Cpu)?;
            for sources in read(&pieces)?.chunks(batch) {
                engine.rewrite(sources, decoding)?.iter().for_each(|it| print(it.pieces()));
            }
            Ok(())
        }
        Work::Noise { corpus, pairs } => noise(corpus, pairs),
        Work::Teach { pieces, steps, muon } => {
            teach(read(&pieces)?, steps, if muon { Optimiser::Muon } else { Optimiser::AdamW })
        }
    }
}

fn edit(text: &str) -> Result<()> {
    let checker = Checker::load(&bundled_model(), Device::Cpu)?;
    let filter = Filter::new(Some(checker.manifest().sandhi_confidence));
    checker.check(text)?;
    for line in text.lines().filter(|line| !line.is_empty()) {
        let mut line = line.to_owned();
        line.remove(line.floor_char_boundary(line.len() / 2));
        let start = Instant::now();
        black_box(checker.check(&line)?.suggestions(&filter));
        println!("{}", start.elapsed().as_secs_f64());
    }
    Ok(())
}

fn pieces(text: &str) -> Result<()> {
    let vocabulary = Vocabulary::read(&bundled_model())?;
    let sentences = text.lines().map(|line| vocabulary.encode_all(&Sentence::read(line).items));
    sentences.filter(|it| (1..=LONGEST).contains(&it.len())).for_each(|it| print(&it));
    Ok(())
}

fn noise(corpus: PathBuf, pairs: usize) -> Result<()> {
    let corpus = Corpus::read(&[corpus], Cleaning::Paper, &ProgressBar::hidden())?;
    let lexicon = Tallies::of(&corpus, WordLists::default()).lexicon(None);
    let knowledge = Knowledge::of(&corpus, lexicon, false);
    let material = &Material::new(&corpus, Split::Train, Purpose::Rewriting, |_| true, &knowledge);
    let curriculum = &Curriculum::new(Preset::Paper, true, 1.0, 1);
    thread::scope(|scope| {
        for first in 0..THREADS {
            scope.spawn(move || {
                for index in (first..pairs).step_by(THREADS) {
                    black_box(curriculum.pair(Version::V3, index, pairs, material));
                }
            });
        }
    });
    Ok(())
}

fn teach(mut sentences: Vec<Vec<u32>>, steps: usize, optimiser: Optimiser) -> Result<()> {
    // Semmai pads nothing. This spares PyTorch most of its padding too.
    sentences.sort_by_key(Vec::len);
    let mut filled = 0;
    let fills = |sentence: &Vec<u32>| {
        filled = if filled < BATCH_PIECES { filled } else { 0 } + sentence.len();
        filled >= BATCH_PIECES
    };
    let batches: Vec<_> = sentences.split_inclusive(fills).collect();

    let framing = Manifest::read(&bundled_model())?.framing;
    let mut network = Network::load(&bundled_model(), &trainer::device(Device::Cpu)?)?;
    let mut stepper = Stepper::new(optimiser, 0.01, &network)?;
    for batch in batches.into_iter().cycle().take(steps) {
        let copying = |it: &Vec<u32>| Example { source: it.clone(), target: it.clone() };
        let framed: Vec<_> = batch.iter().map(|it| Framed::new(&copying(it), &framing)).collect();
        let mut gradients = Gradients::of(&network, &framed, usize::MAX, 0)?;
        gradients.clip()?;
        stepper.step(&mut network, gradients, 1e-4)?;
        for sentence in batch {
            print(sentence);
        }
        println!();
    }
    Ok(())
}

fn read(pieces: &Path) -> Result<Vec<Vec<u32>>> {
    let sentence = |line: &str| line.split(' ').map(str::parse).collect();
    Ok(fs::read_to_string(pieces)?.lines().map(sentence).collect::<Result<_, _>>()?)
}

fn print(pieces: &[u32]) {
    println!("{}", pieces.iter().map(u32::to_string).collect::<Vec<_>>().join(" "));
}
