//! Writes the paragraphs that have changed, from the markup that they had before.

use std::collections::{BTreeMap, HashSet};
use std::iter;

use super::pieces::{Fate, Piece};
use crate::xml::{Id, Node, Space, Splices};

/// How edits are written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    Direct,
    /// As tracked changes, so that deleted pieces stay.
    Tracked,
    /// With the new pieces in a Unicode font.
    Converting,
}

/// The markup of one format.
pub trait Dialect {
    /// The start of a paragraph that looks like `model` and stops at `end`.
    ///
    /// `is_copy` says that `model` has been started before.
    fn paragraph(&mut self, model: Node, end: &Piece, is_copy: bool) -> String;

    /// What to remove along with a paragraph that has gone.
    fn remains<'a>(&self, paragraph: Node<'a>) -> Node<'a> {
        paragraph
    }

    /// Whether to put `element` around a piece with this fate. `is_copy` says that it has ended.
    fn surrounds(&self, element: Node, fate: Fate, is_copy: bool) -> bool;

    /// The start of an element inside a paragraph.
    fn start(&mut self, splices: &Splices, element: Node, is_copy: bool) -> String;

    /// Pieces that have the same holder and `fate`.
    fn run(&mut self, splices: &Splices, pieces: &[Piece], fate: Fate) -> String;

    /// Called before anything is written, for each element that holds a change.
    fn prepare(&mut self, _splices: &mut Splices, _holder: Node) {}

    /// Adds whatever the file needs for the markup that was written.
    fn finish(&mut self, splices: &mut Splices);
}

pub struct Printer<'a, 'b> {
    dialect: &'b mut dyn Dialect,
    splices: &'b mut Splices<'a>,
    mode: Mode,
    started: HashSet<Id>,
}

impl<'a, 'b> Printer<'a, 'b> {
    pub fn new(dialect: &'b mut dyn Dialect, splices: &'b mut Splices<'a>, mode: Mode) -> Self {
        Self { dialect, splices, mode, started: HashSet::new() }
    }

    /// Splices in the paragraphs of one part.
    pub fn print(&mut self, pieces: &[Piece]) {
        let (xml, is_tracked) = (self.splices.xml, self.mode == Mode::Tracked);
        let stays = |piece: &Piece| is_tracked || piece.fate != Fate::Deleted;
        let changed = pieces.iter().filter(|piece| piece.fate != Fate::Kept);
        for piece in changed.clone().filter(|piece| piece.is_characters()) {
            self.dialect.prepare(self.splices, xml.node(piece.holder));
        }
        // What stands in the place of each old paragraph: nothing, one paragraph or several.
        let mut places: BTreeMap<Id, String> =
            changed.map(|piece| (piece.paragraph, String::new())).collect();
        for paragraph in pieces.split_inclusive(|piece| piece.is_end() && stays(piece)) {
            let Some((end, contents)) = paragraph.split_last() else { continue };
            if !places.contains_key(&paragraph[0].paragraph) {
                continue;
            }
            places.entry(end.paragraph).or_default();
            // Joined paragraphs look like the first of them that has any words left.
            let first = contents.iter().find(|piece| piece.is_characters() && stays(piece));
            let model = xml.node(first.unwrap_or(end).paragraph);
            let is_copy = !self.started.insert(model.id);
            let mut markup = self.dialect.paragraph(model, end, is_copy);
            for stretch in contents.split_inclusive(Piece::is_end) {
                let shown: Vec<Piece> = stretch.iter().copied().filter(stays).collect();
                markup += &self.contents(&shown);
                if let Some(joined) = stretch.last().filter(|piece| piece.is_end()) {
                    markup += &self.take_markers(xml.node(joined.paragraph));
                }
            }
            places.entry(model.id).or_default().extend([markup, model.end_tag()]);
        }
        for (id, markup) in places {
            let place =
                if markup.is_empty() { self.dialect.remains(xml.node(id)) } else { xml.node(id) };
            self.splices.replace(place.outer(), &markup);
        }
    }

    /// `pieces`, inside the links and spans that hold them.
    fn contents(&mut self, pieces: &[Piece]) -> String {
        let is_direct = self.mode == Mode::Direct;
        let fate = |piece: &Piece| if is_direct { Fate::Kept } else { piece.fate };
        let (mut markup, mut open) = (String::new(), Vec::<Node>::new());
        for run in pieces.chunk_by(|a, b| a.holder == b.holder && fate(a) == fate(b)) {
            let (holder, fate) = (self.splices.xml.node(run[0].holder), fate(&run[0]));
            let is_over = |id| self.started.contains(&id) && open.iter().all(|open| open.id != id);
            let mut wanted: Vec<Node> = (holder.ancestors())
                .take_while(|element| !is_paragraph(*element))
                .filter(|&element| self.dialect.surrounds(element, fate, is_over(element.id)))
                .collect();
            wanted.reverse();
            let shared = iter::zip(&open, &wanted).take_while(|(a, b)| a.id == b.id).count();
            markup.extend(open.drain(shared..).rev().map(Node::end_tag));
            for &element in &wanted[shared..] {
                let is_copy = !self.started.insert(element.id);
                markup += &self.dialect.start(self.splices, element, is_copy);
            }
            markup += &self.dialect.run(self.splices, run, fate);
            open = wanted;
        }
        markup.extend(open.into_iter().rev().map(Node::end_tag));
        markup
    }

    /// Takes up the bookmarks that Word keeps between `paragraph` and the next.
    fn take_markers(&mut self, paragraph: Node) -> String {
        let following = iter::successors(paragraph.next_sibling(), |node| node.next_sibling());
        let markers = (following.filter(|node| node.is_element()))
            .take_while(|&node| node.tag().0 == Space::Word && !is_paragraph(node));
        markers.inspect(|node| self.splices.replace(node.outer(), "")).map(Node::source).collect()
    }
}

pub fn is_paragraph(node: Node) -> bool {
    matches!(node.tag(), (Space::Word, "p") | (Space::Text, "p" | "h"))
}
