//! What a writer has asked to be left alone in one document, and how it is found again later.

use aho_corasick::AhoCorasick;
use semmai_checker::{Rule, Suggestion};
use semmai_library::Quote;
use semmai_tamil::{Byte, Span};

/// The bytes that are quoted on each side: two or three Tamil words.
const CONTEXT: usize = 60;

/// A stretch of a text that is left alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exemption {
    /// Where it lies.
    pub span: Span<Byte>,
    /// The rule that was dismissed here. Without one, it is a passage in which nothing is checked.
    pub rule: Option<Rule>,
}

impl Exemption {
    /// Whether it keeps `suggestion` from being shown.
    pub fn covers(&self, suggestion: &Suggestion) -> bool {
        match self.rule {
            Some(rule) => rule == suggestion.rule && self.span == suggestion.span,
            None => self.span.overlaps(&suggestion.span),
        }
    }
}

/// `exemptions` as they can be kept. Quotes go line by line, since line ends differ between programs.
pub fn quote(text: &str, exemptions: &[Exemption]) -> Vec<Quote> {
    let mut quotes = Vec::new();
    for Exemption { span, rule } in exemptions {
        let mut start = span.start;
        for line in text[*span].split('\n') {
            let end = start + line.len();
            let before = &text[text.floor_char_boundary(start.saturating_sub(CONTEXT))..start];
            let after = &text[end..text.ceil_char_boundary(end + CONTEXT)];
            quotes.extend((!line.is_empty()).then(|| Quote {
                rule: rule.map(|rule| rule.id().to_owned()),
                before: before.rsplit('\n').next().unwrap_or_default().to_owned(),
                quote: line.to_owned(),
                after: after.split('\n').next().unwrap_or_default().to_owned(),
            }));
            start = end + 1;
        }
    }
    quotes
}

/// Where `quotes` lie in `text`, in order.
///
/// A dismissal ends when the words around it change. A passage is kept for as long as it is there.
pub fn locate(text: &str, quotes: &[Quote]) -> Vec<Exemption> {
    if quotes.is_empty() {
        return Vec::new();
    }
    let mut places = vec![Vec::new(); quotes.len()];
    let search = AhoCorasick::new(quotes.iter().map(|it| &it.quote));
    for found in search.iter().flat_map(|search| search.find_overlapping_iter(text)) {
        let Quote { rule, before, after, .. } = &quotes[found.pattern()];
        let (head, tail) = (&text[..found.start()], &text[found.end()..]);
        let starts_line = || head.is_empty() || head.ends_with(['\n', '\r']);
        let ends_line = || tail.is_empty() || tail.starts_with(['\n', '\r']);
        let is_exact = (if before.is_empty() { starts_line() } else { head.ends_with(before) })
            && (if after.is_empty() { ends_line() } else { tail.starts_with(after) });
        if is_exact || rule.is_none() {
            places[found.pattern()].push((Span::new(found.start(), found.end()), is_exact));
        }
    }

    let mut exemptions = Vec::new();
    for (quote, places) in quotes.iter().zip(&places) {
        let Ok(rule) = quote.rule.as_deref().map(str::parse).transpose() else { continue };
        let kept = places.iter().filter(|(_, is_exact)| *is_exact || places.len() == 1);
        exemptions.extend(kept.map(|&(span, _)| Exemption { span, rule }));
    }
    exemptions.sort_by_key(|it| (it.span.start, it.span.end, it.rule));
    exemptions.dedup();
    exemptions
}

#[cfg(test)]
mod tests {
    use super::*;

    fn exempt(text: &str, stretch: &str, rule: Option<Rule>) -> Vec<Quote> {
        let start = text.rfind(stretch).unwrap();
        quote(text, &[Exemption { span: Span::new(start, start + stretch.len()), rule }])
    }

    /// `text` with brackets around what `quotes` exempt.
    fn shown(text: &str, quotes: &[Quote]) -> String {
        let mut shown = text.to_owned();
        for Exemption { span, .. } in locate(text, quotes).into_iter().rev() {
            shown.replace_range(span.range(), &format!("[{}]", &text[span]));
        }
        shown
    }

    #[test]
    fn a_dismissal_follows_its_own_place_until_its_neighbours_change() {
        let quotes = exempt("அதை கொடு\nஅதை படி", "அதை", Some(Rule::Accusative));
        assert_eq!(shown("வா\r\nஅதை படி\r\nஅதை கொடு", &quotes), "வா\r\n[அதை] படி\r\nஅதை கொடு");
        assert_eq!(shown("அதை பார்", &quotes), "அதை பார்");
    }

    #[test]
    fn a_verse_stays_unchecked_when_the_words_around_it_change() {
        let quotes = exempt("குறள்: அகர முதல\nபகவன் முதற்றே", "அகர முதல\nபகவன் முதற்றே", None);
        assert_eq!(shown("“அகர முதல\r\nபகவன் முதற்றே”", &quotes), "“[அகர முதல]\r\n[பகவன் முதற்றே]”");
    }
}
