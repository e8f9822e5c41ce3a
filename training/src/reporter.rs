//! Shows what is being done and how long is left: a bar in a terminal, lines in a log, and events
//! for a program.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write, stderr};
use std::sync::OnceLock;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;
use std::{process, thread};

use indicatif::{HumanDuration, ProgressBar, ProgressStyle};
use semmai_progress::{Event, Loss, Progress, Stage, Validation};

use crate::args::{Format, Reporting};
use crate::trainer;

const BAR: &str = "{prefix} {wide_bar} {percent:>3}%, {eta} left {msg}";
const TICK: Duration = Duration::from_secs(1);
const TICKS_TO_A_LOG_LINE: u32 = 20;

/// Tells whoever started a run how it goes.
pub struct Reporter {
    format: Format,
    /// The seconds that each stage is expected to take.
    forecast: OnceLock<Vec<(Stage, f64)>>,
}

impl Reporter {
    /// A reporter for this process, which from now on ends with its parent if that was asked for.
    pub fn new(&Reporting { format, attached }: &Reporting) -> Self {
        if attached {
            thread::spawn(|| {
                io::copy(&mut io::stdin(), &mut io::sink()).ok();
                process::exit(2);
            });
        }
        Self { format, forecast: OnceLock::new() }
    }

    /// Gives a program the last event of a run, and a person what there is to `read` of it.
    pub fn conclude<E: Display>(&self, result: Result<(Event, String), E>) -> Result<(), E> {
        match &result {
            Ok((_, read)) if self.format == Format::Text => drop(write!(io::stdout(), "{read}")),
            Ok((event, _)) => self.tell(event),
            Err(error) => self.tell(&Event::Failed { message: format!("{error:#}") }),
        }
        result.map(drop)
    }

    /// A reader that has gone is no reason to lose the run.
    fn tell(&self, event: &Event) {
        if let (Format::Json, Ok(json)) = (self.format, serde_json::to_string(event)) {
            writeln!(io::stdout(), "{json}").ok();
        }
    }

    pub(crate) fn expect(&self, forecast: Vec<(Stage, f64)>) {
        self.forecast.get_or_init(|| forecast);
    }

    /// Does one stage of `work`, which may give the bar a length and a message.
    pub(crate) fn step<T>(&self, stage: Stage, work: impl FnOnce(&ProgressBar) -> T) -> T {
        let style = ProgressStyle::with_template(BAR).expect("the template is well formed");
        let bar = ProgressBar::no_length().with_style(style).with_prefix(stage.to_string());
        bar.tick();
        self.tell(&Event::Progress(self.progress(stage, &bar)));
        let result = thread::scope(|scope| {
            let (_working, finished) = channel::<()>();
            let bar = &bar;
            scope.spawn(move || {
                let is_working =
                    |_: &u32| finished.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout);
                for tick in (1..).take_while(is_working) {
                    let progress = self.progress(stage, bar);
                    self.tell(&Event::Progress(progress));
                    let is_logged = tick % TICKS_TO_A_LOG_LINE == 0 && !stderr().is_terminal();
                    if let Some(percent) = progress.percent.filter(|_| is_logged) {
                        let left = HumanDuration(bar.eta());
                        eprintln!("{stage}: {percent}%, {left} left {}", bar.message());
                    }
                }
            });
            work(bar)
        });
        bar.finish_and_clear();
        eprintln!("{stage}: {:.0} s {}", bar.elapsed().as_secs_f32(), bar.message());
        result
    }

    /// Shows how far the lesson of a stage has come.
    pub(crate) fn lesson(&self, stage: Stage, bar: &ProgressBar, progress: &trainer::Progress) {
        if bar.length().is_none() {
            // What an earlier run did says nothing of how fast this one is.
            bar.set_length(progress.total as u64);
            bar.set_position(progress.seen as u64);
            bar.reset_eta();
        }
        bar.set_position(progress.seen as u64);
        bar.set_message(format!("(loss {:.4})", progress.loss));

        let step = progress.step as u32;
        self.tell(&Event::Loss(Loss { stage, step, loss: progress.loss }));
        if let Some(trainer::Check { loss, token_f1, exact_match, .. }) = progress.check {
            self.tell(&Event::Validation(Validation { stage, step, loss, token_f1, exact_match }));
        }
    }

    fn progress(&self, stage: Stage, bar: &ProgressBar) -> Progress {
        let length = bar.length().filter(|&length| length > 0);
        let done = length.map(|length| (bar.position() as f64 / length as f64).min(1.0));
        let seconds_left = self.forecast.get().map(|forecast| {
            let sum = |wanted: &dyn Fn(Stage) -> bool| -> f64 {
                forecast.iter().filter(|(it, _)| wanted(*it)).map(|(_, seconds)| seconds).sum()
            };
            let (own, later) = (sum(&|it| it == stage), sum(&|it| it > stage));
            let expected = own * (1.0 - done.unwrap_or(0.0));
            let left = Some(bar.eta().as_secs_f64()).filter(|&eta| eta > 0.0).unwrap_or(expected);
            // The later stages are taken to be as far off their forecast as this one is.
            let pace = if expected > 1.0 { (left / expected).clamp(0.25, 4.0) } else { 1.0 };
            (left + pace * later).ceil() as u32
        });
        Progress { stage, percent: done.map(|done| (100.0 * done) as u8), seconds_left }
    }
}
