//! `semmai class`

use std::fs;
use std::process::Command;

use crate::sandbox::{RIGHT, Sandbox, WRONG, utf16};

fn copies(sandbox: &Sandbox, out: &str) -> Vec<String> {
    let files = fs::read_dir(sandbox.path(out).join("marked")).unwrap().flatten();
    let mut names: Vec<_> = files.map(|file| file.file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn a_second_run_inside_the_folder_replaces_only_what_the_first_wrote() {
    let sandbox = Sandbox::new();
    sandbox.write("7A/Arun.txt", WRONG);
    sandbox.write("7A/Uma.txt", RIGHT);
    assert!(sandbox.run("class 7A --out 7A").text().starts_with("Checked 2 of 2"));
    assert_eq!(copies(&sandbox, "7A"), ["Arun.docx", "Uma.docx"]);

    fs::remove_file(sandbox.path("7A/Uma.txt")).unwrap();
    sandbox.write("7A/marked/.notes", "the teacher's own");
    let second = sandbox.run("class 7A --out ./7A/ --copies html");
    assert!(second.text().starts_with("Checked 1 of 1"), "{second:?}");
    assert_eq!(copies(&sandbox, "7A"), [".notes", "Arun.html"]);
    assert_eq!(sandbox.read("7A/Arun.txt"), WRONG.as_bytes());
    assert!(!sandbox.path("home").exists());
}

#[test]
fn a_file_that_is_someones_work_is_never_overwritten() {
    let sandbox = Sandbox::new();
    sandbox.write("7A/Arun.txt", WRONG);
    sandbox.write("7A/report.csv", "Name,Essay\nUma,வா.");
    sandbox.run("class 7A --out 7A").fails_naming(&["report.csv", "choose another folder"]);
    assert!(!sandbox.path("7A/marked").exists());

    sandbox.run("class 7A --out out").text();
    sandbox.run("class out/marked --out out").fails_naming(&["holds no essays"]);
    sandbox.write("out/marked/Arun.docx", "with the teacher's additions");
    sandbox.run("class 7A --out out").fails_naming(&["Arun.docx", "changed since"]);
    sandbox.run("class 7A --out out --copies html").text();
    assert_eq!(copies(&sandbox, "out"), ["Arun.docx", "Arun.html", "Uma.html"]);
}

#[test]
fn spoken_forms_count_and_the_question_does_not() {
    let sandbox = Sandbox::new();
    sandbox.write("7A/Arun.txt", format!("{WRONG}\nஅவர்கள் நேற்று போனாங்க."));
    let counts = |options: &str| {
        let mut command = sandbox.command(&format!("class 7A --out out {options}"));
        String::from_utf8(command.args(["--question", RIGHT]).output().unwrap().stdout).unwrap()
    };
    assert!(counts("").contains("1 error in 3 words"));
    assert!(counts("--disable spelling/spoken").contains("0 errors in 3 words"));
}

#[test]
fn libreoffice_reads_the_csv_as_tamil_text_and_numbers() {
    let sandbox = Sandbox::new();
    sandbox.write("form.csv", utf16(&format!("பெயர்\tகட்டுரை\n=1+1\t{WRONG}\nமீனா, K\t{RIGHT}")));
    sandbox.run("class form.csv --out out --language ta").text();
    let mut soffice = Command::new("soffice");
    let profile = sandbox.path("profile").to_string_lossy().replace('\\', "/");
    soffice.arg(format!("-env:UserInstallation=file:///{}", profile.trim_start_matches('/')));
    // Commas, quotes and UTF-8. Without its dialog, LibreOffice 7.4 does not look for the mark.
    soffice.args([
        "--headless",
        "--infilter=CSV:44,34,76",
        "--convert-to",
        "fods",
        "out/report.csv",
    ]);
    assert!(soffice.current_dir(sandbox.path("")).output().unwrap().status.success());

    let sheet = String::from_utf8(sandbox.read("report.fods")).unwrap();
    for cell in [">மாணவர்<", ">மீனா, K<", "=1+1<", r#"office:value="33.3""#] {
        assert!(sheet.contains(cell), "{cell}");
    }
    assert!(!sheet.contains("table:formula"));
}

#[test]
fn what_is_not_a_class_is_refused_by_name() {
    let sandbox = Sandbox::new();
    sandbox.write("form.csv", format!("Arun,{WRONG}"));
    sandbox.run("class missing --out out").fails_naming(&["cannot read missing"]);
    sandbox.run("class form.csv --out out").fails_naming(&["form.csv", "headed Name"]);
    sandbox.run("class . --out form.csv").fails_naming(&["form.csv", "needs a folder"]);
    assert!(!sandbox.path("out").exists());
}
