//! What `eval` says of one system on one set, as text or as JSON.

use std::fmt;
use std::path::Path;

use semmai_training::evaluation::{Curve, McNemar, Proportion, Row, Scores, Underlines};
use serde::Serialize;

use super::Args;
use super::system::Attempt;

#[derive(Serialize)]
pub struct Report<'a> {
    set: String,
    model: &'a str,
    #[serde(flatten)]
    scores: Scores,
    underlines: Option<Underlines>,
    words_per_second: Option<f64>,
    against: Option<Comparison<'a>>,
    curve: Option<Curve>,
    failures: Option<Vec<Failure<'a>>>,
}

#[derive(Serialize)]
struct Comparison<'a> {
    model: &'a str,
    exact_match: Proportion,
    mcnemar: McNemar,
    different_outputs: usize,
    words_per_second: Option<f64>,
}

#[derive(Serialize)]
struct Failure<'a> {
    #[serde(flatten)]
    row: &'a Row,
    output: &'a str,
}

impl<'a> Report<'a> {
    pub fn new(
        args: &Args,
        set: &Path,
        rows: &'a [Row],
        attempt: &'a Attempt,
        rival: Option<&'a Attempt>,
    ) -> Self {
        let Attempt { name, outputs, run } = attempt;
        let scores = Scores::of(rows, outputs);
        let speed = |attempt: &Attempt| {
            attempt.run.as_ref().map(|run| (scores.words as f64 / run.time.as_secs_f64()).round())
        };
        let compare = |rival: &'a Attempt| Comparison {
            model: &rival.name,
            exact_match: Scores::of(rows, &rival.outputs).exact_match,
            mcnemar: McNemar::of(rows, outputs, &rival.outputs),
            different_outputs: outputs.iter().zip(&rival.outputs).filter(|(a, b)| a != b).count(),
            words_per_second: speed(rival),
        };
        let failures = rows.iter().zip(outputs).filter(|(row, output)| row.target != **output);
        Self {
            set: set.display().to_string(),
            model: name,
            underlines: run.as_ref().map(|run| run.checked.underlines(run.filter)),
            words_per_second: speed(attempt),
            against: rival.map(compare),
            curve: run
                .as_ref()
                .filter(|_| args.curve)
                .map(|run| Curve::of(&run.checked, run.filter)),
            failures: args
                .failures
                .then(|| failures.map(|(row, output)| Failure { row, output }).collect()),
            scores,
        }
    }
}

impl fmt::Display for Report<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}\n\n{}", self.set, self.model, self.scores)?;
        if let Some(underlines) = &self.underlines {
            write!(f, "{underlines}")?;
        }
        write_speed(f, self.words_per_second)?;
        if let Some(rival) = &self.against {
            writeln!(f, "\nagainst {}: {:.1}% exact", rival.model, rival.exact_match.percent)?;
            writeln!(f, "McNemar: {}", rival.mcnemar)?;
            writeln!(f, "outputs that differ: {}", rival.different_outputs)?;
            write_speed(f, rival.words_per_second)?;
        }
        if let Some(curve) = &self.curve {
            write!(f, "\n{curve}")?;
        }
        for Failure { row: Row { source, target, category }, output } in
            self.failures.iter().flatten()
        {
            let output = if output == source { "(unchanged)" } else { output };
            let target = if target == source { "(unchanged)" } else { target };
            writeln!(
                f,
                "\n{category}\n  source  {source}\n  target  {target}\n  output  {output}"
            )?;
        }
        Ok(())
    }
}

fn write_speed(f: &mut fmt::Formatter<'_>, words_per_second: Option<f64>) -> fmt::Result {
    words_per_second.map_or(Ok(()), |speed| writeln!(f, "words a second: {speed}"))
}
