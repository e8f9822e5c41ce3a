//! The output folder while a model is being made in it.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::Error;
use crate::TrainArgs;
use crate::corpus::Corpus;
use crate::curriculum::Version;

/// What the run was started with, so that another cannot be mistaken for its resumption.
const PLAN: &str = "training.json";

pub(super) struct Workshop {
    pub out: PathBuf,
}

impl Workshop {
    /// Refuses a folder that holds anything but a run.
    pub fn check(out: &Path) -> Result<(), Error> {
        let is_empty = !out.exists() || fs::read_dir(out).map_err(Error::at(out))?.next().is_none();
        if is_empty || out.join(PLAN).exists() {
            return Ok(());
        }
        Err(Error::Occupied { folder: out.to_owned(), what: "other files".to_owned() })
    }

    /// Starts a run, or takes up one that was started with the same arguments.
    pub fn open(args: &TrainArgs, corpus: &Corpus) -> Result<Self, Error> {
        let words: Vec<usize> = corpus.sources.iter().map(|source| source.words).collect();
        let plan = json!({
            "backbone": args.backbone, "corpus": words, "no-trim": args.no_trim,
            "preset": args.preset, "scale": args.scale, "seed": args.seed,
        });
        let workshop = Self { out: args.out.clone() };
        let path = workshop.out.join(PLAN);
        if let Ok(earlier) = fs::read(&path) {
            let earlier: Value = serde_json::from_slice(&earlier).map_err(Error::at(&path))?;
            let mut settings = plan.as_object().into_iter().flatten();
            if let Some((name, _)) = settings.find(|(name, value)| earlier[name] != **value) {
                let what = format!("a run with another --{name}");
                return Err(Error::Occupied { folder: workshop.out, what });
            }
        } else {
            fs::create_dir_all(&workshop.out).map_err(Error::at(&workshop.out))?;
            fs::write(&path, format!("{plan}\n")).map_err(Error::at(&path))?;
        }
        fs::create_dir_all(workshop.scratch()).map_err(Error::at(&workshop.scratch()))?;
        Ok(workshop)
    }

    /// Checkpoints and other things that the finished model does not need.
    pub fn scratch(&self) -> PathBuf {
        self.out.join("work")
    }

    /// The model folder of one stage.
    pub fn stage(&self, version: Version) -> PathBuf {
        self.out.join("stages").join(version.name())
    }

    pub fn tidy(&self) -> Result<(), Error> {
        fs::remove_dir_all(self.scratch()).map_err(Error::at(&self.scratch()))
    }
}
