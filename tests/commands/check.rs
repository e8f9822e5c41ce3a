use std::io::Read;

use serde_json::{Value, json};

use crate::sandbox::{RIGHT, Sandbox, WRONG};

fn column(findings: &[Value], name: &str) -> Value {
    findings.iter().map(|finding| finding[name].clone()).collect()
}

fn rules(text: &str, options: &str) -> Value {
    column(&Sandbox::new().pipe(text, &format!("check --format json {options}")).json(), "rule")
}

#[test]
fn correct_text_and_no_text_are_passed_in_silence() {
    for text in [RIGHT, "", "\n\n", "Only English, 42 😀"] {
        let outcome = Sandbox::new().pipe(text, "check -");
        assert_eq!((outcome.code, outcome.text()), (0, ""), "{text}");
    }
}

#[test]
fn offsets_count_scalar_values_in_the_text_as_given() {
    let text = format!("😀 Hi\r\nஅவன் ப\u{BC7}\u{BBE}னான்.\t {WRONG}\n");
    let findings = Sandbox::new().pipe(&text, "check --format json").json();
    let place = ["line", "column", "start", "end"].map(|name| column(&findings, name));
    assert_eq!(json!(place), json!([[2], [16], [21], [24]]));
    assert_eq!(text.chars().skip(21).take(3).collect::<String>(), findings[0]["original"]);
}

#[test]
fn offsets_hold_to_the_end_of_a_large_file() {
    let sandbox = Sandbox::new();
    sandbox.write("long.txt", format!("{WRONG}\n").repeat(20_000));
    let findings = sandbox.run("check long.txt --format json").json();
    assert_eq!(findings.len(), 20_000);
    for (at, finding) in findings.iter().enumerate() {
        assert_eq!(
            [&finding["line"], &finding["start"]],
            [at + 1, at * (WRONG.chars().count() + 1)]
        );
    }
}

#[test]
fn a_long_line_is_not_printed_again_for_each_of_its_suggestions() {
    let sandbox = Sandbox::new();
    sandbox.write("line.txt", format!("{WRONG} ").repeat(2_000));
    let outcome = sandbox.run("check line.txt");
    assert_eq!(outcome.text().matches("line.txt:1:").count(), 2_000);
    assert!(outcome.stdout.len() < 2_000 * 1_000);
}

#[test]
fn a_reader_that_stops_early_gets_no_complaint() {
    let sandbox = Sandbox::new();
    sandbox.write("long.txt", format!("{WRONG}\n").repeat(20_000));
    for (arguments, code) in [("check long.txt", 1), ("fix long.txt", 0)] {
        let mut child = sandbox.command(arguments).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!(output.status.code(), Some(code));
        assert!(!String::from_utf8_lossy(&output.stderr).contains("pipe"));
    }
}

#[test]
fn a_folder_gives_its_documents_in_order() {
    let sandbox = Sandbox::new();
    for name in ["b.txt", "a/கட்டுரை.TXT", "photo.jpg", ".git/c.txt"] {
        sandbox.write(&format!("essays/{name}"), WRONG);
    }
    let paths = column(&sandbox.run("check essays --format json").json(), "path");
    let paths = paths.to_string().replace("\\\\", "/");
    assert_eq!(paths, r#"["essays/a/கட்டுரை.TXT","essays/b.txt"]"#);
}

#[test]
fn with_the_slider_off_only_a_mismatched_consonant_is_shown() {
    let text = format!("{WRONG} அவனுக்குச் பரிசு கிடைத்தது.");
    assert_eq!(rules(&text, ""), json!(["sandhi/accusative", "sandhi/mismatch"]));
    assert_eq!(rules(&text, "--sandhi-confidence off"), json!(["sandhi/mismatch"]));
}

#[test]
fn a_rule_can_be_switched_alone_with_its_kind_or_against_its_kind() {
    let text = format!("{WRONG} எங்கள் ஆசிரியா் வந்தார்.");
    let (sandhi, spelling) = ("sandhi/accusative", "spelling/look-alike");
    assert_eq!(rules(&text, "--disable sandhi/accusative"), json!([spelling]));
    assert_eq!(rules(&text, "--disable spelling"), json!([sandhi]));
    assert_eq!(
        rules(&text, "--enable sandhi/accusative --disable sandhi,spelling"),
        json!([sandhi])
    );
}

#[test]
fn spoken_tamil_is_left_alone_until_its_rule_is_switched_on() {
    let text = "அவர்கள் ஊருக்குப் போனாங்க.";
    assert_eq!(rules(text, ""), json!([]));
    assert_eq!(rules(text, "--enable spelling/spoken"), json!(["spelling/spoken"]));
}

#[test]
fn the_explanation_comes_in_either_language() {
    let message = |language| {
        let arguments = format!("check --format json --language {language}");
        Sandbox::new().pipe(WRONG, &arguments).json()[0]["message"].as_str().unwrap().to_owned()
    };
    let has_english = |message: String| message.contains(|c: char| c.is_ascii_alphabetic());
    assert_eq!(["en", "ta"].map(message).map(has_english), [true, false]);
}
