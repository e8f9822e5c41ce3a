//! Teaches the rewriter, stage by stage.

use std::fs;
use std::iter::successors;
use std::sync::LazyLock;

use indicatif::ProgressBar;
use rayon::prelude::*;
use semmai_checker::{Manifest, Vocabulary};
use semmai_progress::Stage;

use super::Run;
use crate::Error;
use crate::corpus::Split;
use crate::curriculum::Version;
use crate::material::{Material, Purpose};
use crate::network::Network;
use crate::trainer::{self, Example, Progress};

/// Enough validation pairs to tell two checkpoints apart.
const MOST_VALIDATION: usize = 2_000;

impl Run<'_> {
    /// Teaches each stage that has not been taught, and returns them all in order.
    pub(super) fn teach_stages(&self) -> Result<Vec<Version>, Error> {
        let versions = self.args.versions();
        let materials = LazyLock::new(|| {
            self.reporter.step(Stage::Sites, |_| {
                [Split::Train, Split::Validation].map(|split| {
                    Material::new(
                        &self.corpus,
                        split,
                        Purpose::Rewriting,
                        |_| true,
                        &self.knowledge,
                    )
                })
            })
        });
        for &version in &versions {
            if self.workshop.stage(version).join(Manifest::FILE).exists() {
                continue;
            }
            let mut ancestors = successors(version.parent(), |version| version.parent());
            let mut network = match ancestors.find(|ancestor| versions.contains(ancestor)) {
                Some(parent) => Network::load(&self.workshop.stage(parent), &self.student.device)?,
                None => self.student.untaught(self.args.seed)?,
            };
            let materials = &*materials;
            let teach = |bar: &ProgressBar| self.teach(&mut network, version, materials, bar);
            self.reporter.step(version.stage(), teach)?;
        }
        Ok(versions.into_iter().collect())
    }

    fn teach(
        &self,
        network: &mut Network,
        version: Version,
        [training, held_out]: &[Material; 2],
        bar: &ProgressBar,
    ) -> Result<(), Error> {
        let Self { curriculum, student, .. } = self;
        let vocabulary = Vocabulary::new(student.tokenizer.clone());
        let example = |index, size, material| {
            let pair = curriculum.pair(version, index, size, material)?;
            let [source, target] =
                [pair.noisy, pair.clean].map(|s| vocabulary.encode_all(&s.items));
            Some(Example { source, target })
        };
        let size = curriculum.size(version, 0.2).min(MOST_VALIDATION);
        let validation: Vec<Example> =
            (0..size).into_par_iter().filter_map(|index| example(index, size, held_out)).collect();

        let size = curriculum.size(version, 0.7);
        let lesson =
            student.lesson(network, version, curriculum.stage(version), size, self.args.seed);
        let example = |index| example(index, size, training).unwrap_or_default();
        let work = self.workshop.scratch().join(version.name());
        let show = |progress: &Progress| self.reporter.lesson(version.stage(), bar, progress);
        let outcome =
            trainer::teach(network, &student.framing, &lesson, &example, &validation, &work, show)?;
        let score = outcome.best.map(|best| format!(", token-F1 {:.4}", best.token_f1));
        let (steps, tokens) = (outcome.steps, outcome.tokens);
        bar.set_message(format!("({steps} steps, {tokens} tokens{})", score.unwrap_or_default()));

        student.graduate(network, version, &self.workshop.stage(version))?;
        fs::remove_dir_all(&work).map_err(Error::at(&work))
    }
}
