//! Tells a writer's own words from their slips.
//!
//! A slip is seldom made twice alike, and is outnumbered by the right spelling in the same text.
//! A word of the writer's own recurs, and is not.

use std::collections::BTreeMap;

use rayon::prelude::*;
use rustc_hash::FxHashMap;
use semmai_checker::calibration::log_odds;
use semmai_checker::speller::{Key, Lexicon, Shortlist, Style};
use semmai_checker::{Kind, Rule};
use semmai_tamil::Counts;

use super::proof::{Note, Proof};
use crate::speller::{self, is_evident_slip};

/// A use in the writer's own text counts for this many in the corpus.
const WEIGHT: u32 = 3;
/// A correction with better log-odds than this is right, however often the writer makes the slip.
const BEYOND_DOUBT: f32 = 3.0;
/// A word is a slip beside one that the writer uses this many times as often.
const OUTNUMBERED: u32 = 4;
/// A word is no stray key for one that the writer uses this many times less often.
const NO_STRAY: u32 = 5;
/// ஒரு before a vowel is a style once it has been written this often.
const ORU_AS_STYLE: u32 = 10;

type Uses = FxHashMap<String, u32>;

/// All the times that the model would make one correction.
struct Case {
    rule: Rule,
    times: u32,
    total_odds: f32,
    is_dismissed: bool,
}

/// Notes in `style` the doubted words that are the writer's own, and lifts those doubts. Then adds
/// the writer's words to `lexicon`, and returns how many were new to it.
pub(super) fn learn(proofs: &mut [Proof], lexicon: &mut Lexicon, style: &mut Style) -> usize {
    let uses = count(proofs, |_| true);
    for ((word, replacement), case) in cases(proofs) {
        let is_own = case.is_dismissed || case.is_habit(word, replacement, &uses, lexicon);
        if is_own && !style.corrected.contains_key(word) {
            style.kept.entry(word.to_owned()).or_default().insert(replacement.to_owned());
        }
    }
    for note in proofs.iter_mut().flat_map(|proof| &mut proof.notes) {
        note.doubt.take_if(|it| note.is_vouched || style.keeps(&it.word, &it.replacement));
    }

    let is_sound = |note: &Note| note.doubt.as_ref().is_none_or(|it| !is_spelling(it.rule));
    let mut words = count(proofs, is_sound);
    let vouched = count(proofs, |note| note.is_vouched);
    words.retain(|word, &mut times| {
        let recurs = times > 1 && 2 * times > uses[word];
        (recurs || vouched.contains_key(word)) && !style.corrected.contains_key(word)
    });
    // The old model could not doubt a slip in a word that it did not know.
    let wider = lexicon.plus(words.iter().map(|(word, &times)| (Key::Word(word).hash(), times)));
    let is_twin = |word: &str, times: u32| {
        let is_commoner =
            |other: &str| words.get(other).is_some_and(|&it| it >= OUTNUMBERED.pow(2) * times);
        let is_open = lexicon.count(word) == 0 && !vouched.contains_key(word);
        is_open && Shortlist::of(word, &wider).is_some_and(|list| list.words().any(is_commoner))
    };
    let own = words.par_iter().filter(|&(word, &times)| !is_twin(word, times));
    let own: FxHashMap<&str, u32> = own.map(|(word, times)| (&**word, WEIGHT * times)).collect();

    let new = own.keys().filter(|word| lexicon.count(word) == 0).count();
    *lexicon = speller::widened(lexicon, &own, proofs.iter().map(|proof| &proof.sentence));
    new
}

/// Whether the rule is about how a word is written, and not about the sentence that it is in.
fn is_spelling(rule: Rule) -> bool {
    rule.kind() == Kind::Spelling || rule == Rule::OruOr
}

fn count(proofs: &[Proof], wanted: impl Fn(&Note) -> bool) -> Uses {
    let mut uses = Uses::default();
    for proof in proofs {
        for (_, word) in proof.sentence.words().filter(|&(at, _)| wanted(&proof.notes[at])) {
            *uses.entry(word.to_owned()).or_default() += 1;
        }
    }
    uses
}

fn cases(proofs: &[Proof]) -> BTreeMap<(&str, &str), Case> {
    let mut cases = BTreeMap::new();
    for note in proofs.iter().flat_map(|proof| &proof.notes) {
        let Some(doubt) = note.doubt.as_ref().filter(|it| is_spelling(it.rule)) else { continue };
        let fresh = Case { rule: doubt.rule, times: 0, total_odds: 0.0, is_dismissed: false };
        let case = cases.entry((&*doubt.word, &*doubt.replacement)).or_insert(fresh);
        case.times += 1;
        case.total_odds += log_odds(doubt.confidence);
        case.is_dismissed |= note.is_vouched;
    }
    cases
}

impl Case {
    fn is_habit(&self, word: &str, replacement: &str, uses: &Uses, lexicon: &Lexicon) -> bool {
        let [own, rival] = [word, replacement].map(|it| uses.get(it).copied().unwrap_or(0));
        if self.rule == Rule::OruOr {
            return self.times >= ORU_AS_STYLE.max(rival);
        }
        // A word that is mostly left alone is doubted for its context, which may well be wrong.
        let is_mostly_doubted = 2 * self.times >= own;
        let (own, odds) = (own.max(self.times), self.total_odds / self.times as f32);
        // A stray finger does not come back time after time, as a wrong idea of a spelling does.
        let is_no_stray = self.rule == Rule::Typing && own >= NO_STRAY * (rival + 1);
        let is_wrong = odds >= BEYOND_DOUBT || is_evident_slip(word, replacement, lexicon);
        // The surer the model is, the more uses it takes to overrule it.
        let recurs = own as f32 >= 2.0 + odds.max(0.0).floor() && own * OUTNUMBERED > rival;
        recurs && is_mostly_doubted && (!is_wrong || (is_no_stray && odds < BEYOND_DOUBT + 1.0))
    }
}
