use std::fs::{self, File};
use std::io;
use std::path::Path;

use semmai_classroom::{Action, CopyFormat, Error, Handout};
use semmai_documents::Document;
use semmai_library::classes::Verdict::{Comment, Confirmed, Dismissed};

use crate::school::{GRAMMAR, RIGHT, SANDHI, SPELLING, School};

const PAGES: Handout = Handout { format: CopyFormat::Html, is_hints_only: false };

fn read(path: impl AsRef<Path>) -> String {
    fs::read_to_string(path).unwrap()
}

fn comments(docx: impl AsRef<Path>) -> String {
    let mut zip = zip::ZipArchive::new(File::open(docx).unwrap()).unwrap();
    zip.by_name("word/comments.xml")
        .map(|part| io::read_to_string(part).unwrap())
        .unwrap_or_default()
}

/// A page without its font and styles.
fn body(page: &str) -> &str {
    page.split_once("<body>").unwrap().1
}

#[tokio::test]
async fn the_table_the_charts_the_csv_and_the_copies_count_what_was_planted() {
    let arun = [SPELLING, SANDHI, SANDHI, SANDHI, RIGHT];
    let school = School::with(&[("Arun.txt", &arun)]).await;
    school
        .write("Uma.docx", Document::new([GRAMMAR, SANDHI].join("\n")).commented(&[], "").unwrap());
    school.catch_up().await;
    school.rule("Arun", 1, Dismissed).await;
    school.add("Arun", "சென்றேன்", Confirmed, Some("செல்வேன்"), "").await;
    assert_eq!(school.table().await, ["Arun [1, 1, 2]", "Uma [0, 1, 1]"]);

    let (papers, out) = (school.papers().await, school.path("out"));
    let report = papers.report();
    let rules: Vec<_> =
        report.rules.iter().map(|it| (it.topic.id, it.count, it.students)).collect();
    let rare = ["grammar", "grammar/gender", "spelling/sound-alike"].map(|rule| (rule, 1, 1));
    assert_eq!(rules, [&[("sandhi/accusative", 3, 2)], &rare[..]].concat());
    assert_eq!(report.words.iter().map(|word| word.count).collect::<Vec<_>>(), [3, 1, 1, 1]);
    assert_eq!(report.words[0].examples[0].after, " கொண்டு வா.");

    papers.hand_back(&out, Handout::default()).unwrap();
    assert_eq!(
        read(out.join("report.csv")).lines().skip(1).collect::<Vec<_>>(),
        [
            r#""Arun","Arun.txt",15,1,1,2,4,6.7,6.7,13.3,26.7,3,"""#,
            r#""Uma","Uma.docx",6,0,1,1,2,0.0,16.7,16.7,33.3,2,"""#
        ]
    );
    assert!(read(out.join("report.html")).contains("<b>28.6</b> <small>(6)</small>"));
    let count = |name| comments(out.join("marked").join(name)).matches("<w:comment ").count();
    assert_eq!(["Arun.docx", "Uma.docx"].map(count), [4, 2]);

    papers.hand_back(&out, PAGES).unwrap();
    let page = read(out.join("marked/Arun.html"));
    let underlined = |kind| page.matches(&format!("<u class=\"{kind}\">")).count();
    assert_eq!(["spelling", "grammar", "sandhi"].map(underlined), [1, 1, 2]);
    assert!(!body(&page).contains("Uma") && !page.contains("வந்தான்"));
}

#[tokio::test]
async fn hints_give_no_fix_away_but_keep_the_teachers_words() {
    let school = School::with(&[("Arun.txt", &[SPELLING, GRAMMAR, SANDHI, RIGHT])]).await;
    school.add("Arun", "நான்", Comment, None, "நன்று").await;
    for is_hints_only in [false, true] {
        let out = school.path("out");
        let papers = school.papers().await;
        papers.hand_back(&out, Handout { is_hints_only, ..PAGES }).unwrap();
        let page = read(out.join("marked/Arun.html"));
        papers.hand_back(&out, Handout { is_hints_only, ..Handout::default() }).unwrap();
        for copy in [page, comments(out.join("marked/Arun.docx"))] {
            let fixes = ["மாணவர்கள்", "வந்தாள்", "அதைக்"].map(|fix| copy.contains(fix));
            assert_eq!(fixes, [!is_hints_only; 3]);
            assert!(copy.contains("நன்று"));
        }
    }
}

#[tokio::test]
async fn what_looks_like_code_stays_text() {
    let school = School::with(&[]).await;
    let essay = format!("=cmd() <script>x</script> ../ {SANDHI} {RIGHT} {RIGHT}");
    for name in ["=cmd()", "<script>", "../../escape"] {
        school.classroom.paste(school.assignment, None, name, &essay).await.unwrap();
    }
    school.add("<script>", "நான்", Confirmed, Some("<script>"), "<script>").await;
    school.act("<script>", Action::Remark("</p><script>".into())).await;
    let (papers, out) = (school.papers().await, school.path("out"));
    papers.hand_back(&out, PAGES).unwrap();

    let copies = ["marked/=cmd().html", "marked/_script_.html", "marked/_.._escape.html"];
    for page in copies.into_iter().chain(["report.html", "marked.html"]) {
        let page = read(out.join(page));
        assert!(page.contains("&lt;script&gt;") && !page.contains("<script"));
    }
    assert!(read(out.join("report.csv")).contains("\r\n\"'=cmd()\","));
    papers.hand_back(&out, Handout::default()).unwrap();
    assert!(comments(out.join("marked/_script_.docx")).contains("&lt;script"));
}

#[tokio::test]
async fn a_worksheet_has_confirmed_mistakes_one_to_a_sentence_and_no_names() {
    let (two, named) = ("மானவர்கள் அதை கொண்டு வந்தார்கள்.", "மீனா பந்தை கொடுத்தாள்.");
    let school = School::with(&[("Arun.txt", &[two, named]), ("Meena.txt", &[GRAMMAR])]).await;
    assert!(matches!(school.papers().await.worksheet(), Err(Error::NothingToPractise)));
    assert_eq!(school.act("Arun", Action::ConfirmRest).await.marks.len(), 3);

    let sheet = String::from_utf8(school.papers().await.worksheet().unwrap()).unwrap();
    let (questions, key) = body(&sheet).split_once("Answer key").unwrap();
    assert!(questions.contains("மாணவர்கள் அதை கொண்டு வந்தார்கள்."), "{questions}");
    assert!(key.contains("மாணவர்கள் <b>அதைக்</b> கொண்டு"));
    assert_eq!(questions.matches("<li>").count(), 1);
    assert!(["Arun", "Meena", "மீனா", "7A"].iter().all(|name| !body(&sheet).contains(name)));
}
