//! OpenDocument text (OASIS ODF 1.3), as LibreOffice writes it.

mod reader;
mod styles;
mod writer;

pub use writer::Writer;

use crate::package::Package;
use crate::rich::Rich;
use crate::xml::{Node, TEXT, Xml};
use crate::{Format, Place, Refusal};
use reader::Reader;
use styles::Styles;

pub fn read(mut package: Package) -> Result<Rich, Refusal> {
    let manifest = package.source("META-INF/manifest.xml")?;
    if manifest.xml.root().descendants().any(|node| node.name() == "encryption-data") {
        return Err(Refusal::Encrypted);
    }
    let main = package.source("content.xml")?;
    let text = body(&main.xml).ok_or(Refusal::OtherKind)?.id;
    let mut sources = vec![main.with_paragraph(text, &format!("<text:p xmlns:text=\"{TEXT}\"/>"))?];
    if package.has("styles.xml") {
        sources.push(package.source("styles.xml")?);
    }

    let mut reader = Reader::new(Styles::new(&sources));
    reader.read(0, sources[0].xml.node(text), Place::Body)?;
    let masters = sources.get(1).and_then(|styles| styles.xml.root().child("master-styles"));
    for (name, place) in [("header", Place::Header), ("footer", Place::Footer)] {
        let margins = masters.into_iter().flat_map(Node::children).flat_map(Node::children);
        // A page keeps the headers that it does not show.
        let is_shown = |margin: &Node| margin.attribute("display").is_none_or(|is| is != "false");
        for margin in margins.filter(|margin| margin.name().starts_with(name) && is_shown(margin)) {
            reader.read(1, margin, place)?;
        }
    }
    let content = reader.finish();
    Ok(Rich { format: Format::Odt, sources, content })
}

fn body(content: &Xml) -> Option<Node<'_>> {
    content.root().child("body")?.child("text")
}

/// Whether `element` only formats or links its text. Any other with text in it is a field.
fn is_span(element: Node) -> bool {
    matches!(element.name(), "span" | "a" | "meta")
}
