use semmai_assistant::bundled_model;
use semmai_library::{Library, Setting};
use serde_json::{Value, json};

use crate::sandbox::{Outcome, RIGHT, Sandbox, WRONG};

/// One row to fix, one to leave alone, and one that no model could get right.
fn with_set() -> Sandbox {
    let sandbox = Sandbox::new();
    let rows = format!("{WRONG}\t{RIGHT}\tsandhi\n{RIGHT}\t{RIGHT}\tidentity\nred\tblue\tguess\n");
    sandbox.write("set.tsv", format!("source\ttarget\tcategory\n{rows}"));
    sandbox
}

fn report(options: &str) -> Value {
    with_set().run(&format!("eval set.tsv --format json {options}")).json().remove(0)
}

#[test]
fn a_report_counts_rows_edits_and_underlines() {
    let report = report("--against copy --failures");
    assert_eq!([&report["exact_match"]["right"], &report["exact_match"]["total"]], [2, 3]);
    assert_eq!([&report["edits"]["precision"], &report["edits"]["recall"]], [100.0, 50.0]);
    assert_eq!(report["underlines"]["sandhi_percent"], 100.0 / 6.0);
    assert_eq!(report["underlines"]["other_percent"], 0.0);
    assert_eq!(report["underlines"]["calibration"]["bins"][0]["accuracy"], 1.0);
    assert_eq!(report["against"]["mcnemar"], json!({ "won": 1, "lost": 0, "p": 1.0 }));
    let failure =
        json!({ "source": "red", "target": "blue", "category": "guess", "output": "red" });
    assert_eq!(report["failures"], json!([failure]));
}

#[test]
fn a_model_ties_with_itself() {
    let sandbox = with_set();
    let mut command = sandbox.command("eval set.tsv --format json --against-device cpu --against");
    let against = &Outcome::of(command.arg(bundled_model()), "").json()[0]["against"];
    assert_eq!([&against["different_outputs"], &against["mcnemar"]["won"]], [0, 0]);
    assert!(against["words_per_second"].is_number());
}

#[test]
fn every_decoding_and_the_rewriter_alone_restore_plain_sandhi() {
    for options in
        ["--decoding greedy", "--decoding beam", "--decoding lenient-beam", "--rewriter-only"]
    {
        assert_eq!(report(options)["categories"]["sandhi"]["right"], 1, "{options}");
    }
}

#[test]
fn targets_given_as_input_are_all_correct_rows() {
    let untouched = &report("--targets-as-input")["correct_untouched"];
    assert_eq!([&untouched["right"], &untouched["total"]], [3, 3]);
}

#[test]
fn the_curve_runs_from_every_sandhi_to_none() {
    let report = report("--curve");
    let [first, .., last] = &report["curve"].as_array().unwrap()[..] else { panic!("{report}") };
    assert_eq!(
        [&first["sandhi_confidence"], &last["sandhi_confidence"]],
        [&json!(0.0), &Value::Null]
    );
    assert_eq!([&first["sandhi"]["right"], &last["sandhi"]["right"]], [1, 0]);
    assert_eq!(last["identity"]["right"], 1);
}

#[test]
fn one_bad_set_does_not_stop_the_others() {
    let sandbox = with_set();
    sandbox.write("commas.csv", "source,target\n");
    let outcome = sandbox.run("eval commas.csv set.tsv --format json");
    outcome.fails_naming(&["commas.csv, line 1", "tabs"]);
    assert_eq!(outcome.json()[0]["set"], "set.tsv");
}

#[tokio::test]
async fn the_users_settings_count_for_check_and_not_for_eval() {
    let sandbox = with_set();
    let library = Library::open(&sandbox.path("home")).await.unwrap();
    library.set(Setting::Rule { id: "sandhi/accusative".into(), on: false }).await.unwrap();

    assert_eq!(sandbox.pipe(WRONG, "check").code, 0);
    assert_eq!(sandbox.pipe(WRONG, "check --enable sandhi/accusative").code, 1);
    assert_eq!(sandbox.run("eval set.tsv --format json").json()[0]["errors_fixed"]["right"], 1);
}
