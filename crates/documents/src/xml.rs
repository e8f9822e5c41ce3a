//! An XML tree that remembers where each node lies in its source.

use std::borrow::Cow;
use std::iter;
use std::ops::Range;

use quick_xml::NsReader;
use quick_xml::escape::unescape;
use quick_xml::events::Event;
use quick_xml::events::attributes::Attributes;
use quick_xml::name::ResolveResult;

use crate::Refusal;

pub const WORD: &str = "http://schemas.openxmlformats.org/wordprocessingml/2006/main";
pub const STRICT_WORD: &str = "http://purl.oclc.org/ooxml/wordprocessingml/main";
pub const OFFICE: &str = "urn:oasis:names:tc:opendocument:xmlns:office:1.0";
pub const TEXT: &str = "urn:oasis:names:tc:opendocument:xmlns:text:1.0";

/// A table in a text box in a table is about 25 deep.
const DEPTH_LIMIT: usize = 200;

/// With the limit on bytes, this bounds the memory that a hostile file can take.
const NODE_LIMIT: usize = 5_000_000;

/// The namespaces that matter, whatever prefix a file gives them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Space {
    Word,
    Compatibility,
    Office,
    Text,
    Table,
    Draw,
    Other,
    /// Character data, which is no element.
    Characters,
}

impl Space {
    fn of(uri: &str) -> Self {
        match uri {
            WORD | STRICT_WORD => Self::Word,
            "http://schemas.openxmlformats.org/markup-compatibility/2006" => Self::Compatibility,
            OFFICE => Self::Office,
            TEXT => Self::Text,
            "urn:oasis:names:tc:opendocument:xmlns:table:1.0" => Self::Table,
            "urn:oasis:names:tc:opendocument:xmlns:drawing:1.0" => Self::Draw,
            _ => Self::Other,
        }
    }
}

/// A node's place in document order.
pub type Id = u32;

#[derive(Debug)]
struct Entry {
    space: Space,
    outer: Range<u32>,
    inner: Range<u32>,
    local_name: Range<u32>,
    parent: Id,
    /// The first node that is not a descendant.
    after: Id,
}

#[derive(Debug)]
pub struct Xml {
    pub source: String,
    entries: Vec<Entry>,
}

impl Xml {
    pub fn parse(source: String) -> Result<Self, Refusal> {
        let mut reader = NsReader::from_str(&source);
        let (mut entries, mut open) = (Vec::<Entry>::new(), Vec::<Id>::new());
        loop {
            let start = reader.buffer_position() as u32;
            let (space, event) = match reader.read_resolved_event().map_err(Refusal::damaged)? {
                (ResolveResult::Bound(uri), event) => (Space::of(uri.0), event),
                (ResolveResult::Unbound, event) => (Space::Other, event),
                _ => return Err(Refusal::damaged("an undeclared XML prefix")),
            };
            let (end, id) = (reader.buffer_position() as u32, entries.len() as Id);
            let (space, local_name) = match &event {
                Event::Start(tag) | Event::Empty(tag) => {
                    let name_end = start + 1 + tag.name().0.len() as u32;
                    (space, name_end - tag.local_name().into_inner().len() as u32..name_end)
                }
                Event::Text(_) | Event::CData(_) | Event::GeneralRef(_) if !open.is_empty() => {
                    if matches!(event, Event::GeneralRef(_)) {
                        unescape(&source[start as usize..end as usize])
                            .map_err(Refusal::damaged)?;
                    }
                    (Space::Characters, start..start)
                }
                Event::End(_) => {
                    let closed = open.pop().ok_or_else(|| Refusal::damaged("a stray XML tag"))?;
                    let entry = &mut entries[closed as usize];
                    (entry.inner.end, entry.outer.end, entry.after) = (start, end, id);
                    continue;
                }
                Event::Eof if open.is_empty() && id > 0 => return Ok(Self { source, entries }),
                Event::Eof => return Err(Refusal::damaged("its XML stops early")),
                _ => continue,
            };
            let (outer, parent) = (start..end, open.last().copied().unwrap_or(id));
            entries.push(Entry {
                space,
                outer,
                inner: end..end,
                local_name,
                parent,
                after: id + 1,
            });
            open.extend(matches!(event, Event::Start(_)).then_some(id));
            if open.len() > DEPTH_LIMIT {
                return Err(Refusal::TooDeep);
            } else if entries.len() > NODE_LIMIT {
                return Err(Refusal::Swollen);
            }
        }
    }

    pub fn root(&self) -> Node<'_> {
        self.node(0)
    }

    pub fn node(&self, id: Id) -> Node<'_> {
        Node { xml: self, id }
    }
}

#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub xml: &'a Xml,
    pub id: Id,
}

fn widen(range: &Range<u32>) -> Range<usize> {
    range.start as usize..range.end as usize
}

impl<'a> Node<'a> {
    fn entry(self) -> &'a Entry {
        &self.xml.entries[self.id as usize]
    }

    /// The name without its prefix.
    pub fn name(self) -> &'a str {
        &self.xml.source[widen(&self.entry().local_name)]
    }

    pub fn tag(self) -> (Space, &'a str) {
        (self.entry().space, self.name())
    }

    /// Where the node lies in the source, with its tags.
    pub fn outer(self) -> Range<usize> {
        widen(&self.entry().outer)
    }

    pub fn inner(self) -> Range<usize> {
        widen(&self.entry().inner)
    }

    pub fn source(self) -> &'a str {
        &self.xml.source[self.outer()]
    }

    /// The name and the attributes, as they stand between the brackets.
    fn heading(self) -> &'a str {
        self.xml.source[self.outer().start + 1..self.inner().start - 1].trim_end_matches('/')
    }

    fn qualified_name(self) -> &'a str {
        &self.xml.source[self.outer().start + 1..self.entry().local_name.end as usize]
    }

    /// Each attribute's name with its prefix, and its value as it is written.
    pub fn attributes(self) -> impl Iterator<Item = (&'a str, Cow<'a, str>)> {
        let mut all = Attributes::new(self.heading(), self.qualified_name().len());
        all.with_checks(false);
        all.map_while(Result::ok).map(|attribute| (attribute.key.0, attribute.value))
    }

    /// The value, as it is written, of the attribute with this name after any prefix.
    pub fn attribute(self, name: &str) -> Option<Cow<'a, str>> {
        self.attributes().find(|(key, _)| local(key) == name).map(|(_, value)| value)
    }

    /// A start tag, even where the source has an element with nothing in it.
    pub fn start_tag(self) -> String {
        format!("<{}>", self.heading())
    }

    /// A start tag without the attributes called `dropped`, and with `added` after the others.
    pub fn start_tag_with(self, dropped: &[&str], added: &str) -> String {
        let kept = self.attributes().filter(|(key, _)| !dropped.contains(&local(key)));
        let kept: String = kept.map(|(key, value)| attribute(key, &value)).collect();
        format!("<{}{kept}{added}>", self.qualified_name())
    }

    pub fn end_tag(self) -> String {
        format!("</{}>", self.qualified_name())
    }

    /// The characters in the node and its descendants.
    pub fn text(self) -> Cow<'a, str> {
        let nodes = iter::once(self).chain(self.descendants());
        let pieces = nodes.filter(|node| !node.is_element()).map(|node| {
            let source = node.source();
            match source.strip_prefix("<![CDATA[") {
                Some(data) => data[..data.len() - "]]>".len()].into(),
                None => unescape(source).unwrap_or_default(),
            }
        });
        pieces.reduce(|text, piece| text + piece).unwrap_or_default()
    }

    pub fn is_element(self) -> bool {
        self.entry().space != Space::Characters
    }

    /// The root is its own parent.
    pub fn parent(self) -> Self {
        self.xml.node(self.entry().parent)
    }

    /// The node and those around it, innermost first.
    pub fn ancestors(self) -> impl Iterator<Item = Self> {
        iter::successors(Some(self), |node| Some(node.parent()).filter(|up| up.id != node.id))
    }

    pub fn descendants(self) -> impl Iterator<Item = Self> {
        (self.id + 1..self.entry().after).map(move |id| self.xml.node(id))
    }

    pub fn next_sibling(self) -> Option<Self> {
        let after = self.entry().after;
        (after < self.parent().entry().after).then(|| self.xml.node(after))
    }

    /// The elements and character data directly inside.
    pub fn contents(self) -> impl Iterator<Item = Self> {
        iter::successors(self.descendants().next(), |node| node.next_sibling())
    }

    pub fn children(self) -> impl Iterator<Item = Self> {
        self.contents().filter(|node| node.is_element())
    }

    pub fn child(self, name: &str) -> Option<Self> {
        self.children().find(|child| child.name() == name)
    }
}

fn local(name: &str) -> &str {
    name.rsplit(':').next().unwrap_or(name)
}

/// An attribute and the space before it, from a value as another attribute had it.
pub fn attribute(name: &str, value: &str) -> String {
    format!(" {name}=\"{}\"", value.replace('"', "&quot;"))
}

/// `text` without the characters that XML forbids, and with `\n` for every kind of line end.
pub fn storable(text: &str) -> String {
    let is_allowed = |&c: &char| matches!(c, '\t' | '\n' | ' '..='\u{FFFD}' | '\u{10000}'..);
    let lines = crate::line_ends::unify(text).replace(['\u{B}', '\u{C}'], "\n");
    lines.chars().filter(is_allowed).collect()
}
