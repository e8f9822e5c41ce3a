//! Word's markup for edited paragraphs.

use std::collections::HashSet;

use jiff::ZonedDateTime;
use quick_xml::escape::escape;

use super::runs::contents;
use super::styles::Styles;
use super::{is_properties, namespace};
use crate::rich::Rich;
use crate::rich::pieces::{Fate, Piece};
use crate::rich::printer::{Dialect, Mode};
use crate::xml::{Id, Node, Splices, Xml, attribute, storable};

/// What marks the end of a paragraph as a tracked change.
const REVISIONS: [&str; 4] = ["ins", "del", "moveFrom", "moveTo"];

pub struct Writer<'a> {
    styles: Styles<'a>,
    mode: Mode,
    /// The author and the date, as attributes.
    pub signature: String,
    /// Changes, comments and bookmarks are numbered from one series.
    taken: HashSet<u32>,
    last: u32,
    /// The changes of formatting that have been written once, in the present file.
    written: HashSet<Id>,
}

impl<'a> Writer<'a> {
    pub fn new(rich: &'a Rich, mode: Mode, author: &str) -> Self {
        // Word reads the date as local time, whatever it ends in.
        let date = ZonedDateTime::now().strftime("%Y-%m-%dT%H:%M:00Z").to_string();
        let signature =
            attribute("w:author", &escape(storable(author))) + &attribute("w:date", &date);
        let (styles, taken, written) = (Styles::new(&rich.sources), HashSet::new(), HashSet::new());
        let mut writer = Self { styles, mode, signature, taken, last: 0, written };
        rich.sources.iter().for_each(|source| writer.reserve_numbers(&source.xml));
        writer
    }

    pub fn reserve_numbers(&mut self, xml: &Xml) {
        let values = xml.source.split(":id=").filter_map(|rest| rest.split(['"', '\'']).nth(1));
        self.taken.extend(values.filter_map(|value| value.parse::<u32>().ok()));
    }

    /// A `w:id` attribute that nothing else has.
    pub fn number(&mut self) -> String {
        self.last = (self.last + 1..u32::MAX).find(|id| !self.taken.contains(id)).unwrap_or(0);
        attribute("w:id", &self.last.to_string())
    }

    /// The name and attributes of the element that records `fate`, if changes are tracked.
    fn revision(&mut self, fate: Fate) -> Option<(&'static str, String)> {
        let name = match fate {
            Fate::Inserted if self.mode == Mode::Tracked => "w:ins",
            Fate::Deleted => "w:del",
            _ => return None,
        };
        Some((name, self.number() + &self.signature))
    }

    /// Properties as they are. In a second copy, any tracked change among them has a new number.
    fn properties(&mut self, element: Node) -> String {
        if !element.source().contains(":id=") {
            return element.source().into();
        }
        let is_copy = element.attribute("author").is_some() && !self.written.insert(element.id);
        let start = if is_copy {
            element.start_tag_with(&["id"], &self.number())
        } else {
            element.start_tag()
        };
        match element.children().map(|child| self.properties(child)).collect::<String>() {
            children if children.is_empty() => format!("{}/>", start.trim_end_matches('>')),
            children => start + &children + &element.end_tag(),
        }
    }

    /// The properties in `list` that are `wanted`, by name.
    fn some_of(&mut self, list: Option<Node>, wanted: impl Fn(&str) -> bool) -> String {
        let properties = list.into_iter().flat_map(Node::children);
        properties.filter(|one| wanted(one.name())).map(|one| self.properties(one)).collect()
    }

    /// The start of a run in `holder`. Outside any run, text looks like the paragraph's end.
    fn start_run(&mut self, holder: Node, paragraph: Node, fate: Fate) -> String {
        if holder.name() != "r" {
            let is_look = |name: &str| !REVISIONS.contains(&name) && name != "rPrChange";
            return "<w:r>".to_owned() + &element("w:rPr", &self.some_of(mark(paragraph), is_look));
        }
        let properties = if self.mode == Mode::Converting && fate == Fate::Inserted {
            self.styles.of_run(holder, self.styles.of_paragraph(paragraph)).in_unicode(holder)
        } else {
            holder.child("rPr").map(|own| self.properties(own)).unwrap_or_default()
        };
        holder.start_tag() + &properties
    }
}

impl Dialect for Writer<'_> {
    fn paragraph(&mut self, model: Node, end: &Piece, is_copy: bool) -> String {
        let start = if is_copy {
            model.start_tag_with(&["paraId", "textId"], "")
        } else {
            model.start_tag()
        };
        let (own, revision) = (model.child("pPr"), self.revision(end.fate));
        if end.node == Some(model.id) && revision.is_none() {
            return start + &own.map(|own| self.properties(own)).unwrap_or_default();
        }
        // Tracked changes and the end of a section go with the paragraph's end, not with its look.
        let old_end = end.node.map(|id| model.xml.node(id));
        let old_mark = old_end.and_then(mark);
        let mark = [
            self.some_of(old_mark, |name| name == "ins"),
            revision.map(|(name, attributes)| format!("<{name}{attributes}/>")).unwrap_or_default(),
            self.some_of(old_mark, |name| REVISIONS[1..].contains(&name)),
            self.some_of(mark(model), |name| !REVISIONS.contains(&name)),
        ];
        let properties = [
            self.some_of(own, |name| !matches!(name, "rPr" | "sectPr" | "pPrChange")),
            element("w:rPr", &mark.concat()),
            self.some_of(old_end.and_then(|end| end.child("pPr")), |name| name == "sectPr"),
            self.some_of(own, |name| name == "pPrChange"),
        ];
        start + &element("w:pPr", &properties.concat())
    }

    fn surrounds(&self, element: Node, fate: Fate, is_copy: bool) -> bool {
        match element.name() {
            "r" => false,
            "ins" | "moveTo" => !(self.mode == Mode::Tracked && fate == Fate::Inserted),
            "sdt" | "sdtContent" | "fldSimple" => !is_copy,
            _ => true,
        }
    }

    fn start(&mut self, splices: &Splices, element: Node, is_copy: bool) -> String {
        if is_copy && REVISIONS.contains(&element.name()) {
            return element.start_tag_with(&["id"], &self.number());
        }
        let properties = element.children().filter(is_properties);
        element.start_tag() + &properties.map(|list| splices.copy(list.outer())).collect::<String>()
    }

    fn run(&mut self, splices: &Splices, pieces: &[Piece], fate: Fate) -> String {
        let (holder, paragraph) =
            (splices.xml.node(pieces[0].holder), splices.xml.node(pieces[0].paragraph));
        let is_run = holder.name() == "r";
        let mut markup = String::new();
        for pieces in pieces.chunk_by(|a, b| is_run || a.is_characters() == b.is_characters()) {
            let contents = contents(splices, pieces, fate);
            if !is_run && !pieces[0].is_characters() {
                markup += &contents;
                continue;
            }
            let end = if is_run { holder.end_tag() } else { "</w:r>".into() };
            let run = self.start_run(holder, paragraph, fate) + &contents + &end;
            match self.revision(fate) {
                Some((name, attributes)) => {
                    markup.extend(["<", name, &attributes, ">", &run, "</", name, ">"]);
                }
                None => markup += &run,
            }
        }
        markup
    }

    /// Word would refill a content control from its data, or take the new text for its prompt.
    fn prepare(&mut self, splices: &mut Splices, holder: Node) {
        let controls = holder.ancestors().filter(|element| element.name() == "sdt");
        for property in
            controls.filter_map(|control| control.child("sdtPr")).flat_map(Node::children)
        {
            if matches!(property.name(), "dataBinding" | "showingPlcHdr") {
                splices.replace(property.outer(), "");
            }
        }
    }

    fn finish(&mut self, splices: &mut Splices) {
        splices.declare("w", namespace(splices.xml.root()));
        self.written.clear();
    }
}

/// The properties of a paragraph's end.
fn mark(paragraph: Node) -> Option<Node> {
    paragraph.child("pPr")?.child("rPr")
}

/// An element, unless there is nothing to put in it.
fn element(name: &str, contents: &str) -> String {
    if contents.is_empty() { String::new() } else { format!("<{name}>{contents}</{name}>") }
}
