use std::fs;
use std::sync::mpsc;
use std::time::Duration;

use semmai_classroom::watch;
use semmai_library::classes::Amendment;

use crate::school::{GRAMMAR, RIGHT, SANDHI, SPELLING, School, marker};

#[tokio::test]
async fn an_essay_that_cannot_be_checked_has_a_reason_and_no_count() {
    let bamini =
        "ehd; gs;spf;Fr; nrd;Nwd;. vq;fs; Chpy; xU gioa E}yfk; ,Uf;fpwJ. mJ kpfTk; nghpaJ.";
    let school = School::with(&[
        ("Arun.txt", &[]),
        ("Banu.docx", &["PK\u{3}\u{4} cut short"]),
        ("Chitra.txt", &["My village is small."]),
        ("Deepa.txt", &[bamini]),
        ("Ezhil.jpg", &["a photo"]),
        ("Farid.pdf", &["%PDF-1.7"]),
        ("Gita.txt", &[RIGHT]),
        ("Gita.pdf", &["%PDF-1.7"]),
        ("Hari.txt", &[SANDHI]),
        ("question.txt", &[SANDHI]),
        ("~$Gita.docx", &["a lock"]),
        (".~lock.Gita.odt#", &["a lock"]),
        ("Thumbs.db", &[]),
    ])
    .await;
    let expected = [
        "Arun: Empty",
        "Banu: The file is damaged",
        "Chitra: Little or none of it is in Tamil",
        "Deepa: It is in an old Tamil font",
        "Ezhil: It is a picture",
        "Farid: This kind of file is not read",
        "Gita [0, 0, 0]",
        "Hari: It holds only the question",
    ];
    let table = school.table().await;
    assert_eq!(table.len(), expected.len(), "{table:?}");
    for (row, start) in table.iter().zip(expected) {
        assert!(row.starts_with(start), "{row}");
    }
    assert_eq!(school.papers().await.report().table.total.unwrap().words, 3);
}

#[tokio::test]
async fn two_students_with_one_name_stay_apart_until_the_teacher_joins_them() {
    let mut school = School::with(&[("Kavya.md", &[SANDHI]), ("Kavya.txt", &[GRAMMAR])]).await;
    assert_eq!(school.table().await, ["Kavya [0, 0, 1]", "Kavya (2) [0, 1, 0]"]);
    let second = school.rows().await[1].student;

    school.assign(&[("kavya.txt", &[RIGHT])]).await;
    assert_eq!(school.table().await, ["kavya (3) [0, 0, 0]"]);
    let essay = school.rows().await[0].essay;
    school.library.reassign(school.class, essay, Some(second), "").await.unwrap();
    let table = school.papers().await.report().table;
    assert_eq!((&*table.rows[0].label, table.absent), ("Kavya (2)", vec!["Kavya".into()]));
}

#[tokio::test]
async fn a_student_is_followed_across_assignments_under_a_corrected_name() {
    let mut school = School::with(&[("arun_essay.txt", &[SANDHI, SPELLING])]).await;
    let student = school.rows().await[0].student;
    school.library.amend(Amendment::StudentName { student, name: "அருண்".into() }).await.unwrap();
    school.assign(&[("Arun/கட்டுரை.txt", &[SANDHI, RIGHT])]).await;

    let history = school.classroom.history(school.assignment, marker()).await.unwrap();
    let rows = history.iter().flat_map(|table| &table.rows);
    let rates: Vec<_> =
        rows.map(|it| (&*it.label, &*it.tally.as_ref().unwrap().errors.rate)).collect();
    assert_eq!(rates, [("அருண்", "33.3"), ("அருண்", "16.7")]);
}

#[tokio::test]
async fn late_renamed_and_resubmitted_essays_find_their_students() {
    let school =
        School::with(&[("Arun.txt", &[SANDHI]), ("Banu/essay.txt", &[SANDHI, RIGHT])]).await;
    assert!(!school.catch_up().await);
    let (sender, changes) = mpsc::channel();
    let _watch = watch(&school.folder(), move || _ = sender.send(())).unwrap();

    fs::rename(school.folder().join("Arun.txt"), school.folder().join("7 A K.txt")).unwrap();
    school.write("Banu/final.txt", RIGHT);
    school.write("Chitra.txt", GRAMMAR);
    changes.recv_timeout(Duration::from_mins(1)).unwrap();
    assert!(school.catch_up().await);
    assert_eq!(school.table().await, ["Arun [0, 0, 1]", "Banu [0, 0, 0]", "Chitra [0, 1, 0]"]);
    assert_eq!(school.rows().await[1].earlier, ["essay.txt"]);
}

#[tokio::test]
async fn a_form_can_be_brought_in_again_as_it_grows() {
    let school = School::with(&[]).await;
    let mut form = format!(
        "Timestamp,Email Address,Name,Write\r\n\
         1,a@example.org,Kavya,{SANDHI}\r\n2,b@example.org,Kavya,{SANDHI}\r\n3,c@example.org,Ravi,\r\n"
    );
    for (name, more) in [("form.csv", ""), ("form (1).csv", "4,b@example.org,Kavya,")] {
        form.extend([more, if more.is_empty() { "" } else { GRAMMAR }]);
        fs::write(school.path(name), &form).unwrap();
        school.classroom.bring_in(school.assignment, &school.path(name)).await.unwrap();
    }
    school.classroom.paste(school.assignment, None, " Uma\n", SPELLING).await.unwrap();
    let empty = "Ravi: Empty: there is no typed text in it.";
    let expected = ["Kavya [0, 0, 1]", "Kavya (2) [0, 1, 0]", empty, "Uma [1, 0, 0]"];
    assert_eq!(school.table().await, expected);
}
