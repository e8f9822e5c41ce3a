use std::fmt;

use serde::{Deserialize, Serialize};
use specta::Type;

use crate::Survey;

/// One line of `--format json`. The last is `surveyed`, `finished` or `failed`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "kebab-case")]
pub enum Event {
    /// A stage has begun, or gone on for another second.
    Progress(Progress),
    /// The rewriter has taken some steps.
    Loss(Loss),
    /// It has been scored on sentences that it does not learn from.
    Validation(Validation),
    /// What `train --survey` found.
    Surveyed(Survey),
    /// The model is whole.
    Finished,
    /// The run has stopped, and the same command takes it up again.
    Failed {
        /// What happened, and what to do.
        message: String,
    },
}

/// How far a run has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Progress {
    /// What is being done.
    pub stage: Stage,
    /// How much of that is done, if it can be told.
    pub percent: Option<u8>,
    /// Until the whole run ends, once that can be told.
    pub seconds_left: Option<u32>,
}

/// The loss of one step.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Type)]
pub struct Loss {
    /// The stage.
    pub stage: Stage,
    /// The step, counted from that stage's start.
    pub step: u32,
    /// Per target token.
    pub loss: f32,
}

/// The rewriter's scores on validation sentences.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Validation {
    /// The stage.
    pub stage: Stage,
    /// The step, counted from that stage's start.
    pub step: u32,
    /// Per target token.
    pub loss: f32,
    /// The share of pieces that are right.
    pub token_f1: f32,
    /// The share of sentences that are.
    pub exact_match: f32,
}

macro_rules! stages {
    ($($stage:ident = $title:literal,)+) => {
        /// A part of a run.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Type)]
        #[serde(rename_all = "kebab-case")]
        pub enum Stage {
            $(#[doc = $title] $stage,)+
        }

        impl fmt::Display for Stage {
            fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
                formatter.pad(match self { $(Self::$stage => $title,)+ })
            }
        }
    };
}

// In the order that a run comes to them.
stages! {
    Backbone = "Finding the backbone",
    Reading = "Reading the text",
    Proofreading = "Finding your words and habits",
    Adapting = "Adapting the rewriter",
    Comparing = "Comparing the old model with the new",
    Counting = "Counting words",
    Vocabulary = "Preparing the vocabulary",
    Sites = "Finding sandhi sites and clauses",
    V2 = "Stage v2",
    V3 = "Stage v3",
    V4 = "Stage v4",
    V5 = "Stage v5",
    Speller = "Teaching the speller",
    Calibrating = "Calibrating",
    Scoring = "Scoring",
}
