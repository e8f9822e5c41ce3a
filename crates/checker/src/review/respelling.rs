//! Weighs what the speller and the rewriter say about each word's spelling.

use semmai_tamil::letters::{is_tamil, letters};
use semmai_tamil::morphology::Finite;
use semmai_tamil::{Counts, sandhi, script};

use super::{Review, plain};
use crate::calibration::{Evidence, Source, flag, magnitude};
use crate::filter::WORTH_SHOWING;
use crate::rewriter::Opinion;
use crate::speller::{Guess, Key, NEGLIGIBLE, looks_foreign, may_be_slip};
use crate::{Edit, Rule};

/// A rewrite of more characters than this is another word, not another spelling.
const MOST_CHANGES: usize = 4;

impl Review<'_> {
    /// Weighs the speller's guesses, if there is a speller, with the rewriter's opinions of them.
    /// Returns whether any word was corrected.
    pub fn respell(
        &mut self,
        guesses: Option<&[Vec<Guess>]>,
        opinions: &[Option<Opinion>],
    ) -> bool {
        let mut corrected = false;
        for (at, opinion) in opinions.iter().enumerate() {
            let Some(word) = self.sentence.word(at) else { continue };
            // A word that was retyped by rule needs no guess.
            if self.findings[at].edits.iter().any(|edit| edit.evidence.is_none()) {
                continue;
            }
            let mut edits = match guesses {
                Some(guesses) => self.spellings(word, &guesses[at], opinion.as_ref()),
                None => {
                    opinion.iter().filter_map(|opinion| self.own_spelling(word, opinion)).collect()
                }
            };
            edits.sort_by(|a, b| b.confidence.total_cmp(&a.confidence));
            let sure = edits.first().filter(|edit| edit.confidence >= WORTH_SHOWING);
            if let Some(word) = sure.and_then(|edit| edit.replacement.clone()) {
                self.sentence.items[at].text = word;
                self.match_consonant(at);
                at.checked_sub(1).inspect(|&before| self.match_consonant(before));
                corrected = true;
            }
            self.findings[at].edits.splice(..0, edits);
        }
        if corrected {
            self.verbs = self.find_verbs();
        }
        corrected
    }

    fn spellings(&self, word: &str, guesses: &[Guess], opinion: Option<&Opinion>) -> Vec<Edit> {
        let familiarity = magnitude(self.lexicon.count(word)).min(4.0) / 4.0;
        let edit = |spelling: &str, odds: f32, second_opinion: f32| {
            let rule = Rule::of_spelling(word, spelling);
            let source =
                if rule == Rule::RunTogether { Source::RunTogether } else { Source::Spelling };
            let agreed = flag(opinion.is_some_and(|opinion| opinion.word == spelling));
            let second_opinion = second_opinion.clamp(-12.0, 12.0);
            let typing = flag(rule == Rule::Typing);
            let signals = [
                second_opinion,
                agreed,
                familiarity,
                familiarity * second_opinion,
                typing,
                odds.max(0.0),
                flag(looks_foreign(word)),
                flag(rule == Rule::SoundAlike),
                flag(rule == Rule::Pulli),
                flag(rule == Rule::LookAlike),
                flag(rule == Rule::InnerSandhi),
                flag(letters(word).count() < 4),
            ];
            self.edit(spelling, rule, Evidence::new(source, odds, &signals))
        };
        let proposed = guesses.iter().map(|guess| {
            let second_opinion = opinion.and_then(|opinion| opinion.odds_for(&guess.word));
            edit(&guess.word, guess.odds, second_opinion.unwrap_or_default())
        });
        let own = opinion.filter(|opinion| {
            self.is_respelling(word, &opinion.word)
                && may_be_slip(word, &opinion.word, self.lexicon)
                && guesses.iter().all(|g| g.word != opinion.word)
        });
        proposed.chain(own.map(|opinion| edit(&opinion.word, NEGLIGIBLE, opinion.odds))).collect()
    }

    fn own_spelling(&self, word: &str, opinion: &Opinion) -> Option<Edit> {
        let evidence = Evidence::new(Source::SpellingAlone, opinion.odds, &[opinion.sureness]);
        let edit = || self.edit(&opinion.word, Rule::of_spelling(word, &opinion.word), evidence);
        self.is_respelling(word, &opinion.word).then(edit)
    }

    /// Whether the rewriter's `new` is a Tamil word, and the same word as `old` spelt otherwise.
    fn is_respelling(&self, old: &str, new: &str) -> bool {
        let has_lexicon = || self.lexicon.get(Key::Run(&[])) > 0;
        old != new
            && new.chars().all(is_tamil)
            && script::is_possible(new)
            && strsim::levenshtein(old, new) <= MOST_CHANGES.min(old.chars().count() / 2)
            && sandhi::detach(old).is_none_or(|(bare, _)| bare != new)
            && sandhi::detach(new).is_none_or(|(bare, _)| bare != old)
            && Finite::contrast(old, new).is_none()
            && (!has_lexicon() || plain::is_known(new, self.lexicon))
    }
}
