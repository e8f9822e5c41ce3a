//! A span's properties, which it has from its styles, its paragraph's or the document's defaults.

use std::borrow::Cow;
use std::collections::HashMap;
use std::iter;

use crate::package::Source;
use crate::rich::UNICODE_FONT;
use crate::rich::printer::is_paragraph;
use crate::xml::{Node, Xml, attribute};

/// A style can be its own parent.
const LONGEST_CHAIN: usize = 20;

pub struct Styles<'a> {
    /// By name. Each file has automatic styles of its own, and each family its own names.
    by_name: HashMap<Cow<'a, str>, Vec<Node<'a>>>,
    defaults: Option<Node<'a>>,
    /// The family of each font that is declared.
    families: HashMap<Cow<'a, str>, Cow<'a, str>>,
}

impl<'a> Styles<'a> {
    pub fn new(sources: &'a [Source]) -> Self {
        let mut styles = Self { by_name: HashMap::new(), defaults: None, families: HashMap::new() };
        let lists = sources.iter().flat_map(|source| source.xml.root().children());
        for one in lists.flat_map(Node::children) {
            match (one.name(), one.attribute("name")) {
                ("style", Some(name)) => styles.by_name.entry(name).or_default().push(one),
                ("font-face", Some(name)) => {
                    styles
                        .families
                        .extend(one.attribute("font-family").map(|family| (name, family)));
                }
                ("default-style", _) if is_of(one, "paragraph") => styles.defaults = Some(one),
                _ => {}
            }
        }
        styles
    }

    fn named(&self, name: &str, family: &str, user: &Xml) -> Option<Node<'a>> {
        let is_seen = |style: Node| !is_automatic(style) || std::ptr::eq(style.xml, user);
        self.by_name
            .get(name)?
            .iter()
            .copied()
            .find(|&style| is_of(style, family) && is_seen(style))
    }

    /// The style of a paragraph or a span, and those that it inherits from.
    fn chain(&self, element: Node) -> impl Iterator<Item = Node<'a>> {
        let family = if is_paragraph(element) { "paragraph" } else { "text" };
        let named = move |name: Option<Cow<str>>| self.named(&name?, family, element.xml);
        let parent = move |style: &Node| named(style.attribute("parent-style-name"));
        iter::successors(named(element.attribute("style-name")), parent).take(LONGEST_CHAIN)
    }

    /// The named style under `paragraph`, if its own formatting starts a new page.
    pub fn without_page_break(&self, paragraph: Node) -> Option<Cow<'a, str>> {
        let own = self.chain(paragraph).next().filter(|&style| is_automatic(style))?;
        let before =
            own.child("paragraph-properties").and_then(|all| all.attribute("break-before"));
        let breaks = before.is_some_and(|before| before != "auto")
            || own.attribute("master-page-name").is_some_and(|page| !page.is_empty());
        own.attribute("parent-style-name").filter(|_| breaks)
    }

    /// The lists of properties that bear on text in `holder`, the strongest first.
    fn lists(&self, holder: Node) -> Vec<Node<'a>> {
        let depth = holder.ancestors().position(is_paragraph).unwrap_or(0);
        let styles = holder.ancestors().take(depth + 1).flat_map(|element| self.chain(element));
        styles.chain(self.defaults).filter_map(|style| style.child("text-properties")).collect()
    }

    /// The font of the English letters in `holder`, and whether its language is "none".
    pub fn look(&self, holder: Node) -> (Option<String>, bool) {
        let lists = self.lists(holder);
        let font = lists.iter().find_map(|list| match list.attribute("font-name") {
            Some(name) => Some(self.families.get(&name).cloned().unwrap_or(name)),
            None => list.attribute("font-family"),
        });
        // Where Tamil was never set up, it has no language by default, or beside English.
        let chosen = lists.iter().filter(|list| list.parent().name() != "default-style");
        let mut languages =
            chosen.map(|list| ["language", "language-complex"].map(|it| list.attribute(it)));
        let is_unchecked = (languages.find(|both| both.iter().any(Option::is_some)))
            .is_some_and(|both| both.iter().flatten().all(|it| it == "zxx" || it == "none"));
        (font.map(|name| name.replace("&apos;", "").replace('\'', "")), is_unchecked)
    }

    /// The text properties that keep the look of `holder` once its text is Unicode Tamil.
    pub fn in_unicode(&self, holder: Node) -> String {
        let (lists, font) = (self.lists(holder), format!("'{UNICODE_FONT}'"));
        let mut properties = attribute("fo:font-family", &font)
            + &attribute("style:font-family-complex", &font)
            + r#" style:language-complex="ta" style:country-complex="IN""#;
        // There is a second weight, slant and size for scripts such as Tamil.
        for name in ["font-weight", "font-style", "font-size"] {
            if let Some(value) = lists.iter().find_map(|list| list.attribute(name)) {
                properties += &attribute(&format!("style:{name}-complex"), &value);
            }
        }
        properties
    }

    pub fn has(&self, name: &str) -> bool {
        self.by_name.contains_key(name)
    }
}

fn is_of(style: Node, family: &str) -> bool {
    style.attribute("family").is_some_and(|own| own == family)
}

fn is_automatic(style: Node) -> bool {
    style.parent().name() == "automatic-styles"
}
