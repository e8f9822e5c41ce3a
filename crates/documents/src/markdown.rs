//! Tells the prose of a Markdown text from its code, addresses and markup.

use std::ops::Range;

use pulldown_cmark::{Event, LinkType, Options, Parser, Tag, TagEnd};
use semmai_tamil::Span;
use semmai_tamil::letters::is_tamil;

use crate::skip::{self, Skip, SkipKind};

const OPTIONS: Options = Options::ENABLE_TABLES
    .union(Options::ENABLE_FOOTNOTES)
    .union(Options::ENABLE_STRIKETHROUGH)
    .union(Options::ENABLE_TASKLISTS)
    .union(Options::ENABLE_HEADING_ATTRIBUTES)
    .union(Options::ENABLE_YAML_STYLE_METADATA_BLOCKS)
    .union(Options::ENABLE_PLUSES_DELIMITED_METADATA_BLOCKS)
    .union(Options::ENABLE_MATH)
    .union(Options::ENABLE_WIKILINKS);

/// Everything in a Markdown text but its prose, in order.
pub fn markdown_skips(text: &str) -> Vec<Skip> {
    // The parser does not always take a lone `\r` for a line end.
    let lines = text.split("\r\n").map(|line| line.replace('\r', "\n"));
    let text = &lines.collect::<Vec<_>>().join("\r\n");
    let mut skips = Vec::new();
    let (mut read, mut is_in_code) = (0, false);
    for (event, range) in Parser::new_ext(text, OPTIONS).into_offset_iter() {
        if let Event::InlineHtml(tag) = &event {
            is_in_code = tag.starts_with("<code") || (is_in_code && !tag.starts_with("</code"));
        }
        is_in_code &= !matches!(event, Event::End(TagEnd::Paragraph));
        let is_prose =
            !is_in_code && matches!(&event, Event::Text(prose) if **prose == text[range.clone()]);
        if range.start < read || !(is_prose || is_opaque(&event)) {
            continue;
        }
        skips.extend(markup(text, read..range.start));
        if !is_prose {
            let span = Span::new(range.start, range.end);
            skip::push(&mut skips, Skip { span, kind: SkipKind::Opaque });
        }
        read = range.end;
    }
    skips.extend(markup(text, read..text.len()));
    skips
}

/// Text that differs from its source is an entity, such as `&amp;`.
fn is_opaque(event: &Event) -> bool {
    match event {
        Event::Start(Tag::Link { link_type, .. } | Tag::Image { link_type, .. }) => {
            // The other kinds have no words but those that say where they lead.
            !matches!(
                link_type,
                LinkType::Inline | LinkType::Reference | LinkType::WikiLink { has_pothole: true }
            )
        }
        Event::Start(Tag::CodeBlock(_) | Tag::HtmlBlock | Tag::MetadataBlock(_))
        | Event::Text(_)
        | Event::Code(_)
        | Event::InlineMath(_)
        | Event::DisplayMath(_) => true,
        _ => false,
    }
}

/// What lies between two pieces of prose. A `|` stays, and keeps the cells of a table apart.
fn markup(text: &str, gap: Range<usize>) -> impl Iterator<Item = Skip> {
    let mut end = gap.start;
    text[gap].split_inclusive('|').filter_map(move |stretch| {
        end += stretch.len();
        let (start, marks) =
            (end - stretch.trim_start().len(), stretch.trim_end_matches('|').trim());
        let span = Span::new(start, start + marks.len());
        // Read as space, it would cut **சென்னை**யில் in two.
        let is_in_word = text[..span.start].ends_with(is_tamil)
            && text[span.end..].starts_with(is_tamil)
            && !marks.contains(['\n', '\r']);
        let kind = if is_in_word { SkipKind::Opaque } else { SkipKind::Markup };
        (!marks.is_empty()).then_some(Skip { span, kind })
    })
}

#[cfg(test)]
mod tests {
    use semmai_tamil::{TokenKind, tokens};

    use super::*;
    use crate::mask;

    fn masked(text: &str) -> String {
        mask(text, &markdown_skips(text)).into_owned()
    }

    fn words(text: &str) -> String {
        let words = tokens(&masked(text)).into_iter().filter(|token| token.kind == TokenKind::Word);
        words.map(|token| &text[token.span]).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn emphasis_and_link_text_are_prose_with_only_space_between() {
        assert_eq!(masked("# **அதை** [கொண்டு](a.md) வா"), "    அதை    கொண்டு        வா");
    }

    #[test]
    fn code_addresses_html_and_front_matter_are_not_prose() {
        let text = "---\ntitle: ஒன்று\n---\nநீ `இரண்டு` <http://a.example/மூன்று> [வா](நான்கு \"ஐந்து\")\n\n\
            ```\nஆறு\n```\n\n    ஏழு\n\n<div>\nஎட்டு\n</div>\n\n[ஒன்பது] <b id=\"பத்து\">போ</b> <code>இருபது</code>\n\n[ஒன்பது]: நூறு";
        assert_eq!(words(text), "நீ வா போ");
    }

    #[test]
    fn every_kind_of_line_end_ends_a_heading() {
        for end in ["\n", "\r\n", "\r"] {
            assert_eq!(words(&format!("# நீ{end}{end}**வா** `போ`{end}")), "நீ வா");
        }
    }

    #[test]
    fn a_word_with_markup_inside_is_not_taken_for_two() {
        assert_eq!(words("**சென்னை**யில் மழை"), "மழை");
    }

    #[test]
    fn the_words_of_two_cells_do_not_meet() {
        assert_eq!(masked("|*அதை*|கொண்டு|\n|-|-|"), "| அதை |கொண்டு|\n| | |");
    }
}
