//! The rules and categories that a client switches for one request.

use std::collections::HashSet;

use semmai_checker::{Filter, Kind, Rule};

use crate::refusal::Refusal;

/// A group of rules. Clients colour their underlines by LanguageTool's ids and issue types.
#[derive(Clone, Copy)]
pub struct Category {
    pub id: &'static str,
    pub name: &'static str,
    pub issue_type: &'static str,
}

impl Category {
    pub fn of(rule: Rule) -> Self {
        let (id, name, issue_type) = match (rule, rule.kind()) {
            (Rule::Spoken | Rule::HouseStyle, _) => ("STYLE", "Style", "style"),
            (_, Kind::Spelling) => ("TYPOS", "Spelling", "misspelling"),
            (_, Kind::Grammar) => ("GRAMMAR", "Grammar", "grammar"),
            (_, Kind::Sandhi) => ("SANDHI", "Sandhi", "grammar"),
        };
        Self { id, name, issue_type }
    }
}

/// Ids that Semmai does not have are ignored, since clients send one list for all their languages.
#[derive(Default)]
pub struct Switches {
    enabled: HashSet<Rule>,
    disabled: HashSet<Rule>,
}

impl Switches {
    pub fn parse<'a>(field: impl Fn(&str) -> Option<&'a str>) -> Result<Self, Refusal> {
        let ids = |name| field(name).unwrap_or_default().split(',').map(str::trim);
        let lists = |name, id: &str| ids(name).any(|listed| listed.eq_ignore_ascii_case(id));
        let is_only = lists("enabledOnly", "true") || lists("enabledOnly", "yes");
        if is_only && ids("enabledRules").chain(ids("enabledCategories")).all(str::is_empty) {
            return Err(Refusal::NothingEnabled);
        }

        let mut switches = Self::default();
        for rule in Rule::ALL {
            let category = Category::of(rule).id;
            // The first that holds decides, so one rule can be an exception to its category.
            let reasons = [
                (lists("disabledRules", rule.id()), false),
                (lists("enabledRules", rule.id()), true),
                (lists("disabledCategories", category), false),
                (lists("enabledCategories", category), true),
                (is_only, false),
                (lists("level", "picky") && !rule.is_on_by_default(), true),
            ];
            if let Some((_, is_on)) = reasons.into_iter().find(|(holds, _)| *holds) {
                if is_on { &mut switches.enabled } else { &mut switches.disabled }.insert(rule);
            }
        }
        Ok(switches)
    }

    /// The user's `filter`, with these switches over their own.
    pub fn applied(&self, mut filter: Filter) -> Filter {
        filter.disabled = &(&filter.disabled - &self.enabled) | &self.disabled;
        filter
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(form: &str) -> Result<Switches, Refusal> {
        let fields = || form.split('&').filter_map(|field| field.split_once('='));
        Switches::parse(|name| fields().find(|it| it.0 == name).map(|it| it.1))
    }

    fn on(form: &str) -> Vec<Rule> {
        let filter = parse(form).unwrap().applied(Filter::new(None));
        Rule::ALL.into_iter().filter(|rule| !filter.disabled.contains(rule)).collect()
    }

    #[test]
    fn a_rule_can_be_an_exception_to_its_category() {
        let rules = on("disabledCategories=TYPOS, style,SANDHI,GRAMMAR&enabledRules=sandhi/dative");
        assert_eq!(rules, [Rule::Dative]);
        let rules = on("enabledOnly=true&enabledCategories=STYLE&disabledRules=spelling/spoken");
        assert_eq!(rules, [Rule::HouseStyle]);
    }

    #[test]
    fn ids_for_other_languages_change_nothing() {
        assert_eq!(on("disabledRules=WHITESPACE_RULE&disabledCategories=CASING"), on(""));
    }

    #[test]
    fn picky_adds_the_rules_that_are_off_by_default() {
        assert!(!on("level=default").contains(&Rule::Spoken));
        assert_eq!(on("level=picky"), Rule::ALL);
    }

    #[test]
    fn enabling_only_nothing_is_refused() {
        assert!(matches!(parse("enabledOnly=true&enabledRules="), Err(Refusal::NothingEnabled)));
    }
}
