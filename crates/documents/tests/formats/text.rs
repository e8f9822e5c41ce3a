use std::path::Path;

use semmai_documents::Document;

use crate::files::{replace, skipped};

#[test]
fn an_editable_text_gets_its_mark_and_line_ends_back() {
    let document =
        Document::from_bytes("\u{FEFF}அ\r\nஇ\r\n".into(), Path::new("a.txt")).unwrap().editable();
    assert_eq!(document.text(), "அ\nஇ\n");
    let written = document.edited(&replace(&document, "இ", "ஆ\nஇ")).unwrap();
    assert_eq!(written, "\u{FEFF}அ\r\nஆ\r\nஇ\r\n".as_bytes());
}

#[test]
fn only_a_markdown_file_has_markup() {
    let read = |name| Document::from_bytes("அ\r\n`ஆ`".into(), Path::new(name)).unwrap();
    assert_eq!(skipped(&read("a.md").editable()), ["`ஆ`"]);
    assert_eq!(skipped(&read("a.txt")), [""; 0]);
}
