//! A part's atoms after editing: cut where the edits fall, with the new text among them.

use semmai_tamil::{Byte, Span};

use super::changes::is_wordlike;
use super::content::{Atom, Enclosure, Kind};
use crate::Edit;
use crate::xml::{Id, Xml};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Kept,
    Deleted,
    Inserted,
}

#[derive(Clone, Copy, Debug)]
pub struct Piece<'a> {
    pub kind: Kind,
    /// Its characters. Of a new [`Kind::Thing`], its markup.
    pub text: &'a str,
    pub fate: Fate,
    /// The node that it is the whole of.
    pub node: Option<Id>,
    /// The element around it, which gives it its formatting.
    pub holder: Id,
    pub paragraph: Id,
    /// Where it lies in the old text.
    span: Span<Byte>,
    enclosure: Enclosure,
}

impl Piece<'_> {
    pub fn is_end(&self) -> bool {
        matches!(self.kind, Kind::End { .. })
    }

    pub fn is_characters(&self) -> bool {
        matches!(self.kind, Kind::Text | Kind::Symbol)
    }
}

/// A gap before the piece at `index`, and the element that something put there goes into.
#[derive(Clone, Copy)]
pub struct Anchor {
    pub index: usize,
    pub holder: Id,
}

pub struct Pieces<'a> {
    pub xml: &'a Xml,
    old: Vec<Piece<'a>>,
    /// Each with the index of the old piece that it comes before.
    new: Vec<(usize, Piece<'a>)>,
}

impl<'a> Pieces<'a> {
    /// `atoms`, cut at each of `offsets`, which are in order.
    pub fn cut(
        xml: &'a Xml,
        text: &'a str,
        atoms: &[Atom],
        offsets: impl IntoIterator<Item = usize>,
    ) -> Self {
        let mut offsets = offsets.into_iter().peekable();
        let mut old = Vec::with_capacity(atoms.len());
        for &Atom { kind, node, paragraph, span: whole, setting } in atoms {
            let holder = if node == paragraph { node } else { xml.node(node).parent().id };
            let mut push = |span: Span<Byte>| {
                let (node, enclosure) = ((span == whole).then_some(node), setting.enclosure);
                let (text, fate) = (&text[span], Fate::Kept);
                old.push(Piece { kind, text, fate, node, holder, paragraph, span, enclosure });
            };
            let mut start = whole.start;
            while let Some(cut) = offsets.next_if(|&offset| offset < whole.end) {
                if cut > start {
                    push(Span::new(start, cut));
                    start = cut;
                }
            }
            push(Span::new(start, whole.end));
        }
        Self { xml, old, new: Vec::new() }
    }

    /// The piece before `offset`, unless the part starts there.
    fn before(&self, offset: usize) -> Option<usize> {
        self.old.partition_point(|piece| piece.span.start < offset).checked_sub(1)
    }

    /// The piece after `offset`, or the end of the part's last paragraph.
    fn after(&self, offset: usize) -> usize {
        self.old.partition_point(|piece| piece.span.end <= offset).min(self.old.len() - 1)
    }

    /// The gaps on either side of the characters of `span`.
    pub fn around(&self, span: Span<Byte>) -> [Anchor; 2] {
        let first = self.after(span.start);
        let start = Anchor { index: first, holder: self.old[first].holder };
        let last = self.before(span.end).filter(|&last| last >= first);
        let end = |last: usize| Anchor {
            index: if self.old[last].is_end() { last } else { last + 1 },
            holder: self.old[last].holder,
        };
        [start, last.map_or(start, end)]
    }

    /// Makes `edit`. Its text may `leave` a link or a field, where it does not belong to it.
    pub fn edit(&mut self, edit: &'a Edit, may_leave: bool) {
        let (first, next) = (self.after(edit.span.start), self.after(edit.span.end));
        let gone: Vec<usize> = (first..next).filter(|&at| !self.old[at].text.is_empty()).collect();
        for &at in &gone {
            self.old[at].fate = Fate::Deleted;
        }
        let anchor = self.in_place_of(&gone, edit.span, may_leave);
        let anchor = anchor.unwrap_or_else(|| self.beside(edit));
        for (at, line) in edit.text.split('\n').enumerate() {
            if at > 0 {
                self.insert(anchor, Kind::End { is_heading: false }, "\n");
            }
            if !line.is_empty() {
                self.insert(anchor, Kind::Text, line);
            }
        }
    }

    /// New text looks like the text that it replaces, in the last paragraph of that.
    fn in_place_of(&self, gone: &[usize], span: Span<Byte>, may_leave: bool) -> Option<Anchor> {
        let mut pieces = gone.iter().map(|&at| &self.old[at]).filter(|piece| piece.is_characters());
        let paragraph = pieces.clone().next_back()?.paragraph;
        let model = pieces.find(|piece| piece.paragraph == paragraph)?;
        let last = *gone.last()?;
        let is_field = |at: usize| self.old[at].enclosure == Enclosure::Field;
        let belongs = match (model.enclosure, self.old[last].enclosure) {
            (Enclosure::Field, Enclosure::Field) => {
                self.before(span.start).is_some_and(is_field) || is_field(self.after(span.end))
            }
            (Enclosure::Link, Enclosure::Link)
            | (Enclosure::Open, Enclosure::Open | Enclosure::Link) => true,
            _ => false,
        };
        (belongs || !may_leave).then_some(Anchor { index: last + 1, holder: model.holder })
    }

    /// Other new text looks like the letter before it, or else like the one after.
    fn beside(&self, Edit { span, text }: &Edit) -> Anchor {
        let (before, after) = (self.before(span.start), self.after(span.end));
        let (start, next) = (before.map_or(0, |at| at + 1), self.old[after]);
        let anchor = |index, holder| Anchor { index, holder };
        match before.map(|at| self.old[at]) {
            Some(last) if last.is_characters() => {
                let ends_word = last.enclosure == Enclosure::Link && text.starts_with(is_wordlike);
                if last.enclosure > next.enclosure && !ends_word {
                    anchor(after, next.holder)
                } else if text.starts_with(char::is_whitespace) && last.enclosure == next.enclosure
                {
                    // A note's number stays with the word that it follows.
                    anchor(after, last.holder)
                } else {
                    anchor(start, last.holder)
                }
            }
            last if next.enclosure > last.map_or(Enclosure::Open, |last| last.enclosure) => {
                anchor(start, self.old[start].paragraph)
            }
            // A new paragraph does not take the image that this one starts with.
            Some(_) if text.ends_with('\n') => anchor(start, next.holder),
            _ => anchor(after, next.holder),
        }
    }

    pub fn insert(&mut self, Anchor { index, holder }: Anchor, kind: Kind, text: &'a str) {
        let piece =
            Piece { kind, text, fate: Fate::Inserted, node: None, holder, ..self.old[index] };
        self.new.push((index, piece));
    }

    /// The old and the new, in order.
    pub fn finish(mut self) -> Vec<Piece<'a>> {
        self.new.extend(self.old.into_iter().enumerate());
        self.new.sort_by_key(|&(index, _)| index);
        self.new.into_iter().map(|(_, piece)| piece).collect()
    }
}
