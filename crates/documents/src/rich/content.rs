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
