//! Small documents written out by hand, and ways to look inside one.

use std::io::{Cursor, Read, Write};
use std::path::Path;

use semmai_documents::{Document, Edit};
use semmai_tamil::Span;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

const WORD: &str = r#"xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006""#;

pub fn fixture(name: &str) -> Document {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/fixtures/documents");
    Document::read(&folder.join(name)).unwrap()
}

pub fn zip(entries: &[(&str, &str)]) -> Vec<u8> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in entries {
        writer.start_file(name, SimpleFileOptions::default()).unwrap();
        writer.write_all(contents.as_bytes()).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

pub fn entry(bytes: &[u8], name: &str) -> String {
    let mut contents = String::new();
    let mut archive = ZipArchive::new(Cursor::new(bytes)).unwrap();
    archive.by_name(name).unwrap().read_to_string(&mut contents).unwrap();
    contents
}

pub fn open(bytes: Vec<u8>) -> Document {
    Document::from_bytes(bytes, "essay".as_ref()).unwrap()
}

/// A Word file with this `document.xml`, and these styles.
pub fn word_file(document: &str, styles: &str) -> Vec<u8> {
    let related = |kind, target| {
        format!(
            r#"<Relationships><Relationship Type="/{kind}" Target="{target}"/></Relationships>"#
        )
    };
    zip(&[
        ("[Content_Types].xml", "<Types/>"),
        ("_rels/.rels", &related("officeDocument", "/word/document.xml")),
        ("word/_rels/document.xml.rels", &related("styles", "styles.xml")),
        ("word/document.xml", document),
        ("word/styles.xml", &format!("<w:styles {WORD}>{}</w:styles>", in_word(styles))),
    ])
}

/// Word's markup, from the same without `w:`, and with `«text»` for a `w:t`.
fn in_word(markup: &str) -> String {
    let tags = markup.replace('«', r#"<t xml:space="preserve">"#).replace('»', "</t>");
    let tags = tags.replace('<', "<w:").replace("<w:/", "</w:").replace("w:mc:", "mc:");
    tags.replace(" @", " w:")
}

pub fn styled_docx(body: &str, styles: &str) -> Document {
    let document = format!("<w:document {WORD}><w:body>{}</w:body></w:document>", in_word(body));
    open(word_file(&document, styles))
}

pub fn docx(body: &str) -> Document {
    styled_docx(body, "")
}

/// The body of a Word file, in the form that [`docx`] takes, less the date of any change.
pub fn word_body(bytes: &[u8]) -> String {
    let xml = entry(bytes, "word/document.xml");
    let short = between(&xml, "<w:body>", "</w:body>").replace(" w:", " @").replace("w:", "");
    let short = short.replace(r#"<t xml:space="preserve">"#, "«").replace("</t>", "»");
    let mut stretches = short.split(r#" @date=""#);
    let first = stretches.next().unwrap().to_owned();
    stretches.fold(first, |all, rest| all + rest.split_once('"').unwrap().1)
}

pub fn odt_file(body: &str, styles: &str) -> Vec<u8> {
    let spaces = ["office", "text", "table", "style"]
        .map(|name| format!(r#" xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0""#));
    let content = format!(
        r#"<office:document-content{} xmlns:fo="urn:oasis:names:tc:opendocument:xmlns:xsl-fo-compatible:1.0"><office:automatic-styles>{styles}</office:automatic-styles><office:body><office:text xmlns="urn:oasis:names:tc:opendocument:xmlns:text:1.0">{body}</office:text></office:body></office:document-content>"#,
        spaces.concat()
    );
    zip(&[("META-INF/manifest.xml", "<manifest/>"), ("content.xml", &content)])
}

/// An OpenDocument file whose `text:` elements need no prefix.
pub fn odt(body: &str) -> Document {
    open(odt_file(body, ""))
}

pub fn odt_body(bytes: &[u8]) -> String {
    let xml = entry(bytes, "content.xml");
    between(&xml, "<office:text", "</office:text>").split_once('>').unwrap().1.into()
}

fn between<'a>(text: &'a str, start: &str, end: &str) -> &'a str {
    text.split_once(start).unwrap().1.rsplit_once(end).unwrap().0
}

/// The edit that puts `new` for the first `old`.
pub fn replace(document: &Document, old: &str, new: &str) -> [Edit; 1] {
    let start = document.text().find(old).unwrap();
    [Edit { span: Span::new(start, start + old.len()), text: new.into() }]
}

pub fn parts(document: &Document) -> Vec<String> {
    let parts = document.parts().iter();
    parts.map(|part| format!("{:?}: {}", part.place, &document.text()[part.span])).collect()
}

pub fn skipped(document: &Document) -> Vec<&str> {
    document.skips().iter().map(|skip| &document.text()[skip.span]).collect()
}
