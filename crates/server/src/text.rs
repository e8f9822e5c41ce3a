//! A client's text without its markup, and the way back to the client's offsets.

use semmai_tamil::{Byte, Offsets, Span, Unit, Utf16};
use serde::Deserialize;

use crate::refusal::Refusal;

/// The `data` field.
#[derive(Deserialize)]
#[serde(untagged)]
enum Data {
    Annotated { annotation: Vec<Piece> },
    Plain { text: String },
}

#[derive(Deserialize)]
#[serde(untagged, rename_all_fields = "camelCase")]
enum Piece {
    Text { text: String },
    Markup { markup: String, interpret_as: Option<String> },
}

/// What the checker reads.
#[derive(Default)]
pub struct Text {
    read: String,
    runs: Vec<Run>,
}

/// A stretch that has no markup in it.
struct Run {
    span: Span<Byte>,
    /// Where it starts in what was read and in what was sent, in UTF-16 units.
    read_at: usize,
    sent_at: usize,
}

impl Text {
    pub fn plain(text: &str) -> Self {
        Self::of([Piece::Text { text: text.to_owned() }])
    }

    pub fn annotated(json: &str) -> Result<Self, Refusal> {
        Ok(match serde_json::from_str(json).map_err(|_| Refusal::BadData)? {
            Data::Annotated { annotation } => Self::of(annotation),
            Data::Plain { text } => Self::plain(&text),
        })
    }

    fn of(pieces: impl IntoIterator<Item = Piece>) -> Self {
        let Self { mut read, mut runs } = Self::default();
        let (mut read_at, mut sent_at) = (0, 0);
        let mut follows_text = false;
        for piece in pieces {
            let (sent, reading) = match &piece {
                Piece::Text { text } => (text, text.as_str()),
                Piece::Markup { markup, interpret_as } => {
                    (markup, interpret_as.as_deref().unwrap_or_default())
                }
            };
            let span = Span::new(read.len(), read.len() + reading.len());
            let is_text = matches!(piece, Piece::Text { .. });
            match runs.last_mut() {
                Some(run) if is_text && follows_text => run.span.end = span.end,
                _ => runs.extend(is_text.then_some(Run { span, read_at, sent_at })),
            }
            follows_text = is_text;
            read += reading;
            read_at += Utf16::measure(reading);
            sent_at += Utf16::measure(sent);
        }
        Self { read, runs }
    }

    pub fn as_str(&self) -> &str {
        &self.read
    }

    /// Finds spans in what the client sent, but not those that markup cuts through or stands for,
    /// since a replacement would destroy it.
    pub fn locator(&self) -> impl FnMut(Span<Byte>) -> Option<Span<Utf16>> {
        let mut offsets = Offsets::<Utf16>::new(&self.read);
        move |span| {
            let run = self.runs.get(self.runs.partition_point(|run| run.span.end < span.end));
            let run = run.filter(|run| run.span.start <= span.start)?;
            let Span { start, end, .. } = offsets.convert(span).shifted(run.sent_at);
            Some(Span::new(start - run.read_at, end - run.read_at))
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use serde_json::{Value, json};

    use super::*;

    fn annotated(pieces: &Value) -> Text {
        Text::annotated(&json!({ "annotation": pieces }).to_string()).unwrap()
    }

    fn locate(text: &Text, word: &str) -> Option<std::ops::Range<usize>> {
        let start = text.as_str().find(word).unwrap();
        text.locator()(Span::new(start, start + word.len())).map(Span::range)
    }

    #[test]
    fn markup_counts_in_offsets_but_is_read_only_as_the_client_says() {
        let text = annotated(&json!([
            { "markup": "<p>" }, { "text": "😀 அதை" }, { "markup": "&nbsp;", "interpretAs": " " },
            { "text": "கொ" }, { "text": "டு" },
        ]));
        assert_eq!(text.as_str(), "😀 அதை கொடு");
        assert_eq!(locate(&text, "அதை"), Some(6..9));
        assert_eq!(locate(&text, "கொடு"), Some(15..19));
    }

    #[test]
    fn a_word_that_markup_cuts_through_or_stands_for_has_no_place() {
        let text = annotated(&json!([
            { "text": "அ" }, { "markup": "<b>" }, { "text": "தை " },
            { "markup": "\\name", "interpretAs": "கயல்" },
        ]));
        assert_eq!([locate(&text, "அதை"), locate(&text, "கயல்")], [None, None]);
    }

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn each_piece_of_text_is_found_where_the_client_has_it(
            pieces in prop::collection::vec(("[அை😀a<\n ]{0,4}", prop::option::of("[அ \n]{0,2}")), 0..12),
        ) {
            let piece = |(sent, reading): &(String, Option<String>)| match reading {
                Some(reading) => json!({ "markup": sent, "interpretAs": reading }),
                None => json!({ "text": sent }),
            };
            let text = annotated(&pieces.iter().map(piece).collect());
            let mut locate = text.locator();
            let (mut byte, mut unit) = (0, 0);
            for (sent, reading) in &pieces {
                let span = Span::new(byte, byte + reading.as_ref().unwrap_or(sent).len());
                let place = Span::new(unit, unit + sent.encode_utf16().count());
                if span.start < span.end {
                    prop_assert_eq!(locate(span), reading.is_none().then_some(place));
                }
                (byte, unit) = (span.end, place.end);
            }
        }
    }
}
