//! Word's format, Office Open XML (ECMA-376), in its transitional and strict forms.

mod comments;
mod reader;
mod relationships;
mod runs;
mod styles;
mod writer;

pub use comments::{commented, commented_text};
pub use writer::Writer;

use crate::package::{Package, Source};
use crate::rich::Rich;
use crate::xml::{Node, STRICT_WORD, Space, WORD};
use crate::{Format, Place, Refusal};
use reader::Reader;
use relationships::Relationships;
use styles::Styles;

/// The elements that stand for a character. The first for each is the one that is written.
const SYMBOLS: [(&str, &str); 6] = [
    ("tab", "\t"),
    ("ptab", "\t"),
    ("br", "\n"),
    ("cr", "\n"),
    ("noBreakHyphen", "\u{2011}"),
    ("softHyphen", "\u{AD}"),
];

pub fn read(mut package: Package) -> Result<Rich, Refusal> {
    let names = Relationships::of(&mut package, "")?.targets("officeDocument");
    let main = package.source(names.first().ok_or(Refusal::OtherKind)?)?;
    let body = Some(main.xml.root()).filter(|root| root.tag() == (Space::Word, "document"));
    let body = body.and_then(|root| root.child("body")).ok_or(Refusal::OtherKind)?.id;
    let paragraph = format!("<w:p xmlns:w=\"{}\"/>", namespace(main.xml.root()));
    let related = Relationships::of(&mut package, &main.name)?;
    let mut sources = vec![main.with_paragraph(body, &paragraph)?];
    for kind in ["styles", "footnotes", "endnotes", "header", "footer"] {
        for name in related.targets(kind) {
            if package.has(&name) && sources.iter().all(|source| source.name != name) {
                sources.push(package.source(&name)?);
            }
        }
    }

    let mut reader = Reader::new(Styles::new(&sources));
    for (index, Source { xml, .. }) in sources.iter().enumerate() {
        let root = xml.root();
        // A note with a type is the rule that is drawn above the notes.
        let is_note = |note: &Node| note.attribute("type").is_none_or(|kind| kind == "normal");
        let (stories, place) = match root.name() {
            "document" if index == 0 => (vec![xml.node(body)], Place::Body),
            "footnotes" | "endnotes" => {
                (root.children().filter(is_note).collect(), Place::Footnote)
            }
            "hdr" => (vec![root], Place::Header),
            "ftr" => (vec![root], Place::Footer),
            _ => continue,
        };
        for story in stories {
            reader.read(index, story, place);
        }
    }
    let content = reader.finish();
    Ok(Rich { format: Format::Docx, sources, content })
}

/// The transitional or the strict name of Word's namespace, whichever the file uses.
fn namespace(root: Node) -> &'static str {
    if root.attributes().any(|(_, value)| value == STRICT_WORD) { STRICT_WORD } else { WORD }
}

/// Whether an element holds its parent's properties, as `w:rPr` and `w:sdtPr` do.
fn is_properties(element: &Node) -> bool {
    element.name().ends_with("Pr")
}

/// A new XML file.
fn file(root: &str) -> Vec<u8> {
    format!("<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"yes\"?>\n{root}").into()
}
