//! The paper's other baseline: a language model that is only asked to correct, and never trained to.

mod llama;
mod prompt;
mod tokenizer;

use std::path::{Path, PathBuf};

use crate::evaluation::Row;
use llama::Llama;
use prompt::{Prompt, WORDINGS};

/// How many sentences choose between the wordings.
const PROBE: usize = 100;
const DEMONSTRATIONS: usize = 3;

/// Why a prompted model could not be scored.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The file is missing, damaged, or of another architecture.
    #[error("cannot use {} as a Llama-family GGUF model: {cause}", path.display())]
    Model {
        /// The file.
        path: PathBuf,
        /// What is wrong with it.
        cause: String,
    },
    /// A prompt leaves no room for its answer.
    #[error("a prompt and its answer need {tokens} tokens, and this model takes {limit}")]
    TooLong {
        /// What is needed.
        tokens: usize,
        /// The model's context.
        limit: usize,
    },
    /// The demonstrations would give the answers away, or are too few.
    #[error("three-shot prompts need three demonstrations that are not in the set; found {0}")]
    FewDemonstrations(usize),
    /// The model failed on a prompt.
    #[error("the prompted model failed to run: {0}")]
    Run(#[from] tokenizers::Error),
}

/// A model's answers under the best prompt of one kind.
#[derive(Debug)]
pub struct Run {
    /// Such as "3-shot, Tamil prompt".
    pub name: String,
    /// Each wording's language, and the share of the probe that it got exactly right.
    pub probe: Vec<(&'static str, f64)>,
    /// An answer for each row.
    pub outputs: Vec<String>,
}

/// Has the model in `gguf` correct `rows` zero-shot, and three-shot too unless `pool` is empty.
///
/// The demonstrations come from `pool`. `progress` is told the answers written and their total.
pub fn evaluate(
    gguf: &Path,
    rows: &[Row],
    pool: &[Row],
    mut progress: impl FnMut(u64, u64),
) -> Result<Vec<Run>, Error> {
    let mut kinds = vec![Vec::new()];
    if !pool.is_empty() {
        kinds.push(demonstrations(pool, rows)?);
    }
    let mut model = Llama::load(gguf)?;

    let total = kinds.len() * (rows.len() + rows.len().min(PROBE) * (WORDINGS.len() - 1));
    let mut done = 0;
    let mut answer = |prompt: &Prompt, sentence: &str| {
        let output = model.answer(prompt, sentence);
        done += 1;
        progress(done, total as u64);
        output
    };
    kinds.iter().map(|shown| run(rows, shown, &mut answer)).collect()
}

/// Tries each wording on the probe, and the best on all the rest.
fn run(
    rows: &[Row],
    shown: &[&Row],
    mut answer: impl FnMut(&Prompt, &str) -> Result<String, Error>,
) -> Result<Run, Error> {
    let order = stratified(rows);
    let (probe, rest) = order.split_at(rows.len().min(PROBE));
    let mut answers = |prompt: &Prompt, indices: &[usize]| -> Result<Vec<_>, Error> {
        indices.iter().map(|&at| Ok((at, answer(prompt, &rows[at].source)?))).collect()
    };

    let mut trials = Vec::new();
    for wording in &WORDINGS {
        let outputs = answers(&Prompt::new(wording, shown), probe)?;
        let right = outputs.iter().filter(|(at, output)| *output == rows[*at].target).count();
        trials.push((wording, right as f64 / probe.len().max(1) as f64, outputs));
    }
    let probe = trials.iter().map(|(wording, share, _)| (wording.language, *share)).collect();

    trials.sort_by(|a, b| b.1.total_cmp(&a.1));
    let (wording, _, mut outputs) = trials.swap_remove(0);
    outputs.extend(answers(&Prompt::new(wording, shown), rest)?);
    outputs.sort_unstable();
    Ok(Run {
        name: format!("{}-shot, {} prompt", shown.len(), wording.language),
        probe,
        outputs: outputs.into_iter().map(|(_, output)| output).collect(),
    })
}

/// Rows of different categories, none of them in `rows`. One is left unchanged if the pool has
/// such a row, to show that a sentence may be right.
fn demonstrations<'a>(pool: &'a [Row], rows: &[Row]) -> Result<Vec<&'a Row>, Error> {
    let unseen = |shown: &&Row| rows.iter().all(|row| row.target != shown.target);
    let order = stratified(pool);
    let candidates = || order.iter().map(|&at| &pool[at]);
    let unchanged = candidates().filter(|row| row.source == row.target).find(unseen);

    let corrected = candidates().filter(|row| row.source != row.target).filter(unseen);
    let shown: Vec<_> = unchanged.into_iter().chain(corrected).take(DEMONSTRATIONS).collect();
    match shown.len() {
        DEMONSTRATIONS => Ok(shown),
        found => Err(Error::FewDemonstrations(found)),
    }
}

/// The rows' indices: the first of each category, then the second of each, and so on.
fn stratified(rows: &[Row]) -> Vec<usize> {
    let mut seen = rustc_hash::FxHashMap::default();
    let ranks: Vec<usize> = rows
        .iter()
        .map(|row| *seen.entry(&row.category).and_modify(|count| *count += 1).or_insert(0))
        .collect();
    let mut order: Vec<usize> = (0..rows.len()).collect();
    order.sort_by_key(|&at| ranks[at]);
    order
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rows(categories: &[&str], each: usize) -> Vec<Row> {
        let row = |category: &str, number| {
            let target = format!("{category} {number}");
            let source = if category == "identity" { target.clone() } else { format!("{target}?") };
            Row::new(source, target, category)
        };
        categories.iter().flat_map(|name| (0..each).map(move |number| row(name, number))).collect()
    }

    #[test]
    fn the_wording_that_does_best_on_a_stratified_probe_answers_every_row() {
        let rows = rows(&["identity", "sandhi"], 150);
        let mut asked = 0;
        let run = run(&rows, &[], |prompt, sentence| {
            asked += 1;
            let understood = prompt.head().contains("திருத்து");
            Ok(if understood { sentence.replace('?', "") } else { sentence.to_owned() })
        })
        .unwrap();

        assert_eq!(run.probe, [("English", 0.5), ("Tamil", 1.0)]);
        assert_eq!(run.name, "0-shot, Tamil prompt");
        assert!(run.outputs.iter().eq(rows.iter().map(|row| &row.target)));
        assert_eq!(asked, rows.len() + PROBE);
    }

    #[test]
    fn demonstrations_are_of_different_kinds_and_never_from_the_set() {
        let pool = rows(&["pulli", "sandhi", "identity"], 2);
        let shown = demonstrations(&pool, &rows(&["pulli", "identity"], 1)).unwrap();
        let sources: Vec<_> = shown.iter().map(|row| &row.source).collect();

        assert_eq!(sources, ["identity 1", "sandhi 0?", "pulli 1?"]);
        assert!(matches!(demonstrations(&pool, &pool), Err(Error::FewDemonstrations(0))));
    }
}
