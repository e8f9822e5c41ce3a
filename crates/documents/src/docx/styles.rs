//! A run's properties, which it has from itself, its styles or the document's defaults.

use std::borrow::Cow;
use std::collections::HashMap;
use std::iter;

use crate::package::Source;
use crate::rich::UNICODE_FONT;
use crate::xml::{Node, attribute};

/// A style can be based on itself.
const LONGEST_CHAIN: usize = 20;

/// The order that Word demands of a run's properties.
const ORDER: &str = "rStyle rFonts b bCs i iCs caps smallCaps strike dstrike outline shadow emboss \
    imprint noProof snapToGrid vanish webHidden color spacing w kern position sz szCs highlight u \
    effect bdr shd fitText vertAlign rtl cs em lang";

#[derive(Default)]
pub struct Styles<'a> {
    by_id: HashMap<Cow<'a, str>, Node<'a>>,
    usual_paragraph: Option<Node<'a>>,
    defaults: Option<Node<'a>>,
}

impl<'a> Styles<'a> {
    pub fn new(sources: &'a [Source]) -> Self {
        let mut roots = sources.iter().map(|source| source.xml.root());
        let Some(root) = roots.find(|root| root.name() == "styles") else { return Self::default() };
        let is_usual = |style: &Node| {
            style.attribute("type").is_some_and(|kind| kind == "paragraph")
                && style.attribute("default").is_some_and(|value| is_true(&value))
        };
        Self {
            by_id: root
                .children()
                .filter_map(|one| Some((one.attribute("styleId")?, one)))
                .collect(),
            usual_paragraph: root.children().find(is_usual),
            defaults: root.child("docDefaults").and_then(|all| all.child("rPrDefault")),
        }
    }

    /// The style that `owner` names in a child, such as `w:basedOn`.
    fn named(&self, owner: Node, child: &str) -> Option<Node<'a>> {
        self.by_id.get(&*owner.child(child)?.attribute("val")?).copied()
    }

    pub fn of_paragraph(&self, paragraph: Node) -> Option<Node<'a>> {
        paragraph.child("pPr").and_then(|own| self.named(own, "pStyle")).or(self.usual_paragraph)
    }

    /// Whether Word would give the next paragraph another style.
    pub fn is_heading(&self, style: Node) -> bool {
        self.named(style, "next").is_some_and(|next| next.id != style.id)
    }

    /// Every property that bears on `run`, the strongest first.
    pub fn of_run(&self, run: Node<'a>, paragraph_style: Option<Node<'a>>) -> Properties<'a> {
        let chain = |style: Option<Node<'a>>| {
            iter::successors(style, |&style| self.named(style, "basedOn")).take(LONGEST_CHAIN)
        };
        let style = run.child("rPr").and_then(|own| self.named(own, "rStyle"));
        let owners = iter::once(run).chain(chain(style)).chain(chain(paragraph_style));
        let lists = owners.chain(self.defaults).filter_map(|owner| owner.child("rPr"));
        Properties(lists.flat_map(Node::children).collect())
    }
}

pub struct Properties<'a>(Vec<Node<'a>>);

impl<'a> Properties<'a> {
    fn all(&self, name: &str) -> impl Iterator<Item = Node<'a>> {
        self.0.iter().copied().filter(move |property| property.name() == name)
    }

    fn value(&self, name: &str) -> Option<Cow<'a, str>> {
        Some(self.all(name).next()?.attribute("val").unwrap_or("1".into()))
    }

    pub fn is_on(&self, name: &str) -> bool {
        self.value(name).is_some_and(|value| is_true(&value))
    }

    /// The font of the run's English letters, or of its theme's slot for them.
    pub fn font(&self) -> Option<Cow<'a, str>> {
        let slots: &[&str] =
            if self.is_on("cs") { &["cstheme", "cs"] } else { &["asciiTheme", "ascii", "hAnsi"] };
        self.all("rFonts").find_map(|fonts| slots.iter().find_map(|slot| fonts.attribute(slot)))
    }

    /// The `w:rPr` that keeps the look of `run` once its text is Unicode Tamil.
    pub fn in_unicode(&self, run: Node) -> String {
        let fonts = ["w:ascii", "w:hAnsi", "w:cs"].map(|slot| attribute(slot, UNICODE_FONT));
        let mut new = vec![("rFonts", fonts.concat()), ("cs", String::new())];
        new.push(("lang", attribute("w:bidi", "ta-IN")));
        // Word has a second weight, slant and size for scripts such as Tamil.
        for (latin, complex, usual) in [("b", "bCs", "0"), ("i", "iCs", "0"), ("sz", "szCs", "20")]
        {
            let value = self.value(latin);
            if value != self.value(complex) {
                new.push((complex, attribute("w:val", value.as_deref().unwrap_or(usual))));
            }
        }
        // That was only to hide the red lines under text that looked like bad English.
        if self.is_on("noProof") {
            new.push(("noProof", attribute("w:val", "0")));
        }
        let own = run.child("rPr").into_iter().flat_map(Node::children);
        let own = own.filter(|old| new.iter().all(|(name, _)| *name != old.name()));
        let mut all: Vec<_> = own.map(|old| (old.name(), old.source().to_owned())).collect();
        all.extend(
            new.iter().map(|(name, attributes)| (*name, format!("<w:{name}{attributes}/>"))),
        );
        let rank = |name| ORDER.split(' ').position(|known| known == name).unwrap_or(usize::MAX);
        all.sort_by_cached_key(|&(name, _)| rank(name));
        format!("<w:rPr>{}</w:rPr>", all.into_iter().map(|(_, markup)| markup).collect::<String>())
    }
}

fn is_true(value: &str) -> bool {
    !matches!(value, "0" | "false" | "off")
}
