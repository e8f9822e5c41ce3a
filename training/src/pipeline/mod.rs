//! `semmai train`: every step from raw text to a model folder, each skipped once it is done.

mod finishing;
mod progress;
mod report;
mod stages;
mod student;
mod workshop;

use std::io;
use std::path::{Path, PathBuf};

use crate::corpus::{self, Cleaning, Corpus, Split};
use crate::curriculum::{Curriculum, Preset};
use crate::material::Knowledge;
use crate::speller::{self, Tallies, WordLists};
use crate::{TrainArgs, backbone, evaluation, export, network, trainer};
use student::{Origin, Student};
use workshop::Workshop;

/// Why training stopped.
#[derive(Debug, thiserror::Error)]
#[expect(missing_docs, reason = "a transparent variant is documented by the error that it holds")]
pub enum Error {
    /// The output folder holds something that training would overwrite.
    #[error("{} already holds {what}; choose another --out, or delete it", folder.display())]
    Occupied { folder: PathBuf, what: String },
    /// Every sentence fell into the validation and test splits.
    #[error("the corpus has too few Tamil sentences to train on")]
    TooSmall,
    /// A file of the run could not be read or written.
    #[error("cannot use {}: {cause}", path.display())]
    File { path: PathBuf, cause: io::Error },
    /// `tokenizers` refused.
    #[error("could not make a vocabulary: {0}")]
    Vocabulary(tokenizers::Error),
    #[error(transparent)]
    Backbone(#[from] backbone::Error),
    #[error(transparent)]
    Candle(#[from] candle_core::Error),
    #[error(transparent)]
    Checker(#[from] semmai_checker::Error),
    #[error(transparent)]
    Corpus(#[from] corpus::Error),
    #[error(transparent)]
    Evaluation(#[from] evaluation::Error),
    #[error(transparent)]
    Export(#[from] export::Error),
    #[error(transparent)]
    Network(#[from] network::Error),
    #[error(transparent)]
    Speller(#[from] speller::Error),
    #[error(transparent)]
    Trainer(#[from] trainer::Error),
}

impl Error {
    fn at<Cause: Into<io::Error>>(path: &Path) -> impl Fn(Cause) -> Self {
        |cause| Self::File { path: path.to_owned(), cause: cause.into() }
    }
}

/// What the steps of one run share.
struct Run<'a> {
    args: &'a TrainArgs,
    workshop: Workshop,
    corpus: Corpus,
    knowledge: Knowledge,
    curriculum: Curriculum,
    student: Student,
}

/// Trains a model as `args` ask, and shows progress on standard error. ONNX Runtime must be loaded.
pub fn train(args: &TrainArgs) -> Result<(), Error> {
    // Whatever can be refused at once comes before the corpus, which can take minutes to read.
    let device = trainer::device(args.device)?;
    Workshop::check(&args.out)?;
    let origin = Origin::find(&args.backbone)?;
    let lists = WordLists::read(&args.words)?;

    let is_paper = args.preset == Preset::Paper;
    let cleaning = if is_paper { Cleaning::Paper } else { Cleaning::Default };
    let corpus =
        progress::step("Reading the corpus", |bar| Corpus::read(&args.corpus, cleaning, bar))?;
    corpus.sentences(Split::Train).next().ok_or(Error::TooSmall)?;
    let workshop = Workshop::open(args, &corpus)?;

    let (tallies, knowledge) = progress::step("Counting words", |_| {
        let tallies = Tallies::of(&corpus, lists);
        let knowledge = Knowledge::of(&corpus, tallies.lexicon(None), !is_paper);
        (tallies, knowledge)
    });
    let student = progress::step("Preparing the vocabulary", |_| {
        Student::new(origin, !args.no_trim, &corpus, &workshop, device)
    })?;
    let curriculum = Curriculum::new(args.preset, student.is_pretrained(), args.scale, args.seed);

    let run = Run { args, workshop, corpus, knowledge, curriculum, student };
    let taught = run.teach_stages()?;
    let finished = run.finish(&taught, &tallies)?;
    run.report(&taught, &finished)?;
    run.workshop.tidy()
}
