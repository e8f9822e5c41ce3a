//! Gives the last stage's rewriter a speller, and calibrates the two together.

use std::fs;
use std::path::Path;

use rayon::prelude::*;
use semmai_checker::calibration::{Calibration, Source};
use semmai_checker::speller::{GRAPH, Lexicon};
use semmai_checker::{Checker, Manifest};

use super::{Error, Run, progress};
use crate::calibration::{self, Trial};
use crate::corpus::Split;
use crate::curriculum::Version;
use crate::evaluation::Reliability;
use crate::material::{Material, Purpose};
use crate::speller::{self, FOLDS, Tallies};

/// Sentences from each fold, at full scale: to teach the speller, and to calibrate on.
const TO_TEACH: f64 = 45_000.0;
const TO_CALIBRATE: f64 = 8_000.0;
/// A pretrained backbone is a hundred times slower to run.
const TO_CALIBRATE_PRETRAINED: f64 = 500.0;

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

        let lexicons: Vec<Lexicon> = progress::step("Holding out each part of the corpus", |_| {
            (0..FOLDS).into_par_iter().map(|fold| tallies.lexicon(Some(fold))).collect()
        });
        if !out.join(GRAPH).exists() {
            let materials = (0..FOLDS).map(|fold| self.material(Split::Train, fold));
            progress::step("Teaching the speller", |bar| {
                let folds: Vec<_> = materials.zip(&lexicons).collect();
                speller::train(&folds, self.scaled(TO_TEACH), self.args.seed, out, bar)
            })?;
        }
        Manifest::read(&last)?.write(out)?;

        let sentences = self.scaled(if self.student.is_pretrained() {
            TO_CALIBRATE_PRETRAINED
        } else {
            TO_CALIBRATE
        });
        let load = || Checker::load(out, semmai_checker::engine::Device::Auto);
        let uncalibrated = Calibration::default();
        let trials = |name, checker, split, sentences, calibration: &Calibration| {
            self.trials(name, checker, &lexicons, split, sentences, calibration)
        };
        let mut all = trials("Calibrating", load()?, Split::Validation, sentences, &uncalibrated)?;
        let alone = load()?.without_speller();
        let alone = trials(
            "Calibrating the rewriter alone",
            alone,
            Split::Validation,
            sentences / 4,
            &uncalibrated,
        )?;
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

        let tested =
            trials("Testing the calibration", load()?, Split::Test, sentences / 4, &calibration)?;
        let confident =
            tested.iter().map(|(evidence, right)| (calibration.confidence(evidence), *right));
        Ok(Reliability::of(
            &confident.filter(|&(confidence, _)| confidence >= 0.5).collect::<Vec<_>>(),
        ))
    }

    /// Checks so many sentences of each fold, with the lexicon that has never seen that fold.
    fn trials(
        &self,
        name: &str,
        mut checker: Checker,
        lexicons: &[Lexicon],
        split: Split,
        sentences: usize,
        calibration: &Calibration,
    ) -> Result<Vec<Trial>, Error> {
        progress::step(name, |bar| {
            bar.set_length(FOLDS as u64);
            let mut trials = Vec::new();
            for (fold, lexicon) in bar.wrap_iter(lexicons.iter().enumerate()) {
                checker = checker.with_knowledge(lexicon.clone(), calibration.clone());
                let material = self.material(split, fold);
                let pairs = calibration::everyday_pairs(&material, sentences, self.args.seed);
                trials.extend(calibration::trials(&checker, &pairs, lexicon)?);
            }
            Ok(trials)
        })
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
