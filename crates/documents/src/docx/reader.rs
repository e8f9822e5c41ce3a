//! Walks Word's XML for its text.

use std::collections::{HashMap, VecDeque};

use super::styles::Styles;
use super::{SYMBOLS, is_properties};
use crate::Place;
use crate::rich::builder::Builder;
use crate::rich::content::{Content, Enclosure, Kind, Look, Setting, Story};
use crate::xml::{Id, Node, Space};

/// A field whose start has been read, and whose end has not.
struct Field {
    is_in_instruction: bool,
    enclosure: Enclosure,
}

pub struct Reader<'a> {
    styles: Styles<'a>,
    builder: Builder,
    stories: VecDeque<Story<'a>>,
    fields: Vec<Field>,
    paragraph_style: Option<Node<'a>>,
    /// By the paragraph's style and the run's properties, which a document repeats endlessly.
    looks: HashMap<(Option<Id>, &'a str), Look>,
}

impl<'a> Reader<'a> {
    pub fn new(styles: Styles<'a>) -> Self {
        let (builder, stories, fields, looks) = Default::default();
        Self { styles, builder, stories, fields, paragraph_style: None, looks }
    }

    /// Reads a body, a note or a header of the file numbered `source`, and then its text boxes.
    pub fn read(&mut self, source: usize, root: Node<'a>, place: Place) {
        self.builder.source = source;
        self.stories.push_back(Story { root, place, twin: None });
        while let Some(Story { root, place, twin }) = self.stories.pop_front() {
            self.builder.twins = twin.map(|twin| [root.id, twin.id]);
            self.fields.clear();
            self.blocks(root, place);
        }
    }

    pub fn finish(self) -> Content {
        self.builder.finish()
    }

    fn blocks(&mut self, container: Node<'a>, place: Place) {
        self.builder.wall();
        for block in container.children() {
            let is_deleted = || block.child("trPr").is_some_and(|row| row.child("del").is_some());
            match block.tag() {
                (Space::Word, "p") => self.paragraph(block, place),
                (Space::Word, "tc") if place == Place::Body => self.blocks(block, Place::Cell),
                (Space::Word, "tr") if is_deleted() => {}
                (Space::Word, "tbl" | "tr" | "tc" | "sdt" | "sdtContent" | "customXml") => {
                    self.blocks(block, place);
                }
                (Space::Word, name) if name.ends_with("Start") || name.ends_with("End") => {}
                (Space::Word, "proofErr") => {}
                _ => self.builder.wall(),
            }
        }
        self.builder.wall();
    }

    fn paragraph(&mut self, paragraph: Node<'a>, place: Place) {
        self.paragraph_style = self.styles.of_paragraph(paragraph);
        self.builder.start_paragraph(paragraph, place);
        self.inlines(paragraph, Setting::default());

        let properties = paragraph.child("pPr");
        let mark = properties.and_then(|all| all.child("rPr"));
        let has =
            |names: [&str; 2]| names.iter().any(|name| mark.and_then(|m| m.child(name)).is_some());
        let is_hidden = self.is_in_instruction();
        let setting = Setting {
            is_inserted: is_hidden || has(["ins", "moveTo"]),
            is_deleted: is_hidden || has(["del", "moveFrom"]),
            ..self.within_fields(Setting::default())
        };
        let is_heading = self.paragraph_style.is_some_and(|style| self.styles.is_heading(style));
        self.builder.end_paragraph(is_heading, setting);
        // The end of a section is kept in its last paragraph.
        if properties.is_some_and(|all| all.child("sectPr").is_some()) {
            self.builder.wall();
        }
    }

    fn inlines(&mut self, parent: Node<'a>, setting: Setting) {
        for element in parent.children().filter(|child| !is_properties(child)) {
            let within = |enclosure: Enclosure| Setting {
                enclosure: enclosure.max(setting.enclosure),
                ..setting
            };
            match element.tag() {
                _ if element.children().all(|child| is_properties(&child)) => {
                    self.leaf(element, setting);
                }
                (Space::Word, "r") => {
                    let look = self.look(element);
                    self.inlines(element, Setting { look, ..setting });
                }
                (Space::Word, "del" | "moveFrom") => {
                    self.builder.add(Kind::Thing, element, "", setting);
                    self.inlines(element, Setting { is_deleted: true, ..setting });
                }
                (Space::Word, "ins" | "moveTo") => {
                    self.inlines(element, Setting { is_inserted: true, ..within(Enclosure::Link) });
                }
                (Space::Word, "hyperlink") => self.inlines(element, within(Enclosure::Link)),
                (Space::Word, "fldSimple") => self.inlines(element, within(Enclosure::Field)),
                (Space::Word, "sdt" | "sdtContent" | "smartTag" | "customXml" | "dir" | "bdo") => {
                    self.inlines(element, setting);
                }
                _ => self.leaf(element, setting),
            }
        }
    }

    fn leaf(&mut self, element: Node<'a>, setting: Setting) {
        let setting = self.within_fields(setting);
        let symbol = SYMBOLS.iter().find(|&&(name, _)| element.tag() == (Space::Word, name));
        match (element.tag(), symbol) {
            ((Space::Word, "t" | "delText"), _) if !self.is_in_instruction() => {
                let text = element.text();
                let trimmed = text.trim_matches([' ', '\t', '\n', '\r']);
                let keeps_space = || {
                    let space = element.ancestors().find_map(|node| node.attribute("space"));
                    space.is_some_and(|space| space == "preserve")
                };
                let text =
                    if trimmed.len() == text.len() || keeps_space() { &text } else { trimmed };
                self.builder.add(Kind::Text, element, &text.replace(['\n', '\r'], " "), setting);
            }
            (_, Some((_, character))) if !self.is_in_instruction() => {
                self.builder.add(Kind::Symbol, element, character, setting);
            }
            _ if setting.is_deleted => {}
            _ => {
                self.builder.add(Kind::Thing, element, "", setting);
                self.follow_field(element);
                self.stories.extend(text_boxes(element));
            }
        }
    }

    fn follow_field(&mut self, element: Node) {
        let step = (element.name() == "fldChar").then(|| element.attribute("fldCharType"));
        match (step.flatten().as_deref(), self.fields.last_mut()) {
            (Some("begin"), _) => {
                self.fields.push(Field { is_in_instruction: true, enclosure: Enclosure::Field });
            }
            (Some("separate"), Some(field)) => field.is_in_instruction = false,
            (Some("end"), _) => drop(self.fields.pop()),
            // These two show what the writer typed.
            (None, Some(field)) if element.name() == "instrText" => {
                if matches!(
                    element.text().split_whitespace().next(),
                    Some("HYPERLINK" | "FORMTEXT")
                ) {
                    field.enclosure = Enclosure::Link;
                }
            }
            _ => {}
        }
    }

    fn is_in_instruction(&self) -> bool {
        self.open_fields().any(|field| field.is_in_instruction)
    }

    fn within_fields(&self, setting: Setting) -> Setting {
        let enclosures = self.open_fields().map(|field| field.enclosure);
        Setting { enclosure: enclosures.fold(setting.enclosure, Ord::max), ..setting }
    }

    /// Word nests twenty fields at most.
    fn open_fields(&self) -> impl Iterator<Item = &Field> {
        self.fields.iter().rev().take(20)
    }

    fn look(&mut self, run: Node<'a>) -> Look {
        let key =
            (self.paragraph_style.map(|style| style.id), run.child("rPr").map_or("", Node::source));
        *self.looks.entry(key).or_insert_with(|| {
            let properties = self.styles.of_run(run, self.paragraph_style);
            let font = properties.font().map(|name| self.builder.font(&name));
            Look { font, is_unchecked: properties.is_on("noProof") }
        })
    }
}

/// The outermost text boxes in `element`. Word stores each twice, in a new form and an old.
fn text_boxes(element: Node) -> Vec<Story> {
    match element.tag() {
        (Space::Word, "txbxContent") => {
            vec![Story { root: element, place: Place::TextBox, twin: None }]
        }
        (Space::Compatibility, "AlternateContent") => {
            let boxes = |form| element.child(form).map(text_boxes).unwrap_or_default();
            let mut shown = boxes("Choice");
            for (story, copy) in shown.iter_mut().zip(boxes("Fallback")) {
                story.twin = Some(copy.root);
            }
            shown
        }
        _ => element.children().flat_map(text_boxes).collect(),
    }
}
