use std::io::{Cursor, Read};

use semmai_documents::Edit;
use semmai_tamil::Span;
use zip::ZipArchive;

use crate::files::fixture;

/// The name of each entry of an archive, and its bytes as they are stored.
fn entries(bytes: &[u8]) -> Vec<(Vec<u8>, Vec<u8>)> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).unwrap();
    let indices = 0..archive.len();
    let entry = |index| {
        let (mut file, mut stored) = (archive.by_index_raw(index).unwrap(), Vec::new());
        file.read_to_end(&mut stored).unwrap();
        (file.name_raw().to_vec(), stored)
    };
    indices.map(entry).collect()
}

#[test]
fn every_part_without_an_edit_is_byte_for_byte_the_same() {
    let word = ["word/document.xml", "word/footnotes.xml", "word/header1.xml"];
    for (essay, edited) in [
        ("libreoffice.docx", &word[..]),
        ("libreoffice.odt", &["content.xml", "styles.xml"]),
        ("python-docx.docx", &word),
    ] {
        let document = fixture(essay);
        let edit = |(at, _)| Edit { span: Span::new(at, at), text: "க்".into() };
        let edits: Vec<Edit> = document.text().match_indices(" கொண்டு").map(edit).collect();
        let (old, new) = (entries(document.bytes()), entries(&document.edited(&edits).unwrap()));
        assert_eq!(new.len(), old.len());
        for ((name, old), (new_name, new)) in old.into_iter().zip(new) {
            assert_eq!(name, new_name);
            let name = String::from_utf8(name).unwrap();
            assert_eq!(old != new, edited.contains(&name.as_str()), "{essay}: {name}");
        }
    }
}

#[test]
fn a_file_with_no_edits_is_the_same_file() {
    let document = fixture("libreoffice.odt");
    assert!(document.edited(&[]).unwrap() == document.bytes());
}
