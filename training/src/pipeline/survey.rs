//! `semmai train --survey`: what is in a corpus, and what training on it would take.

use std::fmt::Write;
use std::time::Duration;

use candle_core::Device;
use indicatif::{DecimalBytes, HumanCount, HumanDuration};
use semmai_progress::{Estimate, NoisyPair, Processor, Stage, Survey};

use super::forecast::{Forecast, Size};
use crate::corpus::{Census, Corpus, Split};
use crate::curriculum::Curriculum;
use crate::material::{Material, Purpose};
use crate::speller::WordLists;
use crate::{Error, Reporter, TrainArgs};

/// Noise needs to know some words, and this many sentences show enough.
const STUDIED: usize = 20_000;
const PAIRS_PER_STAGE: usize = 3;
/// Some pairs have no mistake, and would show nothing.
const DRAWN_PER_STAGE: usize = 6;

pub(super) fn survey(
    args: &TrainArgs,
    device: &Device,
    processor: Processor,
    reporter: &Reporter,
) -> Result<Survey, Error> {
    let size = Size::of(args)?;
    let corpus = super::read(args, reporter)?;
    let sentences = |only_teachers: bool| {
        let documents = corpus.documents.iter().filter(|it| it.writes_sandhi || !only_teachers);
        documents.map(|document| document.sentences.len()).sum::<usize>()
    };
    let (kept, Census { sentences: found, sites, sites_written }) =
        (sentences(false), corpus.census);
    let is_pretrained = size.is_none_or(|size| size.is_pretrained);
    Ok(Survey {
        files: corpus.sources.len() as u32,
        words: corpus.words() as u32,
        kept: kept as u32,
        dropped: (found - kept) as u32,
        sandhi_written: (100 * sites_written).checked_div(sites).map(|percent| percent as u8),
        sandhi_teachers: (100 * sentences(true) / kept) as u8,
        estimate: Forecast::of(args, &corpus, device)?.map(|forecast| forecast.estimate()),
        pairs: reporter.step(Stage::Sites, |_| pairs(args, &corpus, kept, is_pretrained)),
        processor,
    })
}

fn pairs(args: &TrainArgs, corpus: &Corpus, kept: usize, is_pretrained: bool) -> Vec<NoisyPair> {
    let documents = corpus.documents.iter().step_by(kept.div_ceil(STUDIED)).cloned().collect();
    let sample = Corpus { sources: corpus.sources.clone(), documents, ..Corpus::default() };
    let (_, knowledge) = super::study(args, &sample, WordLists::default());
    let material = Material::new(&sample, Split::Train, Purpose::Rewriting, |_| true, &knowledge);
    let curriculum = Curriculum::new(args.preset, is_pretrained, args.scale, args.seed);

    let mut pairs = Vec::new();
    for version in args.versions() {
        let draw = |index| curriculum.pair(version, index, DRAWN_PER_STAGE, &material);
        let noisy = (0..DRAWN_PER_STAGE).filter_map(draw).filter(|pair| pair.noisy != pair.clean);
        pairs.extend(noisy.take(PAIRS_PER_STAGE).map(|pair| NoisyPair {
            stage: version.stage(),
            source: pair.source(),
            target: pair.target(),
        }));
    }
    pairs
}

pub(super) fn describe(survey: &Survey) -> String {
    let Survey { files, sandhi_teachers, .. } = survey;
    let [words, kept, dropped] =
        [survey.words, survey.kept, survey.dropped].map(|count| HumanCount(count.into()));
    let written = survey.sandhi_written.map_or("none".to_owned(), |percent| format!("{percent}%"));
    let mut text = format!(
        "Files: {files}. Sentences kept: {kept}, with {words} words. Dropped: {dropped}.\n\
         Sandhi is written at {written} of the sites that no grammar doubts, and \
         {sandhi_teachers}% of the sentences are consistent enough to teach it.\n\n"
    );
    for NoisyPair { stage, source, target } in &survey.pairs {
        writeln!(text, "{stage}  {source}\n       →  {target}").ok();
    }
    let processor = if survey.processor == Processor::Gpu { "GPU" } else { "CPU" };
    let cost = match survey.estimate {
        Some(Estimate { seconds, memory_megabytes, disk_megabytes }) => {
            let time = HumanDuration(Duration::from_secs(seconds.into()));
            let [memory, disk] = [memory_megabytes, disk_megabytes]
                .map(|it| DecimalBytes(u64::from(it) * 1_000_000));
            format!("about {time}, {memory:.1} of memory and {disk:.1} of disk")
        }
        None => "what cannot be told until this backbone has been downloaded".to_owned(),
    };
    format!("{text}\nOn this computer's {processor}, training takes {cost}.\n")
}
