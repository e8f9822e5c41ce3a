//! The words of reports, copies and worksheets, from `assets/messages`.

use std::sync::LazyLock;

use fluent_bundle::FluentArgs;
use semmai_checker::{Catalogue, Language};

static REPORTS: LazyLock<Catalogue> = LazyLock::new(|| {
    Catalogue::new(
        include_str!("../../../assets/messages/ta/reports.ftl"),
        include_str!("../../../assets/messages/en/reports.ftl"),
    )
});

/// The message `report-{id}`.
pub fn say(language: Language, id: &str) -> String {
    say_count(language, id, 0)
}

/// The same, for a message about so many things.
pub fn say_count(language: Language, id: &str, count: u32) -> String {
    REPORTS.say(language, &format!("report-{id}"), &FluentArgs::from_iter([("count", count)]))
}
