//! A comparison, for a person to read.

use std::fmt::Write;
use std::path::Path;

use semmai_progress::{Change, Comparison, FalseAlarms, Score, Trial, Verdict};

use super::comparing::CORRECT;

pub(super) fn describe(comparison: &Comparison, folder: &Path) -> String {
    let Comparison { words, new_words, pairs, own, general, .. } = comparison;
    let FalseAlarms { words: checked, old, new } = comparison.false_alarms;
    let rewriter = if comparison.is_rewriter_adapted {
        ""
    } else {
        " The rewriter is too large to adapt, and is as it was."
    };
    let verdict = match comparison.verdict {
        Verdict::Better => "is better than the old one",
        Verdict::Same => {
            "is no better and no worse than the old one, as far as these sentences show"
        }
        Verdict::Mixed => "is better than the old one in some ways, and worse in others",
        Verdict::Worse => "is worse than the old one",
    };
    format!(
        "Words learnt from: {words}. New to the model: {new_words}. Corrections: {pairs}.{rewriter}\n\n\
         {}Suggestions on its {checked} words as you wrote them: {old} before, and {new} now.\n{}\n\
         {}{}\n\
         The new model {verdict}. Your model has not been changed: to use the new one, \
         choose it in the app or pass --model {}\n",
        table("Your held-out text", own),
        changes(own),
        table("General Tamil", general),
        changes(general),
        folder.display(),
    )
}

fn table(title: &str, trial: &Trial) -> String {
    let mut table = format!("{title:<24}{:>10}{:>8}{:>8}{:>8}\n", "sentences", "old", "new", "p");
    for score in trial.categories.iter().chain([&trial.mistakes]) {
        let Score { category, sentences, old, new, p, is_significant } = score;
        let name =
            if category == CORRECT { "left alone".to_owned() } else { format!("{category} fixed") };
        let [was, is] =
            [old, new].map(|&it| 100.0 * f64::from(it) / f64::from(*sentences).max(1.0));
        let mark = match (is_significant, new > old) {
            (true, true) => "  better",
            (true, false) => "  worse",
            (false, _) => "",
        };
        writeln!(table, "  {name:<22}{sentences:>10}{was:>7.1}%{is:>7.1}%{p:>8.3}{mark}").ok();
    }
    table
}

/// The first gain and the first loss of each category.
fn changes(trial: &Trial) -> String {
    let mut text = String::new();
    for alike in trial.changes.chunk_by(|a, b| a.category == b.category && a.is_gain == b.is_gain) {
        let Change { source, old, new, is_gain, .. } = &alike[0];
        let kind = if *is_gain { "gain" } else { "loss" };
        writeln!(text, "\n  {kind}  {source}\n   old  {old}\n   new  {new}").ok();
    }
    text
}
