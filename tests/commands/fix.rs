use std::fs;

use semmai_training::evaluation::read_set;

use crate::sandbox::{RIGHT, Sandbox, WRONG, repository, utf16};

/// Everything that has to pass through untouched, around `sentence`.
fn surrounded(sentence: &str) -> String {
    format!(
        "  Teh English is not checked.\t\t1,250.50  ₹௧௨\r\n\
         https://example.org/தமிழ?q=அதை a@example.org 👨\u{200D}👩\u{200D}👧\u{A0}\r\n\r\n\
         அவன் க\u{BC7}\u{BBE}யிலுக்குப் ப\u{BC7}\u{BBE}னான்.   {sentence} \r\0\n{sentence}"
    )
}

#[test]
fn english_numbers_links_emoji_spaces_and_decomposed_vowels_keep_every_byte() {
    let outcome = Sandbox::new().pipe(surrounded(WRONG), "fix -");
    assert_eq!((outcome.code, outcome.text()), (0, surrounded(RIGHT).as_str()));
}

#[test]
fn a_file_keeps_its_encoding_and_byte_order_mark_wherever_it_is_written() {
    let encodings: [fn(&str) -> Vec<u8>; 2] = [utf16, |text| format!("\u{FEFF}{text}").into()];
    for encode in encodings {
        let (wrong, right) = (encode(&surrounded(WRONG)), encode(&surrounded(RIGHT)));
        let sandbox = Sandbox::new();
        sandbox.write("essay.txt", &wrong);
        assert_eq!(sandbox.run("fix essay.txt").stdout, right);

        assert_eq!(sandbox.run("fix essay.txt -o fixed.txt").text(), "");
        assert_eq!([sandbox.read("essay.txt"), sandbox.read("fixed.txt")], [wrong, right.clone()]);

        assert_eq!(sandbox.run("fix essay.txt --in-place").text(), "");
        assert_eq!(sandbox.read("essay.txt"), right);
    }
}

#[test]
fn a_file_with_nothing_to_fix_is_not_rewritten() {
    let sandbox = Sandbox::new();
    sandbox.write("essay.txt", RIGHT);
    let modified = || fs::metadata(sandbox.path("essay.txt")).unwrap().modified().unwrap();
    let before = modified();
    assert_eq!(sandbox.run("fix essay.txt --in-place").code, 0);
    assert_eq!(modified(), before);
}

#[test]
fn a_suggestion_with_no_replacement_is_shown_and_skipped() {
    let (sandbox, text) = (Sandbox::new(), "அவன் ழ்ழ்ழ்ங்ங் வந்தான்.");
    let findings = sandbox.pipe(text, "check --format json").json();
    assert_eq!(findings[0]["replacements"], serde_json::json!([]));
    assert_eq!(sandbox.pipe(text, "fix -").text(), text);
}

#[test]
fn fix_takes_the_options_of_check() {
    let options = "--sandhi-confidence off --format json --device cpu";
    assert_eq!(Sandbox::new().pipe(WRONG, &format!("fix - {options}")).text(), WRONG);
}

/// The cases are model-written and model-labelled.
#[test]
fn inputs_that_trip_other_checkers_all_come_out_right() {
    let cases = read_set(&repository().join("tests/commands/field-cases.tsv")).unwrap();
    let sources: Vec<&str> = cases.iter().map(|case| case.source.as_str()).collect();
    let outcome = Sandbox::new().pipe(sources.join("\n"), "fix -");
    let outputs: Vec<&str> = outcome.text().lines().collect();
    assert_eq!(outputs.len(), cases.len());
    let wrong: Vec<String> = (cases.iter().zip(outputs))
        .filter(|(case, output)| case.target != *output)
        .map(|(case, output)| format!("{}: {output} should be {}", case.category, case.target))
        .collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn a_verb_is_held_to_the_subject_and_time_of_its_own_clause() {
    for [text, fixed] in [
        ["அவள் தோட்டத்தில் பூப் பறித்தான்.", "அவள் தோட்டத்தில் பூப் பறித்தாள்."],
        ["நேற்று நாங்கள் மதுரைக்குச் செல்வோம்.", "நேற்று நாங்கள் மதுரைக்குச் சென்றோம்."],
        ["நேற்று வந்த கடிதத்தை நாளை படிப்பேன்."; 2],
        ["அவன் அழைத்தால் நான் வருவேன்."; 2],
        ["நான் இன்றே புறப்பட வேண்டும்."; 2],
        ["தலைவர் அவர்கள் கொடி ஏற்றினார்."; 2],
    ] {
        assert_eq!(Sandbox::new().pipe(text, "fix -").text(), fixed);
    }
}
