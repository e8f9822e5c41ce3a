//! One model in the making, as the app shows it.

use semmai_progress::{Event, Loss, Progress, Stage, Validation};
use serde::{Deserialize, Serialize};
use specta::Type;

use super::Order;
use crate::Model;

/// Enough for a chart.
const MOST_LOSSES: usize = 600;

/// A run of `semmai learn` or `semmai train`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Type)]
pub struct Job {
    /// What the model will be called.
    pub name: String,
    /// What was asked for.
    pub order: Order,
    /// Where it stands.
    pub state: JobState,
    /// How far it has come, once it has said.
    pub progress: Option<Progress>,
    /// The rewriter's loss, in order and thinned out.
    pub losses: Vec<Loss>,
    /// Its validations, in order.
    pub validations: Vec<Validation>,
}

/// Where a [`Job`] stands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum JobState {
    /// A child process is at work.
    Running,
    /// The user has stopped it for now.
    Paused,
    /// It stopped by itself, and can be resumed once the cause is gone.
    Failed {
        /// What happened, and what to do.
        message: String,
    },
    /// The model is on the shelf. It is not in use until the user chooses it.
    Finished {
        /// The model.
        model: Model,
    },
}

impl Job {
    pub(super) fn new(name: String, order: Order) -> Self {
        let (losses, validations) = (Vec::new(), Vec::new());
        Self { name, order, state: JobState::Running, progress: None, losses, validations }
    }

    pub(super) fn note(&mut self, event: &Event) {
        match *event {
            Event::Progress(progress) => self.progress = Some(progress),
            Event::Loss(loss) => {
                append(&mut self.losses, loss, |it| (it.stage, it.step));
                if self.losses.len() > MOST_LOSSES {
                    self.thin_losses();
                }
            }
            Event::Validation(it) => append(&mut self.validations, it, |it| (it.stage, it.step)),
            _ => {}
        }
    }

    /// Drops the point whose neighbours are closest, so that the rest stay evenly spread.
    fn thin_losses(&mut self) {
        let triples = self.losses.array_windows().zip(1..);
        let inner = triples.filter(|([before, _, after], _)| before.stage == after.stage);
        if let Some((_, at)) = inner.min_by_key(|([before, _, after], _)| after.step - before.step)
        {
            self.losses.remove(at);
        }
    }
}

/// A resumed run goes back to its last checkpoint, and what it had done since is done again.
fn append<Point>(points: &mut Vec<Point>, point: Point, place: impl Fn(&Point) -> (Stage, u32)) {
    points.retain(|earlier| place(earlier) < place(&point));
    points.push(point);
}

#[cfg(test)]
mod tests {
    use super::super::Curriculum;
    use super::*;

    fn steps_after(steps: impl IntoIterator<Item = u32>) -> Vec<u32> {
        let (corpus, stages) = (Vec::new(), Vec::new());
        let order = Curriculum { corpus, backbone: String::new(), stages, scale: 1.0 };
        let mut job = Job::new(String::new(), Order::Train(order));
        for step in steps {
            job.note(&Event::Loss(Loss { stage: Stage::V2, step, loss: 1.0 }));
        }
        job.losses.iter().map(|loss| loss.step).collect()
    }

    #[test]
    fn steps_that_are_taken_again_replace_the_first_ones() {
        assert_eq!(steps_after([10, 20, 30, 20, 25]), [10, 20, 25]);
    }

    #[test]
    fn a_long_run_keeps_an_even_spread_of_losses() {
        let steps = steps_after(0..6000);
        assert_eq!((steps.len(), steps[0], steps[MOST_LOSSES - 1]), (MOST_LOSSES, 0, 5999));
        assert!(steps.array_windows().all(|[step, next]| next - step <= 20));
    }
}
