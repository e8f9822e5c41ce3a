use crate::files::{odt, odt_body, odt_file, open, parts, replace, skipped};

fn edited(body: &str, old: &str, new: &str) -> String {
    let document = odt(body);
    odt_body(&document.edited(&replace(&document, old, new)).unwrap())
}

#[test]
fn white_space_is_read_as_the_format_defines_it() {
    let document = odt("<p>\n அ \n <span> ஆ</span><s text:c='2'/>இ<tab/><line-break/> ஈ</p>");
    assert_eq!(document.text(), "அ ஆ  இ\t\n ஈ");
}

#[test]
fn spaces_that_would_be_lost_are_written_as_elements() {
    assert_eq!(edited("<p>அ ஆ இ</p>", "அ ஆ", " ஈ "), "<p><text:s/>ஈ <text:s/>இ</p>");
}

#[test]
fn a_note_is_read_after_the_body_and_a_comment_not_at_all() {
    let body = "<p>அ<note><note-citation>1</note-citation><note-body><p>இ</p></note-body></note>\
        <office:annotation><p>ஈ</p></office:annotation> ஆ</p>";
    assert_eq!(parts(&odt(body)), ["Body: அ ஆ", "Footnote: இ"]);
    assert_eq!(edited(body, "ஆ\nஇ", "உ\nஊ"), body.replace('ஆ', "உ").replace('இ', "ஊ"));
}

#[test]
fn a_span_goes_on_in_a_new_paragraph() {
    assert_eq!(
        edited("<p xml:id='a'><span>அஆ</span></p>", "அ", "அ\n"),
        "<p xml:id='a'><span>அ</span></p><p><span>ஆ</span></p>"
    );
}

#[test]
fn a_list_gains_and_loses_whole_items() {
    let (one, two) = ("<list-item><p>அ</p></list-item>", "<list-item><p>ஆ</p></list-item>");
    let (short, long) = (format!("<list>{one}</list>"), format!("<list>{one}{two}</list>"));
    assert_eq!(edited(&short, "அ", "அ\nஆ"), long);
    assert_eq!(edited(&long, "\nஆ", ""), short);
}

#[test]
fn what_is_typed_after_a_field_stays_out_of_it() {
    let body = "<p><page-number>3</page-number></p>";
    assert_eq!(edited(body, "3", "3ஆம்"), body.replace("</p>", "ஆம்</p>"));
}

#[test]
fn text_with_no_language_is_skipped_unless_tamil_was_only_never_set_up() {
    let style = |name, western| {
        format!(
            "<style:style style:name='{name}' style:family='text'>\
            <style:text-properties fo:language='{western}' style:language-complex='zxx'/></style:style>"
        )
    };
    let body =
        "<p><span text:style-name='None'>அ</span><span text:style-name='English'>ஆ</span></p>";
    let document = open(odt_file(body, &(style("None", "zxx") + &style("English", "en"))));
    assert_eq!(skipped(&document), ["அ"]);
}
