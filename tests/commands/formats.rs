//! What users stored with each released version opens whole in this one.
//!
//! A folder in `tests/fixtures/formats` is never made again. When a format changes, the ignored
//! test adds the next.

use std::fmt::Write;
use std::fs;
use std::path::PathBuf;
use std::sync::Arc;

use semmai_assistant::{Shelf, bundled_model};
use semmai_checker::engine::{self, Device};
use semmai_checker::{Checker, Language};
use semmai_classroom::{Action, Classroom, Marker};
use semmai_library::{Draft, Entry, Keyboard, Library, Quote, Setting};

use crate::sandbox::{RIGHT, Sandbox, WRONG, repository};

const ESSAY: &str = "essay.txt";
const WORK: &str = r#"{"work":{"changes":[{"from":3,"to":3,"insert":"க்"}],"exempt":[{"from":6,"to":12,"rule":null}],"trackedAs":null},"digest":1}"#;

fn releases() -> Vec<PathBuf> {
    let folders = fs::read_dir(repository().join("tests/fixtures/formats")).unwrap();
    folders.map(|folder| folder.unwrap().path()).collect()
}

fn entries() -> [Entry; 2] {
    [Entry::word("கயல்விழி"), Entry { word: "கோயில்".into(), avoid: Some("கோவில்".into()) }]
}

fn quote() -> Quote {
    Quote {
        rule: None, before: "அதை ".into(), quote: "கொண்டு".into(), after: " வா.".into()
    }
}

fn draft() -> Draft {
    Draft { path: None, name: ESSAY.into(), original: WRONG.into(), work: WORK.into() }
}

fn marker() -> Marker {
    engine::start(|_, _| ()).unwrap();
    let checker = Checker::load(&bundled_model(), Device::Cpu).unwrap().into();
    Marker { checker, filter: None, language: Language::English, progress: Arc::new(|_, _| true) }
}

#[tokio::test]
async fn a_library_opens_with_all_that_was_in_it_and_takes_an_exported_class() {
    for release in releases() {
        let sandbox = Sandbox::new();
        sandbox.write("home/library.sqlite", fs::read(release.join("library.sqlite")).unwrap());
        let library = Library::open(&sandbox.path("home")).await.unwrap();
        let settings = library.settings().await.unwrap();
        assert_eq!(settings.keyboard, Some(Keyboard::Tamil99));
        assert_eq!((settings.sandhi_threshold, settings.rules["sandhi/dative"]), (Some(70), false));
        assert_eq!(library.entries().await.unwrap(), entries());
        assert_eq!(library.recent_files().await.unwrap(), [PathBuf::from(ESSAY)]);
        assert_eq!(library.exemptions(ESSAY.as_ref()).await.unwrap(), [quote()]);
        assert_eq!(library.decisions().await.unwrap(), [(WRONG.into(), RIGHT.into())]);
        assert_eq!(library.drafts().unwrap().recover().await.unwrap()[0].1, draft());

        let classroom = Classroom::new(library.clone());
        classroom.import(&release.join("class.semmai-class")).await.unwrap();
        let classes = library.classes().await.unwrap();
        assert_eq!(classes.len(), 2);
        for class in classes {
            let (assignment, student) = (class.assignments[0].id, &class.students[0]);
            assert_eq!((&*class.name, &*student.name), ("7A", "Student A"));
            let essays = library.essays(assignment, None).await.unwrap();
            assert_eq!(essays[0].work.bytes, WRONG.as_bytes());
            let decisions = library.essay_decisions(assignment, None).await.unwrap();
            assert_eq!(decisions[0].fix.as_deref(), Some("அதைக்"));
        }
    }
}

#[test]
fn a_model_is_imported_and_still_makes_the_correction_that_it_was_taught() {
    engine::start(|_, _| ()).unwrap();
    for release in releases() {
        let sandbox = Sandbox::new();
        let shelf = Shelf::in_home(&sandbox.path("home"));
        let model = shelf.import(&release.join("model.semmai")).unwrap();
        let fixed = sandbox.pipe("அவைகள் வந்தன.", &format!("fix - --model {}", model.folder));
        assert!(fixed.text().starts_with("அவை "), "{}", fixed.text());
    }
}

#[tokio::test]
#[ignore = "adds a folder of fixtures"]
async fn the_present_formats_are_stored() {
    let folder = repository().join("tests/fixtures/formats");
    fs::create_dir_all(&folder).unwrap();
    let (folder, sandbox) = (folder.join((releases().len() + 1).to_string()), Sandbox::new());
    fs::create_dir(&folder).unwrap();

    let library = Library::open(&sandbox.path("home")).await.unwrap();
    library.set(Setting::Keyboard(Some(Keyboard::Tamil99))).await.unwrap();
    library.set(Setting::SandhiThreshold(Some(70))).await.unwrap();
    library.set(Setting::Rule { id: "sandhi/dative".into(), on: false }).await.unwrap();
    library.add_entries(&entries()).await.unwrap();
    library.add_recent_file(ESSAY.as_ref()).await.unwrap();
    library.set_exemptions(ESSAY.as_ref(), &[quote()]).await.unwrap();
    library.add_decision(WRONG, RIGHT).await.unwrap();
    library.drafts().unwrap().add(&draft()).await.unwrap();

    let classroom = Classroom::new(library.clone());
    let class = library.add_class("7A").await.unwrap();
    let assignment = library.add_assignment(class, "என் ஊர்", "").await.unwrap();
    classroom.paste(assignment, None, "Student A", WRONG).await.unwrap();
    let essay = &library.essays(assignment, None).await.unwrap()[0];
    let (student, version) = (essay.student, &essay.work.digest);
    classroom.act(assignment, student, version, Action::ConfirmRest, marker()).await.unwrap();
    classroom.export(class, &folder.join("class.semmai-class")).await.unwrap();
    fs::write(folder.join("library.sqlite"), sandbox.read("home/library.sqlite")).unwrap();

    let general = fs::read_to_string(repository().join("assets/sets/general.tsv")).unwrap();
    let mut text = String::new();
    for (sentence, count) in general.lines().skip(1).cycle().zip(0..800) {
        writeln!(text, "{count} {}", sentence.split('\t').nth(1).unwrap()).unwrap();
    }
    sandbox.write("text.txt", text);
    sandbox.write("pairs.tsv", "அவைகள்\tஅவை\n");
    let backbone = repository().join("tests/fixtures/generation/mbart");
    let train = "train --corpus text.txt --scale 0.0002 --stages v2 --device cpu --out base";
    sandbox.run(&format!("{train} --backbone {}", backbone.display())).text();
    sandbox.run("learn text.txt --pairs pairs.tsv --model base --out model").text();
    Shelf::export(&sandbox.path("model"), &folder.join("model.semmai")).unwrap();
}
