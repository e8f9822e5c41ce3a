//! An element, or a stretch of characters, of an XML tree.

use std::borrow::Cow;
use std::iter;
use std::ops::Range;

use quick_xml::escape::unescape;
use quick_xml::events::attributes::Attributes;

use super::{Entry, Id, Space, Xml, attribute};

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
