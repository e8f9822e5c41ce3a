//! Grammar and sandhi, which are judged once the words are spelt right.

use semmai_tamil::letters::last_letter;
use semmai_tamil::sandhi::{self, Class};
use semmai_tamil::{script, spoken, time};

use super::{Review, certain, plain};
use crate::calibration::{Evidence, Source, flag};
use crate::rewriter::Opinion;
use crate::{Finding, Item, Rule, SandhiEdit};

/// Below these an edit is not kept: no filter would show it.
const HOPELESS: f32 = 0.0005;
const HOPELESS_SANDHI: f32 = 0.005;

impl Review<'_> {
    /// Adds the rewriter's verdicts on the corrected sentence, and returns all that was found.
    pub fn finish(mut self, opinions: &[Option<Opinion>]) -> Vec<Finding> {
        let quoted: Vec<bool> = self.sentence.quoted().collect();
        for (at, word) in self.sentence.words() {
            let opinion = opinions[at].as_ref();
            let verb =
                opinion.map(|opinion| self.verb_edits(at, opinion, &quoted)).unwrap_or_default();
            let sandhi = opinion.and_then(|opinion| self.sandhi(at, opinion));
            let article = self.sentence.word(at + 1).and_then(|next| plain::article(word, next));
            let written = (!quoted[at]).then(|| spoken::written_form(word, self.lexicon)).flatten();

            let finding = &mut self.findings[at];
            finding.sandhi = finding.sandhi.take().or(sandhi);
            finding.edits.splice(..0, verb);
            finding.edits.extend(article.map(|article| certain(Some(article), Rule::OruOr)));
            finding.edits.extend(written.map(|written| certain(Some(&written), Rule::Spoken)));
            finding
                .edits
                .extend((!script::is_possible(word)).then(|| certain(None, Rule::Impossible)));
        }
        // Calibration has to learn from every edit, however poor its own odds.
        let keeps_all = self.calibration.0.is_empty();
        self.findings.retain_mut(|finding| {
            finding.edits.retain(|edit| keeps_all || edit.confidence >= HOPELESS);
            finding.sandhi.take_if(|edit| !keeps_all && edit.confidence < HOPELESS_SANDHI);
            !finding.edits.is_empty() || finding.sandhi.is_some()
        });
        self.findings
    }

    fn sandhi(&self, at: usize, opinion: &Opinion) -> Option<SandhiEdit> {
        let Item { text: word, consonant: written, .. } = &self.sentence.items[at];
        // Odds for a word that ends otherwise say nothing about this one.
        let odds = opinion.sandhi.filter(|_| last_letter(word) == last_letter(&opinion.word))?;
        let before = self.sentence.word(at.wrapping_sub(1));
        let class = match &**word {
            "நாளை" if written.is_none() && time::is_tomorrow_after(before) => Class::Never,
            _ => Class::of(word, self.lexicon),
        };
        let (consonant, rule, source, odds) = match written {
            None if class == Class::Never => return None,
            None => (self.sentence.site(at), Rule::of_sandhi(class), Source::MissingSandhi, odds),
            // A consonant that a writer may choose is never taken away, nor a loanword's own.
            Some(_) if class.always_doubles() => return None,
            Some(_)
                if plain::stray_consonant(&sandhi::with(word, *written), self.lexicon)
                    .is_none() =>
            {
                return None;
            }
            Some(_) => (None, Rule::Unwanted, Source::ExtraSandhi, -odds),
        };
        let classes = [class.always_doubles(), class == Class::Compound, class == Class::Never];
        let habits = self.lexicon.habits(word, self.sentence.word(at + 1)?);
        // Only in a compound does the second word have a say.
        let [_, _, next, _] = habits.map(|odds| odds * flag(class == Class::Compound));
        let signals = [&classes.map(flag)[..], &habits, &[next]].concat();
        let evidence = Evidence::new(source, odds, &signals);
        let confidence = self.calibration.confidence(&evidence);
        Some(SandhiEdit { consonant, rule, confidence, evidence: Some(evidence) })
    }
}
