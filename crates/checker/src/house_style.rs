//! One user's choice between words that are both right: கோயில், not கோவில்.

use std::collections::HashMap;
use std::sync::Arc;

use semmai_tamil::morphology::substitute;
use semmai_tamil::script::normalise;

use crate::{Edit, Finding, Rule, Sentence};

/// Words to avoid, each with the one to write. Clones share them.
#[derive(Clone, Debug, Default)]
pub struct HouseStyle {
    by_initial: Arc<HashMap<char, Vec<(String, String)>>>,
}

impl HouseStyle {
    /// Whether it has no rules.
    pub fn is_empty(&self) -> bool {
        self.by_initial.is_empty()
    }

    /// Adds its own edits to what was `found` in `sentence`, and brings the others into line.
    pub(crate) fn impose(&self, sentence: &str, found: &mut Vec<Finding>) {
        for edit in found.iter_mut().flat_map(|finding| &mut finding.edits) {
            let restyled = edit.replacement.as_deref().and_then(|word| self.restyle(word));
            edit.replacement = restyled.or(edit.replacement.take());
        }
        for item in Sentence::read(sentence).items {
            let Some(restyled) = self.restyle(&item.text) else { continue };
            let (replacement, rule) = (Some(restyled), Rule::HouseStyle);
            let edit = Edit { replacement, rule, confidence: 1.0, evidence: None };
            let at = found.partition_point(|finding| finding.span.end <= item.span.start);
            match found.get_mut(at).filter(|finding| finding.span.start < item.span.end) {
                Some(finding) if finding.span == item.span => finding.edits.insert(0, edit),
                // A finding over several words is put right first.
                Some(_) => {}
                None => found.insert(at, Finding::new(item, edit)),
            }
        }
    }

    fn restyle(&self, word: &str) -> Option<String> {
        let rules = self.by_initial.get(&word.chars().next()?)?;
        rules.iter().find_map(|(avoid, prefer)| {
            // What is preferred may itself look like an inflection of what is avoided.
            substitute(word, avoid, prefer).filter(|_| substitute(word, prefer, avoid).is_none())
        })
    }
}

impl FromIterator<(String, String)> for HouseStyle {
    fn from_iter<Rules: IntoIterator<Item = (String, String)>>(rules: Rules) -> Self {
        let mut by_initial: HashMap<_, Vec<_>> = HashMap::new();
        for (avoid, prefer) in rules {
            let avoid = normalise(&avoid);
            if let Some(initial) = avoid.chars().next() {
                by_initial.entry(initial).or_default().push((avoid, normalise(&prefer)));
            }
        }
        Self { by_initial: Arc::new(by_initial) }
    }
}
