//! An XML tree that remembers where each node lies in its source.

mod node;
mod splices;

use std::ops::Range;

use quick_xml::NsReader;
use quick_xml::escape::unescape;
use quick_xml::events::Event;
use quick_xml::name::ResolveResult;

use crate::Refusal;
pub use node::Node;
pub use splices::Splices;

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
