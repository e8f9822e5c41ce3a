//! OpenDocument's markup for edited paragraphs.

use std::collections::BTreeMap;

use quick_xml::escape::partial_escape;

use super::is_span;
use super::styles::Styles;
use crate::rich::Rich;
use crate::rich::content::Kind;
use crate::rich::pieces::{Fate, Piece};
use crate::rich::printer::{Dialect, is_paragraph};
use crate::xml::{Node, OFFICE, Splices, TEXT, attribute};

const STYLE: &str = "urn:oasis:names:tc:opendocument:xmlns:style:1.0";
const FORMATTING: &str = "urn:oasis:names:tc:opendocument:xmlns:xsl-fo-compatible:1.0";

pub struct Writer<'a> {
    styles: Styles<'a>,
    /// The names of the styles that converted text needs in the present file, by their properties.
    new_styles: BTreeMap<String, String>,
    /// Whether a plain space would be dropped here.
    drops_space: bool,
}

impl<'a> Writer<'a> {
    pub fn new(rich: &'a Rich) -> Self {
        Self { styles: Styles::new(&rich.sources), new_styles: BTreeMap::new(), drops_space: true }
    }

    fn text(&mut self, text: &str) -> String {
        let mut markup = String::new();
        for c in partial_escape(text).chars() {
            match c {
                ' ' if self.drops_space => markup += "<text:s/>",
                '\t' => markup += "<text:tab/>",
                _ => markup.push(c),
            }
            self.drops_space = c == ' ';
        }
        markup
    }

    fn unicode_style(&mut self, holder: Node) -> String {
        let properties = self.styles.in_unicode(holder);
        let names = (1..=usize::MAX).map(|number| format!("Tamil{number}"));
        let name = names.filter(|name| !self.styles.has(name)).nth(self.new_styles.len());
        self.new_styles.entry(properties).or_insert(name.unwrap_or_default()).clone()
    }
}

impl Dialect for Writer<'_> {
    fn paragraph(&mut self, model: Node, _end: &Piece, is_copy: bool) -> String {
        self.drops_space = true;
        if !is_copy {
            return model.start_tag();
        }
        let start = match self.styles.without_page_break(model) {
            Some(name) => {
                model.start_tag_with(&["id", "style-name"], &attribute("text:style-name", &name))
            }
            None => model.start_tag_with(&["id"], ""),
        };
        // A new paragraph in a list gets a bullet of its own.
        let item = model.parent();
        if item.name() == "list-item" {
            return item.end_tag() + &item.start_tag_with(&["id", "start-value"], "") + &start;
        }
        start
    }

    fn remains<'a>(&self, paragraph: Node<'a>) -> Node<'a> {
        let item = paragraph.parent();
        if item.name() == "list-item" && item.children().nth(1).is_none() {
            item
        } else {
            paragraph
        }
    }

    fn surrounds(&self, element: Node, _fate: Fate, is_copy: bool) -> bool {
        !is_copy || is_span(element)
    }

    fn start(&mut self, _splices: &Splices, element: Node, is_copy: bool) -> String {
        if is_copy { element.start_tag_with(&["id"], "") } else { element.start_tag() }
    }

    fn run(&mut self, splices: &Splices, pieces: &[Piece], fate: Fate) -> String {
        let mut markup = String::new();
        for piece in pieces {
            markup += &match piece.node.filter(|_| piece.kind != Kind::Text) {
                Some(id) => splices.copy(splices.xml.node(id).outer()),
                None => self.text(piece.text),
            };
        }
        // Only converted text is told apart from the old, and a field can hold no span.
        let holder = splices.xml.node(pieces[0].holder);
        if fate != Fate::Inserted || !(is_span(holder) || is_paragraph(holder)) {
            return markup;
        }
        format!(
            "<text:span text:style-name=\"{}\">{markup}</text:span>",
            self.unicode_style(holder)
        )
    }

    fn finish(&mut self, splices: &mut Splices) {
        splices.declare("text", TEXT);
        let style = |(properties, name)| {
            format!(
                r#"<style:style style:name="{name}" style:family="text"><style:text-properties{properties}/></style:style>"#
            )
        };
        let styles: String = std::mem::take(&mut self.new_styles).into_iter().map(style).collect();
        if styles.is_empty() {
            return;
        }
        for (prefix, uri) in [("office", OFFICE), ("style", STYLE), ("fo", FORMATTING)] {
            splices.declare(prefix, uri);
        }
        let root = splices.xml.root();
        if let Some(list) = root.child("automatic-styles") {
            splices.append(list, &styles);
        } else if let Some(last) = root.children().last() {
            let list = format!("<office:automatic-styles>{styles}</office:automatic-styles>");
            splices.replace(last.outer().start..last.outer().start, &list);
        }
    }
}
