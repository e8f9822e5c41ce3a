//! The markup inside a run.

use quick_xml::escape::partial_escape;

use super::SYMBOLS;
use crate::rich::content::Kind;
use crate::rich::pieces::{Fate, Piece};
use crate::xml::Splices;

/// Old pieces as they were, and the others as new text.
pub fn contents(splices: &Splices, pieces: &[Piece], fate: Fate) -> String {
    let stretches = pieces.chunk_by(|a, b| a.kind == Kind::Text && b.kind == Kind::Text);
    let markup = stretches.map(|stretch| match stretch {
        [Piece { node: Some(id), kind, .. }] if *kind != Kind::Text || fate != Fate::Deleted => {
            splices.copy(splices.xml.node(*id).outer())
        }
        [Piece { kind: Kind::Thing, text, .. }] => (*text).into(),
        _ => {
            let name = if fate == Fate::Deleted { "w:delText" } else { "w:t" };
            text(name, &stretch.iter().map(|piece| piece.text).collect::<String>())
        }
    });
    markup.collect()
}

/// Characters as elements called `name`, around those that have elements of their own.
pub fn text(name: &str, text: &str) -> String {
    let symbol = |text: &str| SYMBOLS.iter().find(|(_, character)| text.ends_with(character));
    let mut markup = String::new();
    for stretch in text.split_inclusive(|c: char| symbol(c.encode_utf8(&mut [0; 4])).is_some()) {
        let symbol = symbol(stretch);
        let plain = &stretch[..stretch.len() - symbol.map_or(0, |(_, character)| character.len())];
        if !plain.is_empty() {
            markup.extend([
                "<",
                name,
                r#" xml:space="preserve">"#,
                &partial_escape(plain),
                "</",
                name,
                ">",
            ]);
        }
        markup.extend(symbol.map(|(name, _)| format!("<w:{name}/>")));
    }
    markup
}
