//! Any typing, in documents that hold everything which could get in its way.

use std::collections::HashSet;
use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use semmai_documents::{Comment, Document, Edit, Format, OldFont, apply};
use semmai_tamil::Span;

use crate::docx::PAGE_NUMBER;
use crate::files::{docx, entry, fixture, odt, open, word_file, zip};

/// What no edit may lose or repeat.
const SURVIVORS: [&str; 12] = [
    "<w:bookmarkStart",
    "<w:bookmarkEnd",
    "<w:commentRangeStart",
    "<w:drawing",
    "<w:fldChar",
    "<w:footnoteReference",
    "<w:sectPr",
    "<draw:frame",
    "<office:annotation",
    "<text:change",
    "<text:note ",
    "<bookmark",
];

static DOCUMENTS: LazyLock<Vec<Document>> = LazyLock::new(|| {
    let word = format!(
        r#"<p/><p><bookmarkStart @id="1"/><r><rPr><b/><rPrChange @id="7" @author="C"/></rPr>«அதை க»</r><r>«ொண்டு »<tab/><drawing/>«வா»<br/></r></p>
        <bookmarkEnd @id="1"/><p><hyperlink><r>«இணைப்பு»</r></hyperlink>{PAGE_NUMBER}<fldSimple><r>«நாள்»</r></fldSimple></p>
        <p><pPr><rPr><del @id="2" @author="C"/></rPr></pPr><sdt><sdtPr/><sdtContent><r>«பெயர்»</r></sdtContent></sdt></p>
        <p><pPr><rPr><ins @id="3" @author="C"/></rPr></pPr><ins @id="4" @author="C"><r>«புதிய »</r><del @id="5" @author="D"><r><delText>மிக</delText></r></del></ins></p>
        <p><r><fldChar @fldCharType="begin"/><instrText>IF</instrText>«மறை»</r></p><p><r><fldChar @fldCharType="separate"/>«ஆம்»</r></p>
        <p><pPr><sectPr/></pPr><r><fldChar @fldCharType="end"/></r></p><tbl><tr><tc><p/></tc><tc><p><r>«அ»</r></p><p/></tc></tr></tbl><p/>"#
    );
    let open_document = "<h> அதை <span> க</span><bookmark/>ொண்டு <s text:c='3'/><a>வா<tab/></a> </h><p/>\
        <list><list-item><p><date>இன்று</date></p><list><list-item><p>அ<line-break/></p><p>ஆ</p></list-item></list></list-item>\
        <list-item><p>இ &amp; <![CDATA[ஈ]]></p></list-item></list><soft-page-break/><p>உ</p><section><p/></section>";
    let mut documents = vec![docx(&word), docx(""), odt(open_document), odt("")];
    documents.extend(["libreoffice.docx", "libreoffice.odt", "python-docx.docx"].map(fixture));
    documents
});

fn main_file(document: &Document) -> String {
    let is_word = document.format() == Format::Docx;
    entry(document.bytes(), if is_word { "word/document.xml" } else { "content.xml" })
}

/// Edits within the parts of `document`: short ones, long ones, and some of a whole part.
fn edits(document: &Document, typing: &[(Index, usize, String)]) -> Vec<Edit> {
    let text = document.text();
    let start = |at: &Index| text.floor_char_boundary(at.index(text.len() + 1));
    let mut typing: Vec<_> =
        typing.iter().map(|(at, reach, new)| (start(at), *reach, new)).collect();
    typing.sort();
    let mut edits: Vec<Edit> = Vec::new();
    for (start, reach, new) in typing {
        let part = document.parts().iter().find(|part| start <= part.span.end).unwrap().span;
        let end = text.ceil_char_boundary(start + reach.pow(3)).min(part.end);
        let span = if reach == 6 { part } else { Span::new(start, end) };
        if edits.last().is_none_or(|last| last.span.end <= span.start) {
            edits.push(Edit { span, text: new.clone() });
        }
    }
    edits
}

/// The text with every tracked change rejected, by the rule that Word follows.
fn rejected(document: &Document) -> String {
    let mut xml = main_file(document);
    while let Some(start) = xml.rfind("<w:ins ") {
        let tag_end = start + xml[start..].find('>').unwrap();
        if xml[..tag_end].ends_with('/') {
            xml.replace_range(start..=tag_end, "<w:moveFrom/>");
        } else {
            xml.replace_range(start..start + xml[start..].find("</w:ins>").unwrap() + 8, "");
        }
    }
    let xml = xml.replace("<w:del ", "<w:dir ").replace("</w:del>", "</w:dir>");
    open(word_file(&xml, "")).text().into()
}

fn assert_sound(before: &Document, after: &Document) {
    let (old, new) = (main_file(before), main_file(after));
    for mark in SURVIVORS {
        assert_eq!(new.matches(mark).count(), old.matches(mark).count(), "{mark}");
    }
    assert_eq!(after.parts().len(), before.parts().len());
    let shown =
        new.split("<mc:Fallback>").map(|rest| rest.rsplit("</mc:Fallback>").next().unwrap());
    let changes = shown.flat_map(|xml| xml.split('<')).filter(|tag| tag.contains("w:author"));
    let mut numbers = HashSet::new();
    for number in changes.map(|tag| tag.split("w:id=").nth(1).unwrap().split('"').nth(1)) {
        assert!(numbers.insert(number), "two changes are numbered {number:?}");
    }
}

fn typing() -> impl Strategy<Value = Vec<(Index, usize, String)>> {
    let text = "(அதை|க்|ி|வா| | |\n|\n|\t|<&>|a|😀|\u{AD}|\u{7}){0,6}";
    prop::collection::vec((any::<Index>(), 0..7_usize, text), 1..10)
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn what_is_typed_is_what_is_read_back(which: Index, first in typing(), second in typing()) {
        let mut document = which.get(&DOCUMENTS).clone();
        for typing in [first, second] {
            let edits = edits(&document, &typing);
            let edited = open(document.edited(&edits).unwrap());
            prop_assert_eq!(edited.text(), apply(document.text(), &edits).replace('\u{7}', ""));
            assert_sound(&document, &edited);
            document = edited;
        }
    }

    #[test]
    fn tracked_typing_can_be_accepted_or_rejected(which: Index, first in typing(), second in typing()) {
        let all: Vec<_> = DOCUMENTS.iter().filter(|one| one.format() == Format::Docx).collect();
        let mut document = (*which.get(&all)).clone();
        for typing in [first, second] {
            let edits = edits(&document, &typing);
            let tracked = open(document.tracked(&edits, "A").unwrap());
            prop_assert_eq!(tracked.text(), apply(document.text(), &edits).replace('\u{7}', ""));
            prop_assert_eq!(rejected(&tracked), rejected(&document));
            assert_sound(&document, &tracked);
            document = tracked;
        }
    }

    #[test]
    fn comments_change_no_text(which: Index, first in typing(), second in typing()) {
        let document = which.get(&DOCUMENTS);
        let spans = [first, second].into_iter().flat_map(|typing| edits(document, &typing));
        let comments: Vec<_> = spans.map(|Edit { span, text }| Comment { span, text }).collect();
        let commented = open(document.commented(&comments, "A").unwrap());
        prop_assert_eq!(commented.text(), document.text());
    }

    #[test]
    fn a_file_with_its_tags_shuffled_is_refused_or_edited_rightly(
        which: Index,
        moves in prop::collection::vec(any::<(Index, Index, bool)>(), 1..4),
        typing in typing(),
    ) {
        let document = which.get(&DOCUMENTS);
        let mut xml = main_file(document);
        for (from, to, is_whole) in moves {
            let tags: Vec<usize> = xml.match_indices('<').map(|(at, _)| at).collect();
            let (start, to) = (*from.get(&tags), *to.get(&tags));
            let name = xml[start + 1..].split([' ', '>']).next().unwrap();
            let end = if is_whole { format!("</{name}>") } else { "/>".into() };
            let length = xml[start..].find(&end).map_or(0, |at| at + end.len());
            xml.insert_str(to, xml[start..start + length].to_owned().as_str());
        }
        let bytes = match document.format() {
            Format::Docx => word_file(&xml, ""),
            _ => zip(&[("META-INF/manifest.xml", "<manifest/>"), ("content.xml", &xml)]),
        };
        if let Ok(document) = Document::from_bytes(bytes, "essay".as_ref()) {
            let edits = edits(&document, &typing);
            let expected = apply(document.text(), &edits).replace('\u{7}', "");
            for written in [document.edited(&edits), document.tracked(&edits, "A")].into_iter().flatten() {
                prop_assert_eq!(open(written).text().to_owned(), expected.as_str());
            }
        }
    }

    #[test]
    fn any_characters_convert_from_any_font(text in "[ -ÿ‚ƒ„…†‡ˆ‰Š‹Œ˜™š›œŸ😀\n]{0,40}") {
        for font in OldFont::ALL {
            let converted = Document::new(&text).converted(font).unwrap();
            prop_assert_eq!(converted, font.convert(&text).into_bytes());
        }
    }
}
