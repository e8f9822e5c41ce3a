//! Holds the bundled model to the figures in `scores.json`, where the evaluation sets are at hand.
//!
//! That file maps the arguments of `semmai eval` to JSON pointers into its report, and those to
//! figures. After a gain, `SEMMAI_RECORD_SCORES=1 cargo test -p semmai scores` writes it anew.

use std::collections::BTreeMap;
use std::{env, fs};

use crate::sandbox::{Outcome, Sandbox, repository};

/// How far `now` is on the wrong side of `recorded`, beyond what rounding on another processor
/// could explain: 0.3 points, or one of so many `rows`.
fn loss(pointer: &str, recorded: f64, now: f64, rows: Option<f64>) -> f64 {
    match pointer {
        "/underlines/calibration/error" => now - recorded - 0.005,
        "/underlines/other_percent" => now - recorded - 0.02,
        _ => recorded - now - rows.map_or(0.0, |rows| 101.0 / rows).max(0.3),
    }
}

#[test]
fn no_score_has_dropped() {
    let sets = repository().join("../shared/data/eval");
    if !sets.is_dir() {
        eprintln!("skipped: {} does not exist", sets.display());
        return;
    }
    let file = repository().join("tests/commands/scores.json");
    let mut record: BTreeMap<String, BTreeMap<String, f64>> =
        serde_json::from_slice(&fs::read(&file).unwrap()).unwrap();

    let (sandbox, mut drops) = (Sandbox::new(), Vec::new());
    for (arguments, figures) in &mut record {
        let mut command = sandbox.command(&format!("eval {arguments} --device cpu --format json"));
        let report = Outcome::of(command.current_dir(&sets), "").json().remove(0);
        for (pointer, figure) in figures {
            let now = report.pointer(pointer).and_then(serde_json::Value::as_f64).expect(pointer);
            let rows = report.pointer(&pointer.replace("/percent", "/total"));
            if loss(pointer, *figure, now, rows.and_then(serde_json::Value::as_f64)) > 0.0 {
                drops.push(format!("{arguments} {pointer}: was {figure}, is {now:.3}"));
            }
            *figure = (now * 1000.0).round() / 1000.0;
        }
    }
    if env::var_os("SEMMAI_RECORD_SCORES").is_some() {
        fs::write(file, serde_json::to_string_pretty(&record).unwrap() + "\n").unwrap();
    } else {
        assert!(drops.is_empty(), "{}", drops.join("\n"));
    }
}
