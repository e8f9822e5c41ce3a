//! The rules' names and explanations, from `assets/messages`.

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

type Bundle = FluentBundle<FluentResource>;

static TAMIL: LazyLock<Bundle> =
    LazyLock::new(|| bundle("ta", include_str!("../../../assets/messages/ta/rules.ftl")));
static ENGLISH: LazyLock<Bundle> =
    LazyLock::new(|| bundle("en", include_str!("../../../assets/messages/en/rules.ftl")));

fn bundle(language: &str, messages: &str) -> Bundle {
    let mut bundle = Bundle::new_concurrent(language.parse().into_iter().collect());
    // Both languages run left to right, and the isolating marks would show in a terminal.
    bundle.set_use_isolating(false);
    let resource = FluentResource::try_new(messages.to_owned());
    bundle.add_resource_overriding(resource.expect("the bundled messages are well formed"));
    bundle
}

pub(crate) fn title(rule: Rule, language: Language) -> String {
    format(rule, "title", language, &FluentArgs::new())
}

pub(crate) fn explanation(rule: Rule, language: Language, arguments: &FluentArgs) -> String {
    format(rule, "why", language, arguments)
}

fn format(rule: Rule, attribute: &str, language: Language, arguments: &FluentArgs) -> String {
    let bundle = match language {
        Language::Tamil => &*TAMIL,
        Language::English => &*ENGLISH,
    };
    let message = bundle.get_message(&rule.id().replace('/', "-"));
    let text = message.and_then(|message| message.get_attribute(attribute));
    let text = text.expect("every rule has a title and an explanation");
    bundle.format_pattern(text.value(), Some(arguments), &mut Vec::new()).into_owned()
}
