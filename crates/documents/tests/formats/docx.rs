use semmai_documents::{Error, Refusal};

use crate::files::{
    docx, entry, fixture, open, parts, replace, skipped, styled_docx, word_body, word_file,
};

pub const PAGE_NUMBER: &str = r#"<r><fldChar @fldCharType="begin"/></r><r><instrText>PAGE</instrText></r><r><fldChar @fldCharType="separate"/></r><r>«3»</r><r><fldChar @fldCharType="end"/></r>"#;

fn edited(body: &str, old: &str, new: &str) -> String {
    let document = docx(body);
    word_body(&document.edited(&replace(&document, old, new)).unwrap())
}

#[test]
fn the_body_comes_first_and_then_boxes_notes_and_margins() {
    for name in ["libreoffice.docx", "libreoffice.odt"] {
        let mut places: Vec<_> = fixture(name).parts().iter().map(|part| part.place).collect();
        places.dedup();
        assert_eq!(format!("{places:?}"), "[Body, Cell, Body, TextBox, Footnote, Header, Footer]");
    }
}

#[test]
fn instructions_and_deleted_text_are_not_text() {
    let document = docx(&format!(
        "<p><r>«அ»<tab/><br/><drawing/></r><del><r><delText>ஆ</delText></r></del>\
        <moveFrom><r>«இ»</r></moveFrom><ins><r>«ஈ &amp; »</r></ins>{PAGE_NUMBER}</p>\
        <p><pPr><rPr><del/></rPr></pPr><r><t> உ </t></r></p><p><r>«ஊ»</r></p>"
    ));
    assert_eq!(document.text(), "அ\t\nஈ & 3\nஉஊ");
}

#[test]
fn text_is_skipped_by_its_own_mark_or_by_its_style() {
    let styles = r#"<style @styleId="Base"><rPr><noProof/></rPr></style><style @styleId="Verse"><basedOn @val="Base"/></style>"#;
    let body = r#"<p><r>«அ»</r><r><rPr><noProof/></rPr>«ஆ»</r></p>
        <p><pPr><pStyle @val="Verse"/></pPr><r>«இ»</r><r><rPr><noProof @val="0"/></rPr>«ஈ»</r></p>"#;
    assert_eq!(skipped(&styled_docx(body, styles)), ["ஆ", "இ"]);
}

#[test]
fn a_word_split_across_runs_keeps_its_formatting() {
    assert_eq!(
        edited("<p><r><rPr><b/></rPr>«பல்»</r><r>«ளிகள»</r></p>", "பல்ளிகள", "பள்ளிகள்"),
        "<p><r><rPr><b/></rPr>«பள்»</r><r>«ளிகள்»</r></p>"
    );
}

#[test]
fn a_changed_letter_is_never_left_in_two_runs() {
    assert_eq!(
        edited("<p><r><rPr><b/></rPr>«கல»</r><r>«ி வா»</r></p>", "கலி", "களி"),
        "<p><r><rPr><b/></rPr>«களி»</r><r>« வா»</r></p>"
    );
}

#[test]
fn a_note_stays_at_the_end_of_its_word() {
    let (body, note) =
        ("<p><r>«அதை»</r><r><footnoteReference/></r></p>", "<r><footnoteReference/></r>");
    assert_eq!(edited(body, "அதை", "அதைக்"), format!("<p><r>«அதைக்»</r>{note}</p>"));
    assert_eq!(
        edited(body, "அதை", "அதை\nவா"),
        format!("<p><r>«அதை»</r>{note}</p><p><r>«வா»</r></p>")
    );
    assert_eq!(edited(body, "அதை", ""), format!("<p>{note}</p>"));
}

#[test]
fn what_is_typed_beside_a_field_or_a_link_stays_out_of_it() {
    let field = format!("<p>{PAGE_NUMBER}</p>");
    assert_eq!(edited(&field, "3", "பக். 3"), field.replace("<p>", "<p><r>«பக். »</r>"));
    assert_eq!(edited(&field, "3", "3ஆம்"), field.replace("</p>", "<r>«ஆம்»</r></p>"));
    let link = "<p><hyperlink><r>«அதை»</r></hyperlink></p>";
    assert_eq!(edited(link, "அதை", "அதைக்"), link.replace("அதை", "அதைக்"));
    assert_eq!(edited(link, "அதை", "அதை வா"), link.replace("</p>", "<r>« வா»</r></p>"));
}

#[test]
fn the_end_of_a_section_stays_with_the_last_of_its_paragraphs() {
    assert_eq!(
        edited("<p><pPr><jc/><sectPr/></pPr><r>«அஆ»</r></p><p/>", "அஆ", "அ\nஆ"),
        "<p><pPr><jc/></pPr><r>«அ»</r></p><p><pPr><jc/><sectPr/></pPr><r>«ஆ»</r></p><p/>"
    );
}

#[test]
fn joined_paragraphs_look_like_the_first_with_words_left() {
    let body = "<p><pPr><jc/></pPr><r>«அ»</r></p><bookmarkEnd/><p><r>«ஆ»</r></p>";
    assert_eq!(edited(body, "\n", ""), "<p><pPr><jc/></pPr><r>«அ»</r><bookmarkEnd/><r>«ஆ»</r></p>");
    assert_eq!(edited(body, "அ\n", ""), "<p><bookmarkEnd/><r>«ஆ»</r></p>");
}

#[test]
fn a_paragraph_typed_after_a_heading_is_no_heading() {
    let styles =
        r#"<style @styleId="Title"><next @val="Normal"/></style><style @styleId="Normal"/>"#;
    let heading = r#"<p><pPr><pStyle @val="Title"/></pPr><r>«அ»</r></p>"#;
    let document = styled_docx(&format!("{heading}<p><r>«இ»</r></p>"), styles);
    assert_eq!(
        word_body(&document.edited(&replace(&document, "அ", "அ\nஆ")).unwrap()),
        format!("{heading}<p><r>«ஆ»</r></p><p><r>«இ»</r></p>")
    );
}

#[test]
fn both_copies_of_a_text_box_change_and_one_is_read() {
    let shape = "<txbxContent><p><r>«அதை»</r></p></txbxContent>";
    let body = format!(
        "<p><r><mc:AlternateContent><mc:Choice>{shape}</mc:Choice><mc:Fallback>{shape}</mc:Fallback></mc:AlternateContent></r></p>"
    );
    assert_eq!(parts(&docx(&body)), ["Body: ", "TextBox: அதை"]);
    assert_eq!(edited(&body, "அதை", "அதைக்"), body.replace("அதை", "அதைக்"));
}

#[test]
fn an_edited_content_control_is_not_refilled_from_its_data() {
    let body = "<p><sdt><sdtPr><alias/><dataBinding/></sdtPr><sdtContent><r>«அ»</r></sdtContent></sdt></p>";
    assert_eq!(edited(body, "அ", "ஆ"), body.replace("<dataBinding/>", "").replace('அ', "ஆ"));
}

#[test]
fn an_empty_document_can_be_typed_into() {
    assert!(
        edited("<sectPr/>", "", " அ\t<\u{7}").ends_with("<r>« அ»<tab/>«&lt;»</r></p><sectPr/>")
    );
}

#[test]
fn a_strict_file_with_its_own_prefix_is_edited_in_its_own_namespace() {
    let strict = "http://purl.oclc.org/ooxml/wordprocessingml/main";
    let xml = format!(
        "\u{FEFF}<document xmlns='{strict}'><body><p><r><t>அ</t></r></p></body></document>"
    );
    let document = open(word_file(&xml, ""));
    let written = document.tracked(&replace(&document, "அ", "ஆ"), "A").unwrap();
    assert!(entry(&written, "word/document.xml").contains(&format!("xmlns:w=\"{strict}\"")));
    assert_eq!(open(written).revisions(), [("அ".into(), "ஆ".into())]);
}

#[test]
fn two_cells_cannot_be_joined() {
    let document = docx("<tbl><tr><tc><p><r>«அ»</r></p></tc><tc><p><r>«ஆ»</r></p></tc></tr></tbl>");
    let error = document.edited(&replace(&document, "\n", " ")).unwrap_err();
    assert!(matches!(error, Error::Refused { reason: Refusal::BadEdit, .. }));
}
