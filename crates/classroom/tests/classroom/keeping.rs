use std::fs;

use semmai_classroom::{Action, Error};
use semmai_library::classes::{Amendment, Deletion, Verdict};

use crate::school::{GRAMMAR, RIGHT, SANDHI, SPELLING, School};

/// Which of `words` are anywhere in the library's files.
fn left<'a>(school: &School, words: &[&'a str]) -> Vec<&'a str> {
    let files = fs::read_dir(school.path("home")).unwrap().flatten();
    let bytes: Vec<_> = files.flat_map(|file| fs::read(file.path()).unwrap()).collect();
    let text = String::from_utf8_lossy(&bytes);
    words.iter().copied().filter(|word| text.contains(word)).collect()
}

#[tokio::test]
async fn deleting_leaves_no_text_in_the_files_and_the_folder_does_not_bring_it_back() {
    let school =
        School::with(&[("Arunachalam.txt", &[SPELLING; 200]), ("Banumathi.txt", &[SANDHI])]).await;
    school.act("Arunachalam", Action::ConfirmRest).await;
    school.write("Arunachalam.txt", GRAMMAR);
    school.catch_up().await;
    let words = ["Arunachalam", "மானவர்கள்", "வந்தான்", "Banumathi", "கொண்டு"];
    assert_eq!(left(&school, &words), words);

    school.library.delete(Deletion::Student(school.rows().await[0].student)).await.unwrap();
    assert!(!school.catch_up().await);
    assert_eq!(left(&school, &words), ["Banumathi", "கொண்டு"]);
    school.library.delete(Deletion::Class(school.class)).await.unwrap();
    assert_eq!(left(&school, &words), [""; 0]);
    assert_eq!(fs::read_to_string(school.folder().join("Banumathi.txt")).unwrap(), SANDHI);
}

#[tokio::test]
async fn an_exported_class_is_the_same_on_another_computer() {
    let here =
        School::with(&[("Arun.txt", &[SPELLING, SANDHI, GRAMMAR]), ("Uma.md", &[RIGHT])]).await;
    here.rule("Arun", 1, Verdict::Dismissed).await;
    let word = Amendment::AddWord { class: here.class, word: "மானவர்கள்".into() };
    here.library.amend(word).await.unwrap();
    let file = here.path("7A.semmai-class");
    here.classroom.export(here.class, &file).await.unwrap();

    let mut there = School::with(&[("Ravi.txt", &[RIGHT])]).await;
    there.classroom.import(&file).await.unwrap();
    let assignment = there.library.classes().await.unwrap().remove(1).assignments.remove(0);
    assert_eq!(assignment.folder, None);
    there.assignment = assignment.id;
    // The same essays in a folder of that computer are known for what they are.
    there.classroom.bring_in(there.assignment, &here.folder()).await.unwrap();
    assert_eq!(there.table().await, ["Arun [0, 1, 0]", "Uma [0, 0, 0]"]);

    fs::write(&file, &fs::read(&file).unwrap()[..200]).unwrap();
    assert!(matches!(there.classroom.import(&file).await, Err(Error::NotAClass(_))));
    assert_eq!(there.library.classes().await.unwrap().len(), 2);
}
