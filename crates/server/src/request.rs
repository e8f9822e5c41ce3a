//! The form that a client sends to `/v2/check`.

use std::borrow::Cow;

use crate::refusal::Refusal;
use crate::switches::Switches;
use crate::text::Text;

/// What to check, and how.
///
/// Its `language` is of no account. Tamil words are checked whatever it says, since documents
/// often mark them as English, and no other words ever are.
pub struct Request {
    pub text: Text,
    pub switches: Switches,
}

impl Request {
    /// Reads the fields of `body`, then those of the address's `query`.
    pub fn parse(query: &str, body: &[u8], has_user_agent: bool) -> Result<Self, Refusal> {
        if let Some(text) = unescaped_text(body).filter(|_| !has_user_agent) {
            return Ok(Self { text: Text::plain(text), switches: Switches::default() });
        }
        let forms = [body, query.as_bytes()].into_iter();
        let fields: Vec<(Cow<str>, Cow<str>)> = forms.flat_map(form_urlencoded::parse).collect();
        let field = |name: &str| fields.iter().find(|it| it.0 == name).map(|it| &*it.1);
        let text = match (field("text"), field("data")) {
            (Some(text), None) => Text::plain(text),
            (None, Some(data)) => Text::annotated(data)?,
            _ => return Err(Refusal::NoText),
        };
        Ok(Self { text, switches: Switches::parse(field)? })
    }
}

/// LibreOffice 7.4 names no user agent, and puts a paragraph in the form without escaping it. Read
/// as a form, the text would end at its first `&`, and a `%20` would shift every later underline.
fn unescaped_text(body: &[u8]) -> Option<&str> {
    let (text, _) = str::from_utf8(body).ok()?.strip_prefix("text=")?.rsplit_once("&language=")?;
    (!text.is_ascii()).then_some(text)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    const AWKWARD: &str = "(அதை|😀|&|&language=|text=|data=|%|%20|%E0|\\+|=| |\n|a){0,12}";

    fn text(query: &str, body: &str, has_user_agent: bool) -> String {
        Request::parse(query, body.as_bytes(), has_user_agent).unwrap().text.as_str().to_owned()
    }

    #[test]
    fn a_request_needs_text_or_data_but_not_both() {
        for body in ["", "language=ta", r#"{"text":"வா"}"#, "text=a&data=b"] {
            assert!(matches!(Request::parse("", body.as_bytes(), true), Err(Refusal::NoText)));
        }
    }

    #[test]
    fn a_form_typed_by_hand_may_escape_only_its_spaces() {
        assert_eq!(text("", "text=அதை+கொடு&language=ta", true), "அதை கொடு");
    }

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn an_escaped_text_arrives_as_it_was(sent in AWKWARD, has_user_agent: bool) {
            let mut form = form_urlencoded::Serializer::new(String::new());
            let form = form.append_pair("text", &sent).append_pair("language", "ta").finish();
            prop_assert_eq!(&text("", &form, has_user_agent), &sent);
            prop_assert_eq!(&text(&form, "", has_user_agent), &sent);
        }

        #[test]
        fn a_paragraph_from_libreoffice_arrives_as_it_was(before in AWKWARD, after in AWKWARD) {
            let sent = format!("{before}வா{after}");
            prop_assert_eq!(text("", &format!("text={sent}&language=ta-IN"), false), sent);
        }

        #[test]
        fn any_bytes_are_a_text_but_not_data(bytes: Vec<u8>, has_user_agent: bool) {
            let parse = |name: &[u8]| Request::parse("", &[name, &bytes].concat(), has_user_agent);
            prop_assert!(parse(b"text=").is_ok());
            prop_assert!(matches!(parse(b"data="), Err(Refusal::BadData)));
        }
    }
}
