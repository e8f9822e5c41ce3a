//! A suggestion drawn under its line.

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use semmai_tamil::{Byte, Span};

use super::finding::{Finding, Place};

/// About thirty characters of Tamil. A line is often a whole paragraph, and sometimes a whole book.
const CONTEXT_BYTES: usize = 90;

pub fn render(finding: &Finding, text: &str, span: Span<Byte>) -> String {
    let before = before(&text[..span.start]);
    let excerpt = [&before, &text[span], &after(&text[span.end..])].concat();
    let percent = finding.confidence * 100.0;
    let label = match finding.replacements {
        [] => format!("no replacement ({percent:.0}%)"),
        all => format!("{} ({percent:.0}%)", all.join(", ")),
    };
    let marked = AnnotationKind::Primary.span(before.len()..before.len() + text[span].len());
    let Finding { path, place: Place { line, column, .. }, rule, message, .. } = finding;
    // The renderer would count the column from the start of the excerpt, so it is not told the path.
    let heading = format!("{path}:{line}:{column}: {rule}").replace(char::is_control, "\u{FFFD}");
    let snippet = Snippet::source(&excerpt).line_start(*line).annotation(marked.label(label));
    let report = Level::WARNING.with_name(heading).primary_title(message).element(snippet);
    Renderer::styled().render(&[report])
}

/// The last words of `text`'s last line.
fn before(text: &str) -> String {
    let near = &text[text.floor_char_boundary(text.len().saturating_sub(CONTEXT_BYTES))..];
    match near.rsplit_once(['\n', '\r']) {
        Some((_, line)) => line.to_owned(),
        None if near.len() == text.len() => near.to_owned(),
        None => format!("…{}", near.trim_start_matches(|c| c != ' ')),
    }
}

/// The first words of `text`'s first line.
fn after(text: &str) -> String {
    let near = &text[..text.ceil_char_boundary(CONTEXT_BYTES)];
    match near.split_once(['\n', '\r']) {
        Some((line, _)) => line.to_owned(),
        None if near.len() == text.len() => near.to_owned(),
        None => format!("{}…", near.trim_end_matches(|c| c != ' ')),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn context_stops_at_the_line() {
        assert_eq!(before("முதல் வரி\r\nநீ "), "நீ ");
        assert_eq!(after(" வா.\r\nஅடுத்த வரி"), " வா.");
    }

    #[test]
    fn a_long_line_is_cut_between_words() {
        let line = "பள்ளிக்கூடம் ".repeat(1000);
        assert_eq!(before(&line), "… பள்ளிக்கூடம் பள்ளிக்கூடம் ");
        assert_eq!(after(&line), "பள்ளிக்கூடம் பள்ளிக்கூடம் …");
    }
}
