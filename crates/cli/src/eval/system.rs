//! The things that can be scored.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::Result;
use semmai_assistant::bundled_model;
use semmai_checker::engine::Device;
use semmai_checker::{Checker, Filter};
use semmai_training::evaluation::{Checked, Row, read_set};
use semmai_training::prompted;

use super::Args;
use crate::runtime;

const COPY: &str = "copy";

pub enum System {
    Copy,
    Model { name: String, checker: Box<Checker>, filter: Filter },
    Prompted { gguf: PathBuf, demonstrations: Vec<Row> },
}

/// A system's answers to a set.
pub struct Attempt<'a> {
    pub name: String,
    pub outputs: Vec<String>,
    /// What a model folder leaves besides.
    pub run: Option<Run<'a>>,
}

pub struct Run<'a> {
    pub checked: Checked<'a>,
    pub filter: &'a Filter,
    pub time: Duration,
}

impl System {
    pub fn under_test(args: &Args) -> Result<Self> {
        let Some(gguf) = args.prompted.clone() else {
            return Self::model(args, args.checking.model.as_deref(), args.checking.device);
        };
        let demonstrations = args.demonstrations.as_deref().map(read_set).transpose()?;
        Ok(Self::Prompted { gguf, demonstrations: demonstrations.unwrap_or_default() })
    }

    pub fn rival(args: &Args) -> Result<Option<Self>> {
        match (args.against.as_deref(), args.against_device) {
            (None, None) => Ok(None),
            (Some(name), _) if name.as_os_str() == COPY => Ok(Some(Self::Copy)),
            (folder, device) => {
                let folder = folder.or(args.checking.model.as_deref());
                Self::model(args, folder, device.unwrap_or(args.checking.device)).map(Some)
            }
        }
    }

    fn model(args: &Args, folder: Option<&Path>, device: Device) -> Result<Self> {
        runtime::start()?;
        let mut checker =
            Checker::load(&folder.map_or_else(bundled_model, Path::to_owned), device)?
                .with_decoding(args.checking.decoding);
        if args.rewriter_only {
            checker = checker.without_speller();
        }
        let name = folder.map_or("the bundled model".into(), Path::to_string_lossy);
        Ok(Self::Model {
            name: format!("{name} on {}", checker.engine().device()),
            filter: args.checking.adjusted(Filter::new(Some(checker.manifest().sandhi_confidence))),
            checker: Box::new(checker),
        })
    }

    /// One attempt; but a prompted model makes one without demonstrations and one with them.
    pub fn attempts<'a>(&'a self, rows: &'a [Row]) -> Result<Vec<Attempt<'a>>> {
        match self {
            Self::Copy => {
                let outputs = rows.iter().map(|row| row.source.clone()).collect();
                Ok(vec![Attempt { name: COPY.into(), outputs, run: None }])
            }
            Self::Model { name, checker, filter } => {
                let start = Instant::now();
                let checked = Checked::new(checker, rows)?;
                let outputs = checked.outputs(filter);
                let run = Some(Run { checked, filter, time: start.elapsed() });
                Ok(vec![Attempt { name: name.clone(), outputs, run }])
            }
            Self::Prompted { gguf, demonstrations } => {
                let bar = runtime::bar("{wide_bar} {pos}/{len} prompts, {eta} left", 0);
                let runs = prompted::evaluate(gguf, rows, demonstrations, |done, total| {
                    bar.set_length(total);
                    bar.set_position(done);
                })?;
                let attempt = |run: prompted::Run| Attempt {
                    name: format!("{}, {}", gguf.display(), run.name),
                    outputs: run.outputs,
                    run: None,
                };
                Ok(runs.into_iter().map(attempt).collect())
            }
        }
    }
}
