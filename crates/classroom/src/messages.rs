//! The words of reports, copies and worksheets, from `assets/messages`.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use semmai_checker::Language;

static BUNDLES: LazyLock<[FluentBundle<FluentResource>; 2]> = LazyLock::new(|| {
    let tamil = include_str!("../../../assets/messages/ta/reports.ftl");
    let english = include_str!("../../../assets/messages/en/reports.ftl");
    [(Language::Tamil, tamil), (Language::English, english)].map(|(language, source)| {
        let mut bundle = FluentBundle::new_concurrent(code(language).parse().into_iter().collect());
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(FluentResource::try_new(source.into()).expect("valid"));
        bundle
    })
});

pub fn code(language: Language) -> &'static str {
    match language {
        Language::Tamil => "ta",
        Language::English => "en",
    }
}

/// The message `report-{id}`.
pub fn say(language: Language, id: &str) -> String {
    say_count(language, id, 0)
}

/// The same, for a message about so many things.
pub fn say_count(language: Language, id: &str, count: u32) -> String {
    let bundle = &BUNDLES[usize::from(language == Language::English)];
    let message = bundle.get_message(&format!("report-{id}")).and_then(|message| message.value());
    let message = message.unwrap_or_else(|| panic!("there is no message report-{id}"));
    let arguments = FluentArgs::from_iter([("count", count)]);
    bundle.format_pattern(message, Some(&arguments), &mut Vec::new()).into_owned()
}
