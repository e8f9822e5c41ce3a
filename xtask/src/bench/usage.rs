//! What a program uses, as GNU `time` tells it.

use std::fs;
use std::ops::Sub;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, bail, ensure};
use tempfile::NamedTempFile;

/// `check` exits with this when it has suggestions.
const FOUND_SOMETHING: i32 = 1;

#[derive(Clone, Copy)]
pub struct Usage {
    pub cpu: f64,
    pub seconds: f64,
    /// At the peak.
    pub megabytes: f64,
}

/// Leaves out the time of another run, such as one that only starts.
impl Sub for Usage {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { cpu: self.cpu - other.cpu, seconds: self.seconds - other.seconds, ..self }
    }
}

/// Runs `command` to its end, and returns what it printed too.
pub fn output(command: &Command) -> Result<(Usage, String)> {
    let report = NamedTempFile::new()?;
    let mut timed = Command::new("time");
    timed.args(["--quiet", "--format=%U %S %M", "--output"]).arg(report.path());
    timed.arg(command.get_program()).args(command.get_args()).stdin(Stdio::null());
    timed.envs(command.get_envs().filter_map(|(name, value)| Some((name, value?))));
    timed.current_dir(command.get_current_dir().unwrap_or(".".as_ref()));

    let start = Instant::now();
    let output = timed.output().context("cannot start GNU time; is it installed?")?;
    let seconds = start.elapsed().as_secs_f64();
    let [printed, errors] = [&output.stdout, &output.stderr].map(|it| String::from_utf8_lossy(it));
    let has_found = output.status.code() == Some(FOUND_SOMETHING) && errors.is_empty();
    ensure!(output.status.success() || has_found, "{command:?} failed:\n{errors}");

    let report = fs::read_to_string(report)?;
    let figures: Vec<f64> = report.split_whitespace().flat_map(str::parse).collect();
    let [user, system, kibibytes] = figures[..] else { bail!("GNU time said {report}") };
    let usage = Usage { cpu: user + system, seconds, megabytes: kibibytes * 1.024e-3 };
    Ok((usage, printed.into_owned()))
}

pub fn once(command: &Command) -> Result<Usage> {
    Ok(output(command)?.0)
}

/// The medians of five runs of each command, taken in turn so that all meet the same conditions.
pub fn in_turn<const N: usize>(commands: &[Command; N]) -> Result<[Usage; N]> {
    let mut runs = [const { Vec::new() }; N];
    for _ in 0..5 {
        for (command, runs) in commands.iter().zip(&mut runs) {
            runs.push(once(command)?);
        }
    }
    Ok(runs.map(|runs| {
        let median = |figure: fn(&Usage) -> f64| percentile(runs.iter().map(figure).collect(), 50);
        Usage {
            cpu: median(|run| run.cpu),
            seconds: median(|run| run.seconds),
            megabytes: median(|run| run.megabytes),
        }
    }))
}

pub fn percentile(mut figures: Vec<f64>, rank: usize) -> f64 {
    figures.sort_by(f64::total_cmp);
    figures.get(figures.len() * rank / 100).copied().unwrap_or(f64::NAN)
}
