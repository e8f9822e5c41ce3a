//! Scores every stage on a diagnostic set made from the corpus's own test split.

use std::fs;
use std::path::Path;

use semmai_checker::engine::Device;
use semmai_checker::{Checker, Filter, Manifest};
use semmai_progress::Stage;
use xxhash_rust::xxh3::xxh3_64;

use super::Run;
use crate::corpus::{Document, Sentence};
use crate::curriculum::Version;
use crate::evaluation::{self, McNemar, Reliability, Row, Scores};
use crate::material::Specimen;
use crate::noise::spelling::{PHONETIC, PULLI};
use crate::noise::{Grammar, Noise, Sandhi, Spelling, generator};
use crate::{Error, diagnostic};

const PER_CATEGORY: usize = 200;

/// The paper's five categories.
const CATEGORIES: [(&str, Noise); 5] = [
    ("phonetic", Noise::NONE.spelling(Spelling::One(PHONETIC))),
    ("agreement", Noise::NONE.grammar(Grammar::Mined)),
    ("pulli", Noise::NONE.spelling(Spelling::One(PULLI))),
    ("sandhi", Noise::NONE.sandhi(Sandhi::Drop(1))),
    ("identity", Noise::NONE),
];

impl Run<'_> {
    /// Writes the set, what was rejected from it, and the scores.
    pub(super) fn report(
        &self,
        taught: &[Version],
        reliability: &Reliability,
    ) -> Result<(), Error> {
        let out = &self.workshop.out;
        let rows = self.diagnostic_set()?;
        if rows.is_empty() {
            eprintln!("The model is in {}. The corpus is too small to score it.", out.display());
            return Ok(());
        }

        let stages = taught
            .iter()
            .map(|&v| (format!("{}, rewriter alone", v.name()), self.workshop.stage(v)));
        let models: Vec<_> = stages.chain([("Whole model".to_owned(), out.clone())]).collect();
        let outputs: Vec<Vec<String>> = self.reporter.step(Stage::Scoring, |bar| {
            bar.set_length(models.len() as u64);
            bar.wrap_iter(models.iter())
                .map(|(_, folder)| correct(folder, &rows))
                .collect::<Result<_, _>>()
        })?;
        let results = models.iter().zip(&outputs);
        let scores: Vec<_> =
            results.map(|((name, _), outputs)| (name, Scores::of(&rows, outputs))).collect();

        let mut manifest = Manifest::read(out)?;
        let categories = &scores[taught.len()].1.categories;
        manifest.scores =
            categories.iter().map(|(name, of)| (name.clone(), of.percent as f32)).collect();
        manifest.write(out)?;

        let copies: Vec<String> = rows.iter().map(|row| row.source.clone()).collect();
        let McNemar { won, lost, p } = McNemar::of(&rows, &outputs[taught.len() - 1], &copies);
        let report = format!(
            "{table}\nThe set has {sentences} sentences. Against the copy baseline, the last stage's \
             rewriter wins {won} and loses {lost} (McNemar, p = {p:.1e}).\n\
             On test text with everyday mistakes, the calibration error is {error:.3}.\n",
            table = evaluation::stage_table(&scores),
            sentences = rows.len(),
            error = reliability.error,
        );
        eprintln!("\n{report}\nThe model is in {}.", out.display());
        let path = out.join("scores.md");
        fs::write(&path, report).map_err(Error::at(&path))
    }

    fn diagnostic_set(&self) -> Result<Vec<Row>, Error> {
        let corrupt = |category: &str, document: &Document, sentence: &Sentence| {
            let (_, noise) = CATEGORIES.iter().find(|(name, _)| *name == category)?;
            let specimen = Specimen::new(&sentence.text, document, &self.knowledge);
            let rng = &mut generator(
                self.args.seed,
                category,
                xxh3_64(sentence.text.as_bytes()) as usize,
            );
            let pair = noise.apply(&specimen, &self.knowledge, rng);
            // The row's target is the sentence as its author wrote it, which has to be right.
            let is_right = specimen.settled && pair.target() == *sentence.text;
            (is_right && (pair.noisy == pair.clean) == (*noise == Noise::NONE))
                .then(|| pair.source())
        };
        let names = CATEGORIES.map(|(name, _)| name);
        let (rows, rejections) = diagnostic::build(&self.corpus, &names, PER_CATEGORY, corrupt);

        evaluation::write_set(&self.workshop.out.join("diagnostic.tsv"), &rows)?;
        let log: Vec<String> =
            rejections.iter().map(|rejection| format!("{rejection}\n")).collect();
        let path = self.workshop.out.join("diagnostic-rejected.log");
        fs::write(&path, log.concat()).map_err(Error::at(&path))?;
        Ok(rows)
    }
}

fn correct(model: &Path, rows: &[Row]) -> Result<Vec<String>, Error> {
    let checker = Checker::load(model, Device::Auto)?;
    let filter = Filter::new(Some(checker.manifest().sandhi_confidence));
    Ok(evaluation::correct(&checker, &filter, rows)?)
}
