//! Stretches of a text that are not for checking.

use std::borrow::Cow;

use semmai_tamil::{Byte, Span};

/// A stretch that gets no suggestions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Skip {
    /// Where it lies in the text.
    pub span: Span<Byte>,
    /// What it is to the words around it.
    pub kind: SkipKind,
}

/// How a [`Skip`] reads to the checker.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SkipKind {
    /// As space, so that the words on either side still meet.
    Markup,
    /// As a foreign word: code, an address, or text marked "do not check".
    Opaque,
}

/// What the checker should read. Offsets in it are offsets in `text`.
pub fn mask<'a>(text: &'a str, skips: &[Skip]) -> Cow<'a, str> {
    let mut masked = Cow::Borrowed(text);
    for skip in skips {
        let filler = if skip.kind == SkipKind::Markup { " " } else { "x" };
        let cover = |c: char| match c {
            _ if c.is_whitespace() => c.to_string(),
            _ => filler.repeat(c.len_utf8()),
        };
        let covered: String = text[skip.span].chars().map(cover).collect();
        masked.to_mut().replace_range(skip.span.range(), &covered);
    }
    masked
}

/// Whether `span` overlaps one of `skips`, which are in order and apart, as a document's are.
pub fn is_skipped(skips: &[Skip], span: Span<Byte>) -> bool {
    let next = skips.partition_point(|skip| skip.span.end <= span.start);
    skips.get(next).is_some_and(|skip| skip.span.start < span.end)
}

/// Adds `skip` after the others, as part of the last if it only carries that on.
pub fn push(skips: &mut Vec<Skip>, skip: Skip) {
    match skips.last_mut() {
        Some(last) if last.kind == skip.kind && last.span.end == skip.span.start => {
            last.span.end = skip.span.end;
        }
        _ => skips.push(skip),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEXT: &str = "*வா* நீ\nபோ";

    fn skips() -> [Skip; 3] {
        [(0, 1, SkipKind::Markup), (7, 8, SkipKind::Markup), (9, 22, SkipKind::Opaque)]
            .map(|(start, end, kind)| Skip { span: Span::new(start, end), kind })
    }

    #[test]
    fn a_mask_keeps_every_offset_and_line_end() {
        assert_eq!(mask(TEXT, &skips()), " வா  xxxxxx\nxxxxxx");
    }

    #[test]
    fn a_span_that_only_touches_a_skip_is_not_skipped() {
        assert!(!is_skipped(&skips(), Span::new(1, 7)));
        assert!(is_skipped(&skips(), Span::new(1, 8)));
    }
}
