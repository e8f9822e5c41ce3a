use std::fs;

use semmai_assistant::bundled_model;

use crate::sandbox::{Outcome, RIGHT, Sandbox, WRONG};

const LATIN_1: &[u8] = b"caf\xE9";

#[test]
fn a_missing_file_is_named() {
    for command in ["check", "fix", "eval", "train --out model --device cpu --corpus"] {
        Sandbox::new()
            .run(&format!("{command} absent.txt"))
            .fails_naming(&["cannot read absent.txt"]);
    }
}

#[test]
fn bytes_that_are_not_utf8_or_utf16_are_refused_and_left_as_they_were() {
    let sandbox = Sandbox::new();
    sandbox.write("old.txt", LATIN_1);
    for command in ["check", "fix --in-place", "eval", "train --out model --device cpu --corpus"] {
        sandbox.run(&format!("{command} old.txt")).fails_naming(&["old.txt is not UTF-8"]);
    }
    assert_eq!(sandbox.read("old.txt"), LATIN_1);
    sandbox.pipe(b"\xFF\xFE\x3D\xD8", "check -").fails_naming(&["standard input is not UTF-8"]);
}

#[test]
fn one_bad_file_does_not_stop_the_others() {
    let sandbox = Sandbox::new();
    sandbox.write("essays/a.txt", LATIN_1);
    sandbox.write("essays/b.txt", WRONG);
    sandbox.write("photos/c.jpg", "");
    let outcome = sandbox.run("check absent.txt photos essays --format json");
    outcome.fails_naming(&["absent.txt", "photos holds no .txt", "a.txt"]);
    assert_eq!(outcome.json()[0]["original"], "அதை");
}

#[test]
fn an_output_that_cannot_be_written_is_named() {
    Sandbox::new()
        .pipe(WRONG, "fix - -o absent/out.txt")
        .fails_naming(&["cannot write absent/out.txt"]);
}

#[test]
fn a_folder_that_is_no_model_is_named() {
    for command in ["check --model", "eval set.tsv --model", "eval set.tsv --against"] {
        Sandbox::new()
            .run(&format!("{command} absent"))
            .fails_naming(&["absent is not a model folder"]);
    }
}

#[test]
fn a_prompted_model_that_is_not_gguf_is_named() {
    let sandbox = Sandbox::new();
    sandbox.write("set.tsv", format!("source\ttarget\n{WRONG}\t{RIGHT}\n"));
    sandbox.write("llama.gguf", "<html>Not found</html>");
    sandbox.run("eval set.tsv --prompted llama.gguf").fails_naming(&["llama.gguf", "GGUF"]);
}

#[test]
fn a_missing_runtime_library_is_named() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command("check");
    Outcome::of(command.env("ORT_DYLIB_PATH", sandbox.path("absent.so")), "")
        .fails_naming(&["absent.so"]);
}

#[test]
fn each_file_that_a_model_needs_is_named_when_it_is_missing_cut_short_or_altered() {
    // The card is for people, and the configuration for training.
    let is_needed = |name: &String| name != "README.md" && name != "config.json";
    let sandbox = Sandbox::new();
    sandbox.write("essay.txt", RIGHT);
    let mut files = Vec::new();
    for entry in fs::read_dir(bundled_model()).unwrap().map(Result::unwrap) {
        let (name, bytes) =
            (entry.file_name().into_string().unwrap(), fs::read(entry.path()).unwrap());
        sandbox.write(&format!("model/{name}"), &bytes);
        files.push((name, bytes));
    }
    let check = || sandbox.run("check essay.txt --model model --device cpu");
    assert_eq!(check().code, 0);

    for (name, bytes) in files.iter().filter(|(name, _)| is_needed(name)) {
        let path = format!("model/{name}");
        let mut altered = bytes.clone();
        altered[bytes.len() / 2] ^= 0x80;
        for damaged in [&[], &bytes[..bytes.len() / 2], &altered] {
            sandbox.write(&path, damaged);
            check().fails_naming(&[name]);
        }
        fs::remove_file(sandbox.path(&path)).unwrap();
        check().fails_naming(&[name]);
        sandbox.write(&path, bytes);
    }
}
