//! Suggestions, in LanguageTool's JSON.

use semmai_checker::{Language, Suggestion};
use semmai_tamil::{Byte, Span, Unit, Utf16, sentences};
use serde_json::{Value, json};

use crate::switches::Category;
use crate::text::Text;

/// LibreOffice 7.4 checks only the locales that are listed. It takes Tamil for Hindi until it is
/// told otherwise, and a paragraph that begins with a Latin letter for English.
const LOCALES: [(&str, &str); 8] = [
    ("ta-IN", "Tamil"),
    ("ta-LK", "Tamil (Sri Lanka)"),
    ("ta-MY", "Tamil (Malaysia)"),
    ("ta-SG", "Tamil (Singapore)"),
    ("hi-IN", "Tamil that is marked as Hindi"),
    ("en-GB", "Tamil within English (Britain)"),
    ("en-IN", "Tamil within English (India)"),
    ("en-US", "Tamil within English (United States)"),
];

/// The bytes that a match quotes on each side: about forty Tamil characters.
const CONTEXT: usize = 120;
/// The same for its sentence, so that a text without full stops is not repeated in every match.
const SENTENCE: usize = 1200;

/// The answer to `/v2/languages`.
pub fn languages() -> Value {
    LOCALES.map(|(code, name)| json!({ "name": name, "code": code[..2], "longCode": code })).into()
}

/// The answer to `/v2/check`.
pub fn matches(text: &Text, suggestions: &[Suggestion], language: Language) -> Value {
    let (read, mut locate) = (text.as_str(), text.locator());
    let sentences = sentences(read);
    let describe = |suggestion: &Suggestion| {
        let Suggestion { span, rule, replacements, .. } = suggestion;
        let (place, category) = (locate(*span)?, Category::of(*rule));
        let sentence = sentences.get(sentences.partition_point(|it| it.end < span.end))?;
        let near = around(read, *span, SENTENCE);
        let replacements = replacements.iter().map(|it| json!({ "value": it }));
        let is_unknown = suggestion.dictionary_word().is_some();
        Some(json!({
            "offset": place.start,
            "length": place.range().len(),
            "message": suggestion.message(language),
            "shortMessage": rule.title(language),
            "replacements": replacements.collect::<Value>(),
            "context": context(read, *span),
            "sentence": read[sentence.start.max(near.start)..sentence.end.min(near.end)],
            "type": { "typeName": if is_unknown { "UnknownWord" } else { "Other" } },
            "rule": {
                "id": rule.id(),
                "description": rule.title(language),
                "issueType": category.issue_type,
                "category": { "id": category.id, "name": category.name },
            },
            "ignoreForIncompleteSentence": false,
            "contextForSureMatch": 0,
        }))
    };
    let (code, name) = LOCALES[0];
    let mut answer = json!({
        "software": {
            "name": "Semmai",
            "version": env!("CARGO_PKG_VERSION"),
            "buildDate": "",
            "apiVersion": 1,
            "premium": false,
            "status": "",
        },
        "warnings": { "incompleteResults": false },
        "language": { "name": name, "code": code, "detectedLanguage": { "name": name, "code": code } },
    });
    answer["matches"] = suggestions.iter().filter_map(describe).collect();
    answer
}

fn context(text: &str, span: Span<Byte>) -> Value {
    let near = around(text, span, CONTEXT);
    json!({
        "text": text[near].replace(['\r', '\n'], " "),
        "offset": Utf16::measure(&text[near.start..span.start]),
        "length": Utf16::measure(&text[span]),
    })
}

fn around(text: &str, span: Span<Byte>, bytes: usize) -> Span<Byte> {
    let start = text.floor_char_boundary(span.start.saturating_sub(bytes));
    Span::new(start, text.ceil_char_boundary(span.end + bytes))
}
