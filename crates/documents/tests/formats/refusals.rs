use std::io;
use std::path::Path;

use semmai_documents::{Document, Error, Format, Refusal};

use crate::files::{fixture, odt_file, word_file, zip};

fn refusal(bytes: impl Into<Vec<u8>>, name: &str) -> Refusal {
    match Document::from_bytes(bytes.into(), Path::new(name)) {
        Err(Error::Refused { reason, .. }) => reason,
        other => panic!("{name}: {:?}", other.map(|document| document.format())),
    }
}

#[test]
fn other_formats_are_known_whatever_they_are_called() {
    assert_eq!(refusal(b"\xD0\xCF\x11\xE0\xA1\xB1", "a.docx"), Refusal::OldWord);
    assert_eq!(refusal("%PDF-1.7", "a.txt"), Refusal::Pdf);
    assert_eq!(refusal(r"{\rtf1}", "a.doc"), Refusal::RichText);
    assert_eq!(refusal(zip(&[("photo.jpg", "")]), "a.docx"), Refusal::OtherKind);
    assert_eq!(refusal(word_file("<workbook/>", ""), "a.xlsx"), Refusal::OtherKind);
}

#[test]
fn a_wrong_extension_is_told_the_right_one() {
    for name in ["a.txt", "a.doc", "a.docx"] {
        assert_eq!(refusal(odt_file("", ""), name), Refusal::Misnamed(Format::Odt));
    }
    assert_eq!(refusal("அதை கொடு", "a.docx"), Refusal::Misnamed(Format::Text));
}

#[test]
fn a_file_cut_short_anywhere_is_damaged() {
    let whole = fixture("libreoffice.docx");
    for length in (0..8).chain((8..whole.bytes().len()).step_by(97)) {
        assert!(matches!(refusal(&whole.bytes()[..length], "a.docx"), Refusal::Damaged(_)));
    }
    assert!(matches!(refusal(odt_file("<p>&undefined;</p>", ""), "a.odt"), Refusal::Damaged(_)));
}

#[test]
fn a_small_file_that_would_fill_the_memory_is_refused() {
    assert_eq!(refusal(word_file(&" ".repeat(129 << 20), ""), "a.docx"), Refusal::Swollen);
    assert_eq!(refusal(odt_file("<p><s text:c='4000000000'/></p>", ""), "a.odt"), Refusal::Swollen);
    assert_eq!(refusal(odt_file(&"<span>".repeat(100_000), ""), "a.odt"), Refusal::TooDeep);
}

#[test]
fn bytes_that_are_not_text_are_refused_by_name() {
    let (latin_1, half_a_surrogate) = (b"caf\xe9", b"\xff\xfe\x3d\xd8");
    for bytes in [latin_1, half_a_surrogate] {
        let error = Document::from_bytes(bytes.into(), Path::new("essay.txt")).unwrap_err();
        assert!(error.to_string().starts_with("essay.txt is not UTF-8"));
    }
}

#[test]
fn an_endless_stream_is_refused_at_the_limit() {
    let error = Document::from_reader(io::repeat(b'a'), Path::new("-")).unwrap_err();
    assert!(matches!(error, Error::TooLarge(_)));
}

#[test]
fn a_missing_file_is_named() {
    let error = Document::read(Path::new("missing.txt")).unwrap_err();
    assert!(error.to_string().starts_with("cannot read missing.txt: "));
}
