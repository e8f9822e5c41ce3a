use serde::{Deserialize, Serialize};
use specta::Type;

/// A model that has learnt from a user's text, beside the one that it began as.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Comparison {
    /// What the figures come to.
    pub verdict: Verdict,
    /// The folder of the old model.
    pub base: String,
    /// The words of text that were learnt from.
    pub words: u32,
    /// How many different ones were new to the old model.
    pub new_words: u32,
    /// The wrong–right pairs and decisions that were learnt from.
    pub pairs: u32,
    /// A large rewriter is left as it was.
    pub is_rewriter_adapted: bool,
    /// Suggestions on the held-out text as it was written.
    pub false_alarms: FalseAlarms,
    /// On that text, and on copies of it with a mistake put in.
    pub own: Trial,
    /// On the general set that comes with Semmai.
    pub general: Trial,
}

impl Comparison {
    /// Its name in a model folder.
    pub const FILE: &str = "comparison.json";
}

/// Whether the new model is the better one, counting only what chance would not explain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// It gains somewhere, and loses nowhere.
    Better,
    /// It neither gains nor loses.
    Same,
    /// It gains somewhere, and loses elsewhere.
    Mixed,
    /// It loses somewhere, and gains nowhere.
    Worse,
}

/// How much each model underlines. Some of it is the writer's real mistakes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct FalseAlarms {
    /// The words that were checked.
    pub words: u32,
    /// The old model's suggestions.
    pub old: u32,
    /// The new one's.
    pub new: u32,
}

/// Both models on one set of sentences.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Type)]
pub struct Trial {
    /// By category: `correct`, `spelling`, `sandhi` and `agreement`, where there are any.
    pub categories: Vec<Score>,
    /// All but `correct` together, as `mistakes`.
    pub mistakes: Score,
    /// Some of the sentences that one model alone gets right.
    pub changes: Vec<Change>,
}

/// Both models on one kind of sentence.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Score {
    /// The kind.
    pub category: String,
    /// How many there are.
    pub sentences: u32,
    /// How many the old model gets right.
    pub old: u32,
    /// How many the new one does.
    pub new: u32,
    /// The chance of so large a difference between equally good models, by McNemar's exact test.
    pub p: f64,
    /// Whether that is under 5%.
    pub is_significant: bool,
}

/// A sentence that the models correct differently.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Change {
    /// Its category.
    pub category: String,
    /// What both were given.
    pub source: String,
    /// What the old model made of it.
    pub old: String,
    /// What the new one did.
    pub new: String,
    /// Whether it is the new one that is right.
    pub is_gain: bool,
}
