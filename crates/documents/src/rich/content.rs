//! A document's text, with the XML node that each stretch of it came from.

use std::ops::Range;

use semmai_tamil::{Byte, Span};

use crate::xml::{Id, Node};
use crate::{Part, Place};

/// The smallest thing that a paragraph is made of.
#[derive(Clone, Copy, Debug)]
pub struct Atom {
    pub kind: Kind,
    pub node: Id,
    pub paragraph: Id,
    pub span: Span<Byte>,
    pub setting: Setting,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Text,
    /// An element that stands for one character, as a tab does.
    Symbol,
    /// What takes no room in the text, and so outlives every edit: an image, a bookmark.
    Thing,
    /// The end of a paragraph. It has no `\n` if it is struck out, or is the last of its part.
    End {
        is_heading: bool,
    },
}

/// What the elements and styles around an atom say about it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Setting {
    pub look: Look,
    pub enclosure: Enclosure,
    pub is_inserted: bool,
    pub is_deleted: bool,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Look {
    /// The font for English letters, among the content's `fonts`.
    pub font: Option<usize>,
    pub is_unchecked: bool,
}

/// What new text would become part of, if it were put beside an atom.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Enclosure {
    #[default]
    Open,
    /// A link, or somebody's tracked insertion.
    Link,
    /// A page number or a cross-reference, which the word processor will write anew.
    Field,
}

/// Where a part's atoms are.
#[derive(Debug)]
pub struct Flow {
    pub source: usize,
    pub atoms: Range<usize>,
    /// The text box that starts here, and the copy of it that older programs show.
    pub twins: Option<[Id; 2]>,
}

/// Paragraphs that lie inside another, and are read after the text around them.
#[derive(Clone, Copy)]
pub struct Story<'a> {
    pub root: Node<'a>,
    pub place: Place,
    pub twin: Option<Node<'a>>,
}

#[derive(Debug, Default)]
pub struct Content {
    pub text: String,
    pub atoms: Vec<Atom>,
    pub parts: Vec<Part>,
    /// One for each part.
    pub flows: Vec<Flow>,
    pub fonts: Vec<String>,
    /// The text with every tracked change rejected.
    pub rejected: String,
    /// The paragraphs that differ, in `rejected` and in `text`.
    pub revisions: Vec<[Range<usize>; 2]>,
}

impl Content {
    /// The first atom that ends after `offset`.
    pub fn atom_at(&self, offset: usize) -> Option<&Atom> {
        self.atoms.get(self.atoms.partition_point(|atom| atom.span.end <= offset))
    }
}

/// Gathers a [`Content`], as a reader walks the XML.
#[derive(Default)]
pub struct Builder {
    content: Content,
    /// The XML file that is being read.
    pub source: usize,
    /// For the next part.
    pub twins: Option<[Id; 2]>,
    paragraph: Id,
    is_in_part: bool,
    /// Where the paragraph began, in the rejected text and in the text.
    line: [usize; 2],
}

impl Builder {
    pub fn start_paragraph(&mut self, paragraph: Node, place: Place) {
        self.paragraph = paragraph.id;
        if let Some(last) = self.content.atoms.len().checked_sub(1) {
            let setting = self.content.atoms[last].setting;
            self.break_line(if self.is_in_part { setting } else { Setting::default() });
            if self.is_in_part {
                self.content.atoms[last].span.end = self.content.text.len();
            }
        }
        if !self.is_in_part {
            self.is_in_part = true;
            let Content { text, atoms, parts, flows, .. } = &mut self.content;
            parts.push(Part { span: Span::new(text.len(), text.len()), place });
            let (source, twins) = (self.source, self.twins.take());
            flows.push(Flow { source, atoms: atoms.len()..atoms.len(), twins });
        }
    }

    pub fn end_paragraph(&mut self, is_heading: bool, setting: Setting) {
        self.push(Kind::End { is_heading }, self.paragraph, "", setting);
        let Content { text, atoms, parts, flows, .. } = &mut self.content;
        if let (Some(part), Some(flow)) = (parts.last_mut(), flows.last_mut()) {
            (part.span.end, flow.atoms.end) = (text.len(), atoms.len());
        }
    }

    /// Ends the part, so that the next paragraph cannot be joined to the last.
    pub fn wall(&mut self) {
        self.is_in_part = false;
    }

    pub fn add(&mut self, kind: Kind, node: Node, text: &str, setting: Setting) {
        if setting.is_deleted {
            self.write(text, setting);
        } else {
            self.push(if text.is_empty() { Kind::Thing } else { kind }, node.id, text, setting);
        }
    }

    pub fn font(&mut self, name: &str) -> usize {
        let fonts = &mut self.content.fonts;
        fonts.iter().position(|known| known == name).unwrap_or_else(|| {
            fonts.push(name.into());
            fonts.len() - 1
        })
    }

    pub fn len(&self) -> usize {
        self.content.text.len()
    }

    pub fn finish(mut self) -> Content {
        self.compare_line();
        self.content
    }

    fn push(&mut self, kind: Kind, node: Id, text: &str, setting: Setting) {
        let span = Span::new(self.len(), self.len() + text.len());
        self.content.atoms.push(Atom { kind, node, paragraph: self.paragraph, span, setting });
        self.write(text, setting);
    }

    fn write(&mut self, text: &str, setting: Setting) {
        if !setting.is_deleted {
            self.content.text += text;
        }
        if !setting.is_inserted {
            self.content.rejected += text;
        }
    }

    fn break_line(&mut self, setting: Setting) {
        let is_in_both = !setting.is_inserted && !setting.is_deleted;
        if is_in_both {
            self.compare_line();
            self.line = [self.content.rejected.len() + 1, self.len() + 1];
        }
        self.write("\n", setting);
    }

    fn compare_line(&mut self) {
        let Content { text, rejected, revisions, .. } = &mut self.content;
        let [before, after] = self.line;
        if rejected[before..] != text[after..] {
            revisions.push([before..rejected.len(), after..text.len()]);
        }
    }
}
