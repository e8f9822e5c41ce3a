use semmai_documents::{Comment, Document};

use crate::files::{docx, entry, fixture, open, replace, word_body};

fn tracked(body: &str, old: &str, new: &str) -> String {
    let document = docx(body);
    word_body(&document.tracked(&replace(&document, old, new), "A&B").unwrap())
        .replace(r#" @author="A&amp;B""#, "")
}

fn comment(document: &Document, words: &str) -> [Comment; 1] {
    [Comment {
        span: replace(document, words, "")[0].span, text: "க் <மிகும்>".into()
    }]
}

#[test]
fn a_tracked_change_is_of_whole_words() {
    assert_eq!(
        tracked("<p><r>«அதை கொடு»</r></p>", "அதை", "அதைக்"),
        r#"<p><del @id="1"><r><delText xml:space="preserve">அதை</delText></r></del><ins @id="2"><r>«அதைக்»</r></ins><r>« கொடு»</r></p>"#
    );
}

#[test]
fn the_ends_of_paragraphs_are_tracked_too() {
    let (one, two) = ("<p><r>«அ »</r><r>«ஆ»</r></p>", "<p><r>«அ »</r></p><p><r>«ஆ»</r></p>");
    let marked =
        |name| two.replacen("<p>", &format!(r#"<p><pPr><rPr><{name} @id="1"/></rPr></pPr>"#), 1);
    assert_eq!(tracked(one, "அ ", "அ \n"), marked("ins"));
    assert_eq!(tracked(two, "\n", ""), marked("del"));
}

#[test]
fn another_writers_insertion_stays_hers() {
    assert_eq!(
        tracked(r#"<p><ins @id="1" @author="C"><r>«அ இ»</r></ins></p>"#, " ", " ஆ "),
        r#"<p><ins @id="1" @author="C"><r>«அ »</r></ins><ins @id="2"><r>«ஆ »</r></ins><ins @author="C" @id="3"><r>«இ»</r></ins></p>"#
    );
}

#[test]
fn revisions_are_the_same_in_both_formats() {
    for name in ["libreoffice.docx", "libreoffice.odt"] {
        assert_eq!(fixture(name).revisions(), [("இது பழைய வீடு.".into(), "இது புதிய வீடு.".into())]);
    }
}

#[test]
fn a_comment_is_anchored_around_its_words() {
    let document = docx("<p><r><rPr><b/></rPr>«அதை கொடு»</r></p>");
    let written = document.commented(&comment(&document, "அதை"), "A").unwrap();
    assert_eq!(
        word_body(&written),
        r#"<p><commentRangeStart @id="1"/><r><rPr><b/></rPr>«அதை»</r><commentRangeEnd @id="1"/><r><commentReference @id="1"/></r><r><rPr><b/></rPr>« கொடு»</r></p>"#
    );
    assert!(entry(&written, "word/comments.xml").contains("க் &lt;மிகும்&gt;"));
}

#[test]
fn earlier_comments_are_kept_and_one_on_a_header_quotes_it() {
    let document = fixture("libreoffice.docx");
    let written = document.commented(&comment(&document, "மேலே"), "A").unwrap();
    let comments = entry(&written, "word/comments.xml");
    assert!(comments.contains("சரிபார்") && comments.contains("“மேலே”"));
    assert_eq!(open(written).text(), document.text());
}

#[test]
fn a_text_file_becomes_a_word_file_with_its_comments_in_place() {
    let document = Document::new("ஒன்று\r\n\0இரண்டு\r\nஅதை கொடு");
    let written = document.commented(&comment(&document, "அதை"), "A").unwrap();
    assert!(word_body(&written).contains("«அதை»</r><commentRangeEnd"));
    assert_eq!(open(written).text(), "ஒன்று\nஇரண்டு\nஅதை கொடு");
}
