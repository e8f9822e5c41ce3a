use std::path::Path;

use semmai_documents::{Document, OldFont};

use crate::files::{docx, entry, fixture, open, styled_docx, word_body};

#[test]
fn runs_in_an_old_font_are_converted_and_english_runs_are_not() {
    for name in ["bamini.docx", "bamini.odt"] {
        let document = fixture(name);
        assert_eq!(document.old_font(), Some(OldFont::Bamini));
        let converted = open(document.converted(OldFont::Bamini).unwrap());
        assert_eq!(converted.text(), "தமிழ் மொழி\nஅதை கொண்டு வா, Bring it; அவர் வந்தார்.");
        assert_eq!(converted.old_font(), None);
    }
}

#[test]
fn a_converted_run_is_as_bold_and_as_large_as_before() {
    let styles = r#"<docDefaults><rPrDefault><rPr><rFonts @ascii="Bamini"/><sz @val="28"/></rPr></rPrDefault></docDefaults>"#;
    let document = styled_docx("<p><r><rPr><b/><u/></rPr>«th»</r></p>", styles);
    assert_eq!(
        word_body(&document.converted(OldFont::Bamini).unwrap()),
        r#"<p><r><rPr><rFonts @ascii="Nirmala UI" @hAnsi="Nirmala UI" @cs="Nirmala UI"/><b/><bCs @val="1"/><szCs @val="28"/><u/><cs/><lang @bidi="ta-IN"/></rPr>«வா»</r></p>"#
    );
    let content = entry(&fixture("bamini.odt").converted(OldFont::Bamini).unwrap(), "content.xml");
    assert!(content.contains(r#"style:country-complex="IN" style:font-weight-complex="bold""#));
}

#[test]
fn a_font_with_an_unknown_name_is_told_by_its_text() {
    let document = docx(
        r#"<p><r><rPr><rFonts @ascii="Other"/></rPr>«ehd; gs;spf;Fr; nrd;Nwd;.»</r><r>« I went.»</r></p>"#,
    );
    assert_eq!(
        open(document.converted(OldFont::Bamini).unwrap()).text(),
        "நான் பள்ளிக்குச் சென்றேன். I went."
    );
}

#[test]
fn an_eight_bit_file_opens_if_its_font_is_evident_or_it_is_to_be_converted() {
    let (word, name) = (b"\xBE\xC1\xA2\xFA\r\n", Path::new("old.txt"));
    let sentence = b"\xBF\xA1\xFD \xC0\xFB\xC7\xA2\xEC\xCC\xEE \xA6\xBA\xFD\xA7\xC8\xFD";
    assert_eq!(
        Document::from_bytes(sentence.into(), name).unwrap().old_font(),
        Some(OldFont::Tscii)
    );
    assert!(Document::from_bytes(word.into(), name).is_err());
    let document = Document::from_old_bytes(word.into(), name).unwrap().editable();
    assert_eq!(document.converted(OldFont::Tscii).unwrap(), "தமிழ்\r\n".as_bytes());
}

#[test]
fn a_line_that_is_unicode_already_is_left_alone() {
    let converted = Document::new("jkpo;\nவா, போ").converted(OldFont::Bamini).unwrap();
    assert_eq!(converted, "தமிழ்\nவா, போ".as_bytes());
}
