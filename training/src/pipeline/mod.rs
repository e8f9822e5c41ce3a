//! `semmai train`: every step from raw text to a model folder, each skipped once it is done.

mod finishing;
mod forecast;
mod report;
mod stages;
mod student;
mod survey;

use std::path::Path;

use candle_core::Device;
use semmai_progress::{Event, Processor, Stage};
use serde_json::json;

use crate::corpus::{Cleaning, Corpus, Split};
use crate::curriculum::{Curriculum, Preset};
use crate::material::Knowledge;
use crate::speller::{Tallies, WordLists};
use crate::workshop::Workshop;
use crate::{Error, Reporter, TrainArgs, trainer};
use forecast::Forecast;
use student::{Origin, Student};

/// What the steps of one run share.
struct Run<'a> {
    args: &'a TrainArgs,
    reporter: &'a Reporter,
    workshop: Workshop,
    corpus: Corpus,
    knowledge: Knowledge,
    curriculum: Curriculum,
    student: Student,
}

/// Trains a model, or surveys its corpus, as `args` ask. ONNX Runtime must be loaded.
///
/// `advice` says how to put an idle GPU to work. Returns what [`Reporter::conclude`] takes.
pub fn train(
    args: &TrainArgs,
    advice: Option<String>,
    reporter: &Reporter,
) -> Result<(Event, String), Error> {
    let device = trainer::device(args.device)?;
    if let Some(out) = args.out.as_ref().filter(|_| !args.survey) {
        return make(args, out, device, reporter).map(|()| (Event::Finished, String::new()));
    }
    let processor = match advice {
        Some(advice) => Processor::IdleGpu { advice },
        None if device.is_cuda() => Processor::Gpu,
        None => Processor::Cpu,
    };
    let survey = survey::survey(args, &device, processor, reporter)?;
    let text = survey::describe(&survey);
    Ok((Event::Surveyed(survey), text))
}

fn make(args: &TrainArgs, out: &Path, device: Device, reporter: &Reporter) -> Result<(), Error> {
    // Whatever can be refused at once comes before the corpus, which can take minutes to read.
    Workshop::check(out)?;
    let origin = Origin::find(&args.backbone, reporter)?;
    let lists = WordLists::read(&args.words)?;
    let corpus = read(args, reporter)?;

    let words: Vec<usize> = corpus.sources.iter().map(|source| source.words).collect();
    let plan = json!({
        "backbone": args.backbone, "corpus": words, "no-trim": args.no_trim,
        "preset": args.preset, "scale": args.scale, "seed": args.seed,
    });
    let workshop = Workshop::open(out, &plan)?;
    if let Some(forecast) = Forecast::of(args, &corpus, &device)? {
        reporter.expect(forecast.stages);
    }

    let (tallies, knowledge) = reporter.step(Stage::Counting, |_| study(args, &corpus, lists));
    let student = reporter.step(Stage::Vocabulary, |_| {
        Student::new(origin, !args.no_trim, &corpus, &workshop, device)
    })?;
    let curriculum = Curriculum::new(args.preset, student.is_pretrained(), args.scale, args.seed);

    let run = Run { args, reporter, workshop, corpus, knowledge, curriculum, student };
    let taught = run.teach_stages()?;
    let finished = run.finish(&taught, &tallies)?;
    run.report(&taught, &finished)?;
    run.workshop.tidy()
}

fn read(args: &TrainArgs, reporter: &Reporter) -> Result<Corpus, Error> {
    let cleaning = if args.preset == Preset::Paper { Cleaning::Paper } else { Cleaning::Default };
    let corpus = reporter.step(Stage::Reading, |bar| Corpus::read(&args.corpus, cleaning, bar))?;
    corpus.sentences(Split::Train).next().ok_or(Error::TooSmall)?;
    Ok(corpus)
}

fn study(args: &TrainArgs, corpus: &Corpus, lists: WordLists) -> (Tallies, Knowledge) {
    let tallies = Tallies::of(corpus, lists);
    let knowledge = Knowledge::of(corpus, tallies.lexicon(None), args.preset != Preset::Paper);
    (tallies, knowledge)
}
