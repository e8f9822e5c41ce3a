//! Changes to a document's text.

use semmai_tamil::{Byte, Span};

/// One replacement. A list of them is in order, and none overlaps another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    /// What goes, in the document's text.
    pub span: Span<Byte>,
    /// What comes. A `\n` starts a paragraph.
    pub text: String,
}

/// `text` after `edits`.
pub fn apply(text: &str, edits: &[Edit]) -> String {
    let mut edited = String::with_capacity(text.len());
    let mut copied = 0;
    for edit in edits {
        edited.extend([&text[copied..edit.span.start], &edit.text]);
        copied = edit.span.end;
    }
    edited + &text[copied..]
}

/// Whether `edits` are in order, and each is a stretch of `text`.
pub fn fit(text: &str, edits: &[Edit]) -> bool {
    edits.iter().all(|edit| text.get(edit.span.range()).is_some())
        && edits.windows(2).all(|two| two[0].span.end <= two[1].span.start)
}
