//! Gathers a document's text, as a reader walks its XML.

use std::collections::HashMap;

use semmai_tamil::Span;

use super::content::{Atom, Content, Flow, Kind, Setting};
use crate::xml::{Id, Node};
use crate::{Part, Place};

#[derive(Default)]
pub struct Builder {
    content: Content,
    font_numbers: HashMap<String, usize>,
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
        *self.font_numbers.entry(name.into()).or_insert_with(|| {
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
