//! The loop itself.

use std::{
    path::Path,
    sync::mpsc,
    thread,
    time::{Duration, Instant},
};

use candle_core::Tensor;
use semmai_checker::engine::Framing;
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use super::{
    Check, Error, Example, Footprint, Framed, Gradients, Lesson, Outcome, Progress, Stepper,
    batches::batches,
    state::{Snapshot, Standing},
};
use crate::{network::Network, ops::kernels};

/// Reading the loss waits for the device, so it is not done at every step.
const REPORT_EVERY: Duration = Duration::from_millis(250);
/// The most work that a kill loses, unless saving is so slow that it would take a twentieth of
/// the time.
const SAVE_EVERY: Duration = Duration::from_mins(1);
const BATCHES_AHEAD: usize = 16;

/// A lesson under way.
pub struct Run<'a> {
    network: &'a mut Network,
    /// The network as it began, if the lesson holds it to that.
    anchor: Option<Network>,
    framing: &'a Framing,
    lesson: &'a Lesson,
    validation: Vec<Framed>,
    stepper: Stepper,
    standing: Standing,
    /// The weights and moments to resume from. Once the lesson is over, only its standing.
    latest: Snapshot,
    /// The weights to end with.
    best: Snapshot,
}

impl<'a> Run<'a> {
    pub fn open(
        network: &'a mut Network,
        framing: &'a Framing,
        lesson: &'a Lesson,
        validation: &[Example],
        work: &Path,
    ) -> Result<Self, Error> {
        let identity = format!("{lesson:?} {framing:?} {validation:?} {:?}", shapes(network));
        let identity = xxh3_64(identity.as_bytes());
        let mut validation: Vec<_> = validation.iter().map(|it| Framed::new(it, framing)).collect();
        keep_those_that_fit(&mut validation, network)?;

        let free = kernels(network.device())?.free_memory(network.device())?;
        let capacity = Footprint::of(network, lesson.optimiser)?.capacity(free)?;
        let mut run = Self {
            stepper: Stepper::new(lesson.optimiser, lesson.weight_decay, network)?,
            standing: Standing { identity, capacity, seen: 0, outcome: Outcome::default() },
            latest: Snapshot(work.join("latest.safetensors")),
            best: Snapshot(work.join("best.safetensors")),
            anchor: (lesson.anchor > 0.0).then(|| network.clone()),
            network,
            framing,
            lesson,
            validation,
        };
        run.resume()?;
        Ok(run)
    }

    fn resume(&mut self) -> Result<(), Error> {
        let Standing { identity, capacity, .. } = self.standing;
        let Some(saved) = self.latest.restore(identity, [])? else { return Ok(()) };
        self.standing = Standing { capacity: capacity.min(saved.capacity), ..saved };
        self.stepper.steps = self.standing.outcome.steps;
        if !self.is_over() {
            let moments = self.stepper.moments.iter_mut().flatten();
            self.latest.restore(identity, weights_mut(self.network).chain(moments))?;
        }
        Ok(())
    }

    pub fn finish(
        mut self,
        example: &(dyn Fn(usize) -> Example + Sync),
        progress: impl FnMut(&Progress),
    ) -> Result<Outcome, Error> {
        if self.lesson.total() == 0 {
            return Ok(Outcome::default());
        }
        if !self.is_over() {
            let (lesson, framing, seen) = (self.lesson, self.framing, self.standing.seen);
            let framed = |index| Framed::new(&example(index), framing);
            let (sender, made) = mpsc::sync_channel(BATCHES_AHEAD);
            thread::scope(|scope| {
                scope.spawn(move || {
                    batches(lesson, seen, &framed).try_for_each(|it| sender.send(it))
                });
                self.work_through(made, progress)
            })?;
        }
        if self.best.restore(self.standing.identity, weights_mut(self.network))?.is_none() {
            return Err(Error::Resume {
                path: self.latest.0,
                cause: "its weights are gone".into(),
            });
        }
        Ok(self.standing.outcome)
    }

    fn work_through(
        &mut self,
        batches: impl IntoIterator<Item = Vec<Framed>>,
        mut progress: impl FnMut(&Progress),
    ) -> Result<(), Error> {
        let (mut next_report, mut next_save) = (Instant::now(), Instant::now() + SAVE_EVERY);
        for batch in batches {
            let due = self.lesson.checks_due(self.standing.seen);
            let loss = self.step(batch)?;
            let checks = self.lesson.checks_due(self.standing.seen) > due;
            if !checks && !self.is_over() && Instant::now() < next_report {
                continue;
            }

            let loss = loss.map_or(Ok(0.0), |loss| loss.to_scalar::<f32>())?;
            let check = if checks { self.check()? } else { None };
            if !(loss + check.map_or(0.0, |check| check.loss)).is_finite() {
                return Err(Error::Diverged(self.stepper.steps));
            }
            let now = Instant::now();
            if checks || self.is_over() || now >= next_save {
                self.save(check)?;
                next_save = now + SAVE_EVERY.max(20 * now.elapsed());
            }

            let (seen, total) = (self.standing.seen, self.lesson.total());
            let Outcome { steps: step, tokens, .. } = self.standing.outcome;
            progress(&Progress { seen, total, step, tokens, loss, check });
            next_report = Instant::now() + REPORT_EVERY;
            if self.is_over() {
                break;
            }
        }
        Ok(())
    }

    /// Learns from `batch`, and returns its loss unless all of it was too long.
    fn step(&mut self, mut batch: Vec<Framed>) -> Result<Option<Tensor>, Error> {
        let Standing { capacity, seen, outcome, .. } = &mut self.standing;
        let done = (*seen as f64 + batch.len() as f64 / 2.0) / self.lesson.total() as f64;
        *seen += batch.len();
        outcome.skipped += keep_those_that_fit(&mut batch, self.network)?;
        if batch.is_empty() {
            return Ok(None);
        }

        let seed = xxh3_64_with_seed(&(*seen as u64).to_le_bytes(), self.lesson.seed) as u32;
        let anchor = self.anchor.as_ref().map(|network| (network, self.lesson.anchor));
        let mut gradients = Gradients::anchored(self.network, anchor, &batch, *capacity, seed)?;
        gradients.clip()?;
        let loss = gradients.loss.clone();
        self.stepper.step(self.network, gradients, self.lesson.rate(done))?;
        outcome.steps += 1;
        outcome.tokens += batch.iter().map(|example| example.source.len()).sum::<usize>();
        Ok(Some(loss))
    }

    fn check(&mut self) -> Result<Option<Check>, Error> {
        if self.validation.is_empty() {
            return Ok(None);
        }
        let Standing { capacity, seen, outcome, .. } = &mut self.standing;
        let check = Check::of(self.network, &self.validation, *capacity, outcome.steps)?;
        outcome.checks.push(check);
        let best = outcome.best.filter(|best| !check.beats(best)).unwrap_or(check);
        outcome.best = Some(best);

        let in_vain = outcome.checks.iter().filter(|later| later.step > best.step).count();
        let patience = self.lesson.patience.unwrap_or(usize::MAX).max(1);
        outcome.stopped_early = in_vain >= patience && *seen < self.lesson.total();
        Ok(Some(check))
    }

    fn save(&self, check: Option<Check>) -> Result<(), Error> {
        let weights = self.network.groups().iter().map(|group| &group.values);
        // Without validation, the last weights are the best.
        if check == self.standing.outcome.best && (check.is_some() || self.is_over()) {
            self.best.save(&self.standing, weights.clone())?;
        }
        let resumable = weights.chain(self.stepper.moments.iter().flatten());
        self.latest.save(&self.standing, resumable.filter(|_| !self.is_over()))
    }

    fn is_over(&self) -> bool {
        self.standing.seen >= self.lesson.total() || self.standing.outcome.stopped_early
    }
}

/// Drops the examples that are longer than the network's positions, and says how many.
fn keep_those_that_fit(examples: &mut Vec<Framed>, network: &Network) -> Result<usize, Error> {
    examples.iter().try_for_each(|example| example.check(network.config()))?;
    Ok(examples.extract_if(.., |example| example.length() > network.positions()).count())
}

fn weights_mut(network: &mut Network) -> impl Iterator<Item = &mut Tensor> {
    network.groups_mut().iter_mut().map(|group| &mut group.values)
}

fn shapes(network: &Network) -> Vec<&[usize]> {
    network.groups().iter().map(|group| group.values.dims()).collect()
}
