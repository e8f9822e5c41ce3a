//! Changes to an XML source, by byte offset. Whatever they leave out is copied as it is.

use std::collections::BTreeMap;
use std::ops::Range;

use super::{Node, Xml, attribute};

pub struct Splices<'a> {
    pub xml: &'a Xml,
    /// By start and end. One that holds others has taken them in already, and stands for them.
    changes: BTreeMap<(usize, usize), String>,
}

impl<'a> Splices<'a> {
    pub fn new(xml: &'a Xml) -> Self {
        Self { xml, changes: BTreeMap::new() }
    }

    /// Puts `markup` in place of `range`, after anything that was put there before.
    pub fn replace(&mut self, range: Range<usize>, markup: &str) {
        *self.changes.entry((range.start, range.end)).or_default() += markup;
    }

    /// Puts `markup` first inside `element`.
    pub fn prepend(&mut self, element: Node, markup: &str) {
        let (outer, inner) = (element.outer(), element.inner());
        if inner.start == outer.end {
            self.replace(outer, &[&element.start_tag(), markup, &element.end_tag()].concat());
        } else {
            self.replace(inner.start..inner.start, markup);
        }
    }

    /// Puts `markup` last inside `element`.
    pub fn append(&mut self, element: Node, markup: &str) {
        match element.inner() {
            inner if inner.is_empty() => self.prepend(element, markup),
            inner => self.replace(inner.end..inner.end, markup),
        }
    }

    /// Lets new markup use `prefix`, in a file that calls the namespace something else.
    pub fn declare(&mut self, prefix: &str, uri: &str) {
        let (root, name) = (self.xml.root(), format!("xmlns:{prefix}"));
        if !root.attributes().any(|(key, _)| key == name) {
            let end = root.inner().start - 1;
            self.replace(end..end, &attribute(&name, uri));
        }
    }

    pub fn touch(&self, range: Range<usize>) -> bool {
        self.changes.range((range.start, 0)..(range.end, 0)).next().is_some()
    }

    /// A stretch of the source, with the changes inside it.
    pub fn copy(&self, range: Range<usize>) -> String {
        let (mut copy, mut read) = (String::new(), range.start);
        for (&(start, end), markup) in self.changes.range((range.start, 0)..(range.end, 0)) {
            if start >= read && end <= range.end {
                copy.extend([&self.xml.source[read..start], markup]);
                read = end;
            }
        }
        copy + &self.xml.source[read..range.end]
    }

    pub fn is_empty(&self) -> bool {
        self.changes.is_empty()
    }

    /// The whole new source.
    pub fn finish(&self) -> String {
        self.copy(0..self.xml.source.len())
    }
}
