//! What the user asked for, as the arguments of a command.

use std::ffi::OsString;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use specta::Type;

/// A model to make.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Type)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Order {
    /// By `semmai learn`.
    Learn(Learning),
    /// By `semmai train`.
    Train(Curriculum),
}

/// What to adapt a model to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Learning {
    /// The folder of the model to begin from.
    pub model: PathBuf,
    /// Documents, and folders of them.
    pub texts: Vec<PathBuf>,
    /// Wrong–right pairs: TSV files, and .docx files with tracked changes.
    pub pairs: Vec<PathBuf>,
    /// Whether to learn from accepted and dismissed suggestions too.
    pub decisions: bool,
}

/// What to train a model on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Type)]
pub struct Curriculum {
    /// Documents, dumps, and folders of them.
    pub corpus: Vec<PathBuf>,
    /// `mbart-small`, `mt5-tiny`, `mbart-50`, `mt5-small`, a hub name or a folder.
    pub backbone: String,
    /// Some of `v2`, `v3`, `v4` and `v5`.
    pub stages: Vec<String>,
    /// Multiplies the size of every stage.
    pub scale: f32,
}

impl Order {
    /// The command's name and its arguments, but for where the model goes.
    pub(super) fn arguments(&self) -> Vec<OsString> {
        // Joined to its option, a value is never taken for another option.
        let option = |name: &str, value: &dyn AsRef<std::ffi::OsStr>| {
            let mut joined = OsString::from(format!("--{name}="));
            joined.push(value);
            joined
        };
        let mut arguments = Vec::new();
        match self {
            Self::Learn(Learning { model, texts, pairs, decisions }) => {
                arguments.extend(["learn".into(), option("model", model)]);
                // A relative path gets `./` before it, for the same reason.
                arguments.extend(texts.iter().map(|text| PathBuf::from(".").join(text).into()));
                arguments.extend(pairs.iter().map(|file| option("pairs", file)));
                arguments.extend(decisions.then(|| "--decisions".into()));
            }
            Self::Train(Curriculum { corpus, backbone, stages, scale }) => {
                arguments.extend(["train".into(), option("backbone", backbone)]);
                arguments.extend(corpus.iter().map(|path| option("corpus", path)));
                arguments.push(option("stages", &stages.join(",")));
                arguments.push(option("scale", &scale.to_string()));
            }
        }
        arguments
    }
}
