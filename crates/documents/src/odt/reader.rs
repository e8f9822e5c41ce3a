//! Walks OpenDocument's XML for its text.

use std::borrow::Cow;
use std::collections::{HashMap, VecDeque};

use super::is_span;
use super::styles::Styles;
use crate::rich::builder::Builder;
use crate::rich::content::{Content, Enclosure, Kind, Look, Setting, Story};
use crate::rich::printer::is_paragraph;
use crate::xml::{Node, Space};
use crate::{Place, Refusal, SIZE_LIMIT};

/// Elements with characters in them that are no part of the sentence.
const ASIDES: [&str; 6] = ["note", "ruby", "number", "script", "execute-macro", "hidden-text"];

pub struct Reader<'a> {
    styles: Styles<'a>,
    builder: Builder,
    /// What is left to read: the boxes, and after them the notes.
    stories: [VecDeque<Story<'a>>; 2],
    /// What each tracked change is, an insertion or a deletion, by its name.
    changes: HashMap<Cow<'a, str>, Node<'a>>,
    is_in_insertion: bool,
    /// White space is dropped at the start of a paragraph, and after more of it.
    drops_space: bool,
    /// By the file and the styles from a span out to its paragraph.
    looks: HashMap<(usize, Vec<Cow<'a, str>>), Look>,
    /// How much more text may come from elements that stand for any amount of it.
    allowance: Option<usize>,
}

impl<'a> Reader<'a> {
    pub fn new(styles: Styles<'a>) -> Self {
        let (builder, stories, changes, looks) = Default::default();
        let allowance = Some(SIZE_LIMIT as usize);
        Self {
            styles,
            builder,
            stories,
            changes,
            is_in_insertion: false,
            drops_space: true,
            looks,
            allowance,
        }
    }

    /// Reads the body or a header of the file numbered `source`, and then its boxes and notes.
    pub fn read(&mut self, source: usize, root: Node<'a>, place: Place) -> Result<(), Refusal> {
        self.builder.source = source;
        self.stories[0].push_back(Story { root, place, twin: None });
        while let Some(Story { root, place, .. }) =
            self.stories.iter_mut().find_map(VecDeque::pop_front)
        {
            self.is_in_insertion = false;
            self.walled(root, place);
        }
        self.allowance.map(drop).ok_or(Refusal::Swollen)
    }

    pub fn finish(self) -> Content {
        self.builder.finish()
    }

    fn walled(&mut self, container: Node<'a>, place: Place) {
        self.builder.wall();
        self.blocks(container, place);
        self.builder.wall();
    }

    fn blocks(&mut self, container: Node<'a>, place: Place) {
        for block in container.children() {
            match block.tag() {
                _ if is_paragraph(block) => {
                    self.builder.start_paragraph(block, place);
                    self.drops_space = true;
                    self.inlines(block, Enclosure::Open);
                    self.builder.end_paragraph(block.name() == "h", self.setting());
                }
                (Space::Text, "list" | "list-item" | "list-header") => self.blocks(block, place),
                (Space::Text, "soft-page-break" | "number")
                | (Space::Table, "covered-table-cell") => {}
                (Space::Text, "tracked-changes") => {
                    let named = |region: Node<'a>| {
                        Some((region.attribute("id")?, region.children().next()?))
                    };
                    self.changes.extend(block.children().filter_map(named));
                }
                (Space::Text, "change-start" | "change-end") => self.follow_change(block),
                (Space::Table, "table-cell") if place == Place::Body => {
                    self.walled(block, Place::Cell);
                }
                (Space::Text | Space::Table, _) => self.walled(block, place),
                _ => self.defer(block),
            }
        }
    }

    fn setting(&self) -> Setting {
        Setting { is_inserted: self.is_in_insertion, ..Setting::default() }
    }

    fn inlines(&mut self, holder: Node<'a>, enclosure: Enclosure) {
        let look = self.look(holder);
        for node in holder.contents() {
            let setting = Setting { look, enclosure, ..self.setting() };
            match node.tag() {
                (Space::Characters, _) => {
                    let text = self.collapse(&node.text());
                    if !text.is_empty() {
                        self.builder.add(Kind::Text, node, &text, setting);
                    }
                }
                (Space::Text, name @ ("s" | "tab" | "line-break")) => {
                    self.drops_space = false;
                    let (kind, text) = match name {
                        "s" => (Kind::Text, self.spaces(node)),
                        "tab" => (Kind::Symbol, "\t".into()),
                        _ => (Kind::Symbol, "\n".into()),
                    };
                    self.builder.add(kind, node, &text, setting);
                }
                (Space::Text, name) if !node.inner().is_empty() && !ASIDES.contains(&name) => {
                    let own = match name {
                        "a" => Enclosure::Link,
                        _ if is_span(node) => Enclosure::Open,
                        _ => Enclosure::Field,
                    };
                    self.inlines(node, enclosure.max(own));
                }
                (space, name) => {
                    self.drops_space &= space != Space::Draw && name != "note";
                    self.builder.add(Kind::Thing, node, "", setting);
                    self.follow_change(node);
                    self.defer(node);
                }
            }
        }
    }

    fn collapse(&mut self, text: &str) -> String {
        let mut collapsed = String::with_capacity(text.len());
        for c in text.chars() {
            let is_space = matches!(c, ' ' | '\t' | '\n' | '\r');
            if !(is_space && self.drops_space) {
                collapsed.push(if is_space { ' ' } else { c });
            }
            self.drops_space = is_space;
        }
        collapsed
    }

    fn spaces(&mut self, element: Node) -> String {
        let count = element.attribute("c").and_then(|count| count.parse().ok()).unwrap_or(1);
        if self.allows(count) { " ".repeat(count) } else { String::new() }
    }

    fn allows(&mut self, bytes: usize) -> bool {
        self.allowance = self.allowance.and_then(|left| left.checked_sub(bytes));
        self.allowance.is_some()
    }

    /// Deleted text is kept in a list before the body, and inserted text lies between two marks.
    fn follow_change(&mut self, mark: Node) {
        let Some(&change) = mark.attribute("change-id").and_then(|id| self.changes.get(&*id))
        else {
            return;
        };
        match (mark.name(), change.name()) {
            ("change-start" | "change-end", "insertion") => {
                self.is_in_insertion = mark.name() == "change-start";
            }
            ("change", "deletion") if self.allows(change.outer().len()) => {
                let lines = change.children().filter(|&child| is_paragraph(child)).map(struck_out);
                let setting = Setting { is_deleted: true, ..self.setting() };
                self.builder.add(Kind::Text, mark, &lines.collect::<Vec<_>>().join("\n"), setting);
            }
            _ => {}
        }
    }

    /// Notes the stories in `element`, to be read later. A comment is not the writer's text.
    fn defer(&mut self, element: Node<'a>) {
        let place = match element.tag() {
            (Space::Office, "annotation" | "document") => return,
            (Space::Text, "note-body") => Place::Footnote,
            (Space::Draw, name) if name != "image" && element.children().any(is_block) => {
                Place::TextBox
            }
            _ => return element.children().for_each(|child| self.defer(child)),
        };
        let story = Story { root: element, place, twin: None };
        self.stories[usize::from(place == Place::Footnote)].push_back(story);
    }

    fn look(&mut self, holder: Node<'a>) -> Look {
        let depth = holder.ancestors().position(is_paragraph).unwrap_or(0);
        let names = holder
            .ancestors()
            .take(depth + 1)
            .map(|it| it.attribute("style-name").unwrap_or_default());
        *self.looks.entry((self.builder.source, names.collect())).or_insert_with(|| {
            let (font, is_unchecked) = self.styles.look(holder);
            Look { font: font.map(|name| self.builder.font(&name)), is_unchecked }
        })
    }
}

fn is_block(element: Node) -> bool {
    matches!(element.tag().0, Space::Text | Space::Table)
}

/// The characters of a deleted paragraph.
fn struck_out(node: Node) -> String {
    match node.tag() {
        (Space::Characters, _) => node.text().into(),
        (Space::Text, "s" | "tab" | "line-break") => " ".into(),
        _ if is_paragraph(node) || is_span(node) => node.contents().map(struck_out).collect(),
        _ => String::new(),
    }
}
