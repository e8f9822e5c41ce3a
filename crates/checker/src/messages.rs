//! Words for the user, from `assets/messages`: here, the rules' names and explanations.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use crate::Rule;

/// A language that Semmai explains itself in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    /// தமிழ்
    Tamil,
    /// English
    English,
}

impl Language {
    /// Its ISO 639 code.
    pub fn code(self) -> &'static str {
        match self {
            Self::Tamil => "ta",
            Self::English => "en",
        }
    }
}

/// The same Fluent messages in both languages.
pub struct Catalogue([FluentBundle<FluentResource>; 2]);

impl Catalogue {
    /// Reads two files that are part of the program.
    pub fn new(tamil: &str, english: &str) -> Self {
        Self([(Language::Tamil, tamil), (Language::English, english)].map(|(language, source)| {
            let locales = language.code().parse().into_iter().collect();
            let mut bundle = FluentBundle::new_concurrent(locales);
            // Both languages run left to right, and the isolating marks would show in a terminal.
            bundle.set_use_isolating(false);
            let resource = FluentResource::try_new(source.to_owned());
            bundle.add_resource_overriding(resource.expect("the messages are well formed"));
            bundle
        }))
    }

    /// The message `id`, or with `id.attribute` one of its attributes.
    pub fn say(&self, language: Language, id: &str, arguments: &FluentArgs) -> String {
        let bundle = &self.0[language as usize];
        let pattern = match id.split_once('.') {
            Some((id, attribute)) => {
                bundle.get_message(id).and_then(|it| Some(it.get_attribute(attribute)?.value()))
            }
            None => bundle.get_message(id).and_then(|message| message.value()),
        };
        let pattern = pattern.unwrap_or_else(|| panic!("there is no message {id}"));
        bundle.format_pattern(pattern, Some(arguments), &mut Vec::new()).into_owned()
    }
}

static RULES: LazyLock<Catalogue> = LazyLock::new(|| {
    Catalogue::new(
        include_str!("../../../assets/messages/ta/rules.ftl"),
        include_str!("../../../assets/messages/en/rules.ftl"),
    )
});

pub(crate) fn title(rule: Rule, language: Language) -> String {
    RULES.say(language, &(rule.id().replace('/', "-") + ".title"), &FluentArgs::new())
}

pub(crate) fn explanation(rule: Rule, language: Language, arguments: &FluentArgs) -> String {
    RULES.say(language, &(rule.id().replace('/', "-") + ".why"), arguments)
}
