use std::f64::consts::PI;

use serde::{Deserialize, Serialize};

use super::Optimiser;

/// One stage of training.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lesson {
    /// How many examples there are.
    pub examples: usize,
    /// How often each is seen, in a new order each time.
    pub epochs: usize,
    /// How much a step learns from. What does not fit in memory at once is accumulated.
    pub batch: Batch,
    /// How weights follow their gradients.
    pub optimiser: Optimiser,
    /// The peak of the schedule.
    pub learning_rate: f64,
    /// The share of a weight that a step takes off, per unit of learning rate.
    pub weight_decay: f64,
    /// The share of the lesson over which the rate rises to its peak.
    pub warm_up: f64,
    /// The share of the peak that the rate then falls to, along a cosine.
    pub floor: f64,
    /// How many validations are made, evenly spaced, with the last at the end.
    pub checks: usize,
    /// Stops after this many validations in a row that do not beat the best.
    pub patience: Option<usize>,
    /// The share of each label that is the odds the network gave before the lesson. It holds the
    /// network to what it knew, where the text that taught it that is not at hand.
    pub anchor: f64,
    /// Decides the order of examples, and dropout.
    pub seed: u64,
}

/// The size of a batch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Batch {
    /// So many sentences.
    Sentences(usize),
    /// As many sentences as fit in so many source tokens.
    Tokens(usize),
}

impl Lesson {
    /// The examples in all epochs.
    pub fn total(&self) -> usize {
        self.examples * self.epochs
    }

    /// The learning rate once the share `done` of the lesson is past.
    pub fn rate(&self, done: f64) -> f64 {
        if done < self.warm_up {
            return self.learning_rate * done / self.warm_up;
        }
        let cosine = (PI * (done - self.warm_up) / (1.0 - self.warm_up)).cos().midpoint(1.0);
        self.learning_rate * (self.floor + (1.0 - self.floor) * cosine)
    }

    /// How many validations are due once `seen` examples are past.
    pub(super) fn checks_due(&self, seen: usize) -> usize {
        seen * self.checks / self.total()
    }
}
