//! Exact match by stage and category, beside the paper's.

use std::collections::BTreeSet;
use std::iter;

use super::Scores;

const ALL: &str = "all";

/// The paper's categories, in its order.
const CATEGORIES: [&str; 5] = ["phonetic", "agreement", "pulli", "sandhi", "identity"];

/// The figures that the paper's text states (arXiv:2609.03273, section 5), on its own diagnostic set.
#[rustfmt::skip]
const PAPER: [(&str, &[(&str, f64)]); 5] = [
    ("mT5-small v2", &[("agreement", 1.0), ("sandhi", 0.0), ("identity", 87.0)]),
    ("mT5-small v3", &[("agreement", 52.5), ("sandhi", 0.0), ("identity", 82.0)]),
    ("mT5-small v4", &[("agreement", 44.5), ("sandhi", 63.0), ("identity", 76.5)]),
    ("mT5-small v5", &[("agreement", 40.0), ("sandhi", 83.5), ("identity", 72.5), (ALL, 63.1)]),
    ("mBART-50 v5", &[("phonetic", 69.5), ("agreement", 43.5), ("pulli", 72.0), ("sandhi", 87.5), ("identity", 74.0), (ALL, 69.3)]),
];

/// A Markdown table with a line for each of `stages`, and then the paper's lines.
pub fn stage_table(stages: &[(impl AsRef<str>, Scores)]) -> String {
    let ours = stages.iter().flat_map(|(_, scores)| scores.categories.keys().map(String::as_str));
    let others: BTreeSet<&str> = ours.filter(|name| !CATEGORIES.contains(name)).collect();
    let columns: Vec<&str> = CATEGORIES.into_iter().chain(others).chain([ALL]).collect();

    let line = |name: &str, cell: &dyn Fn(&str) -> String| {
        let cells = iter::once(name.to_owned()).chain(columns.iter().map(|column| cell(column)));
        format!("| {} |\n", cells.collect::<Vec<_>>().join(" | "))
    };
    let figure = |percent: Option<f64>| percent.map_or("–".into(), |p| format!("{p:.1}"));

    let mut table = line("Exact match, %", &str::to_owned) + &line("---", &|_| "--:".into());
    for (stage, scores) in stages {
        table += &line(stage.as_ref(), &|column| {
            let all = (column == ALL).then_some(&scores.exact_match);
            figure(all.or(scores.categories.get(column)).map(|share| share.percent))
        });
    }
    for (model, figures) in PAPER {
        table += &line(&format!("Paper, on its own set: {model}"), &|column| {
            figure(figures.iter().find(|(name, _)| *name == column).map(|&(_, percent)| percent))
        });
    }
    table
}

#[cfg(test)]
mod tests {
    use super::super::Row;
    use super::*;

    #[test]
    fn our_stages_stand_above_the_papers_in_the_same_columns() {
        let rows =
            [Row::new("அதை கொடு", "அதைக் கொடு", "sandhi"), Row::new("வருவேன்", "வந்தேன்", "tense")];
        let scores = Scores::of(&rows, &["அதைக் கொடு".into(), "வருவேன்".into()]);
        let table = stage_table(&[("v5", scores)]);
        let lines: Vec<&str> = table.lines().collect();
        assert_eq!(
            lines[0],
            "| Exact match, % | phonetic | agreement | pulli | sandhi | identity | tense | all |"
        );
        assert_eq!(lines[2], "| v5 | – | – | – | 100.0 | – | 0.0 | 50.0 |");
        assert!(lines[7].ends_with("mBART-50 v5 | 69.5 | 43.5 | 72.0 | 87.5 | 74.0 | – | 69.3 |"));
    }
}
