//! Gives the last stage's rewriter a speller, and calibrates the two together.

use std::fs;
use std::path::Path;

use indicatif::ProgressBar;
use rayon::prelude::*;
use semmai_checker::calibration::{Calibration, Source};
use semmai_checker::speller::{GRAPH, Lexicon};
use semmai_checker::{Checker, Manifest};
use semmai_progress::Stage;

use super::Run;
use crate::Error;
use crate::calibration::{self, Trial};
use crate::corpus::Split;
use crate::curriculum::Version;
use crate::evaluation::Reliability;
use crate::material::{Material, Purpose};
use crate::speller::{self, FOLDS, Tallies};

/// Sentences from each fold, at full scale: to teach the speller, and to calibrate on.
pub(super) const TO_TEACH: f64 = 45_000.0;
const TO_CALIBRATE: f64 = 8_000.0;
/// A pretrained backbone is a hundred times slower to run.
const TO_CALIBRATE_PRETRAINED: f64 = 500.0;

pub(super) fn to_calibrate(is_pretrained: bool) -> f64 {
    if is_pretrained { TO_CALIBRATE_PRETRAINED } else { TO_CALIBRATE }
}

impl Run<'_> {
    /// One split's sentences in one fold.
    fn material(&self, split: Split, fold: usize) -> Material<'_> {
        let folds = speller::folds(&self.corpus);
        let wanted = |document: usize| folds[document] == fold;
        Material::new(&self.corpus, split, Purpose::Judging, wanted, &self.knowledge)
    }

    /// Makes the output folder a whole model, and says how true its confidence is on the test split.
    pub(super) fn finish(
        &self,
        taught: &[Version],
        tallies: &Tallies,
    ) -> Result<Reliability, Error> {
        let out = &self.workshop.out;
        let last = self.workshop.stage(*taught.last().expect("clap asks for a stage"));
        copy_files(&last, out)?;
        self.knowledge.lexicon.write(out)?;

        let lexicons = self.reporter.step(Stage::Speller, |bar| {
            let lexicons: Vec<Lexicon> =
                (0..FOLDS).into_par_iter().map(|fold| tallies.lexicon(Some(fold))).collect();
            if !out.join(GRAPH).exists() {
                let materials = (0..FOLDS).map(|fold| self.material(Split::Train, fold));
                let folds: Vec<_> = materials.zip(&lexicons).collect();
                speller::train(&folds, self.scaled(TO_TEACH), self.args.seed, out, bar)?;
            }
            Ok::<_, Error>(lexicons)
        })?;
        Manifest::read(&last)?.write(out)?;
        self.reporter.step(Stage::Calibrating, |bar| self.calibrate(&lexicons, bar))
    }

    fn calibrate(&self, lexicons: &[Lexicon], bar: &ProgressBar) -> Result<Reliability, Error> {
        let out = &self.workshop.out;
        let sentences = self.scaled(to_calibrate(self.student.is_pretrained()));
        bar.set_length((FOLDS * (sentences + 2 * (sentences / 4))) as u64);
        let load = || Checker::load(out, semmai_checker::engine::Device::Auto);
        let uncalibrated = Calibration::default();
        let trials = |checker, split, sentences, calibration: &Calibration| {
            self.trials(checker, lexicons, split, sentences, calibration, bar)
        };
        let mut all = trials(load()?, Split::Validation, sentences, &uncalibrated)?;
        let alone =
            trials(load()?.without_speller(), Split::Validation, sentences / 4, &uncalibrated)?;
        all.extend(
            alone.into_iter().filter(|(evidence, _)| evidence.source == Source::SpellingAlone),
        );

        let mut manifest = Manifest::read(out)?;
        let calibration = calibration::fit(&all);
        manifest.sandhi_confidence = calibration::best_slider(&all, &calibration);
        manifest.calibration = calibration.clone();
        manifest.training_data =
            self.corpus.sources.iter().map(|s| (s.name.clone(), s.words)).collect();
        manifest.write(out)?;

        let tested = trials(load()?, Split::Test, sentences / 4, &calibration)?;
        let confident =
            tested.iter().map(|(evidence, right)| (calibration.confidence(evidence), *right));
        Ok(Reliability::of(
            &confident.filter(|&(confidence, _)| confidence >= 0.5).collect::<Vec<_>>(),
        ))
    }

    /// Checks so many sentences of each fold, with the lexicon that has never seen that fold.
    fn trials(
        &self,
        mut checker: Checker,
        lexicons: &[Lexicon],
        split: Split,
        sentences: usize,
        calibration: &Calibration,
        bar: &ProgressBar,
    ) -> Result<Vec<Trial>, Error> {
        let mut trials = Vec::new();
        for (fold, lexicon) in lexicons.iter().enumerate() {
            checker = checker.with_knowledge(lexicon.clone(), calibration.clone());
            let material = self.material(split, fold);
            let pairs = calibration::everyday_pairs(&material, sentences, self.args.seed);
            trials.extend(calibration::trials(&checker, &pairs, lexicon)?);
            bar.inc(sentences as u64);
        }
        Ok(trials)
    }

    /// `--scale` shrinks these steps with the stages, but they gain nothing by growing.
    pub(super) fn scaled(&self, sentences: f64) -> usize {
        (sentences * self.args.scale.min(1.0)).ceil() as usize
    }
}

fn copy_files(from: &Path, to: &Path) -> Result<(), Error> {
    for entry in fs::read_dir(from).map_err(Error::at(from))? {
        let name = entry.map_err(Error::at(from))?.file_name();
        fs::copy(from.join(&name), to.join(&name)).map_err(Error::at(&to.join(&name)))?;
    }
    Ok(())
}
