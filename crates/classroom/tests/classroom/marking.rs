use std::sync::{Arc, Mutex};

use semmai_checker::{Filter, Rule};
use semmai_classroom::{Action, Error, Marker, Ruling, Script};
use semmai_library::classes::Verdict::{Comment, Confirmed, Dismissed};
use semmai_library::classes::{Amendment, Verdict};

use crate::school::{GRAMMAR, RIGHT, SANDHI, SPELLING, SPOKEN, School, marker};

fn verdicts(script: &Script) -> Vec<(&str, Option<Verdict>)> {
    script.marks.iter().map(|mark| (&*mark.original, mark.verdict)).collect()
}

#[tokio::test]
async fn decisions_survive_a_restart_and_a_resubmission_where_the_sentence_is_unchanged() {
    let mut school = School::with(&[("Arun.txt", &[SANDHI, GRAMMAR, SANDHI, RIGHT])]).await;
    school.rule("Arun", 1, Confirmed).await;
    school.rule("Arun", 2, Dismissed).await;
    school.add("Arun", "நான்", Comment, None, "நன்று").await;
    let before = school.act("Arun", Action::Remark("தொடர்ந்து எழுது".into())).await;
    assert_eq!(school.table().await, ["Arun [0, 1, 1]"]);

    school.restart().await;
    school.write("Arun.txt", [RIGHT, SANDHI, "அவள் வீட்டுக்கு வந்தான்.", SANDHI].join("\r\n"));
    school.catch_up().await;
    let script = school.script("Arun").await;
    let kept = [("நான்", Some(Comment)), ("அதை", None), ("வந்தான்", None), ("அதை", Some(Dismissed))];
    assert_eq!(verdicts(&script), kept);
    assert_eq!(script.remark, "தொடர்ந்து எழுது");

    let (student, all) = (script.row.student, Action::ConfirmRest);
    let late = school.classroom.act(school.assignment, student, &before.version, all, marker());
    assert!(matches!(late.await, Err(Error::Stale)));
}

#[tokio::test]
async fn a_decision_stands_when_the_checker_no_longer_finds_anything() {
    let school = School::with(&[("Arun.txt", &[SPELLING, GRAMMAR])]).await;
    let before = school.rule("Arun", 0, Confirmed).await;
    let blind = Filter { disabled: Rule::ALL.into(), ..Filter::new(None) };
    let marker = Marker { filter: Some(blind), ..marker() };
    let after = school.classroom.script(school.assignment, before.row.student, marker);
    let after = after.await.unwrap();
    assert_eq!(verdicts(&after), [("மானவர்கள்", Some(Confirmed))]);
    assert_eq!(
        (&after.marks[0].fix, &after.marks[0].why),
        (&before.marks[0].fix, &before.marks[0].why)
    );
}

#[tokio::test]
async fn a_changed_fix_loses_the_checkers_explanation_until_it_is_undone() {
    let school = School::with(&[("Arun.txt", &[SPELLING])]).await;
    let mark = school.script("Arun").await.marks.remove(0);
    let ruling =
        Ruling { fix: Some("மாணவியர்".into()), ..Ruling::on(&mark, Confirmed) };
    let changed = school.act("Arun", Action::Rule(ruling)).await;
    assert_eq!(changed.marks[0].why, mark.topic.hint);
    let undone = school.act("Arun", Action::Undo(mark.start, mark.end)).await;
    assert_eq!((undone.marks[0].verdict, &undone.marks[0].why), (None, &mark.why));
}

#[tokio::test]
async fn a_class_has_its_own_rules_words_and_strictness() {
    let school = School::with(&[("Arun.txt", &[SPOKEN, SPELLING, SANDHI])]).await;
    let class = school.class;
    assert_eq!(school.table().await, ["Arun [2, 0, 1]"]);
    for (amendment, row) in [
        (Amendment::Rule { class, id: "spelling/spoken".into(), on: false }, "Arun [1, 0, 1]"),
        (Amendment::AddWord { class, word: "மானவர்கள்".into() }, "Arun [0, 0, 1]"),
        (Amendment::SandhiThreshold { class, stop: Some(100) }, "Arun [0, 0, 0]"),
    ] {
        school.library.amend(amendment).await.unwrap();
        assert_eq!(school.table().await, [row]);
    }
}

#[tokio::test]
async fn a_long_check_tells_its_progress_and_can_be_cancelled() {
    let long = vec![RIGHT; 4000];
    let school =
        School::with(&[("Arun.txt", &long), ("Banu.txt", &long), ("Uma.txt", &long)]).await;
    let told = Arc::new(Mutex::new(Vec::new()));
    let heard = Arc::clone(&told);
    let progress = Arc::new(move |done, total| {
        heard.lock().unwrap().push((done, total));
        done == 0
    });
    let report = school.classroom.report(school.assignment, Marker { progress, ..marker() });
    assert!(matches!(report.await, Err(Error::Cancelled)));
    assert_eq!(*told.lock().unwrap(), [(0, 3), (1, 3)]);
}
