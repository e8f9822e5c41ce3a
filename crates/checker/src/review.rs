//! One sentence on its way through the checker: the words as corrected so far, and why.

use semmai_tamil::letters::{is_tamil, last_letter};
use semmai_tamil::morphology::Finite;
use semmai_tamil::sandhi::{self, Class};
use semmai_tamil::{Counts, Span, script, spoken};

use crate::calibration::{Calibration, Evidence, Source, flag, magnitude};
use crate::filter::WORTH_SHOWING;
use crate::rewriter::Opinion;
use crate::speller::{Guess, Key, Lexicon, NEGLIGIBLE};
use crate::{Edit, Finding, Item, Rule, SandhiEdit, Sentence, plain};

/// The confidence of a rule that needs no model.
const CERTAIN: f32 = 0.99;
/// Below these an edit is not kept: no filter would show it, nor would calibration raise it.
const HOPELESS: f32 = 0.0005;
const HOPELESS_SANDHI: f32 = 0.005;
/// A rewrite of more characters than this is another word, not another spelling.
const MOST_CHANGES: usize = 4;

pub(crate) struct Review<'a> {
    /// The sentence as corrected so far.
    pub sentence: Sentence,
    /// One for each of its items.
    findings: Vec<Finding>,
    lexicon: &'a Lexicon,
    calibration: &'a Calibration,
}

impl<'a> Review<'a> {
    /// Reads a sentence, and mends whatever would keep the networks from seeing its words.
    pub fn new(text: &str, lexicon: &'a Lexicon, calibration: &'a Calibration) -> Self {
        let sentence = Sentence { items: Vec::new() };
        let mut review = Self { sentence, findings: Vec::new(), lexicon, calibration };
        for item in Sentence::read(text).items {
            review.push(item, text);
            review.join_last_two(text);
        }
        for at in 0..review.findings.len() {
            review.match_consonant(at);
        }
        review
    }

    fn push(&mut self, mut item: Item, text: &str) {
        if let Some((bare, consonant)) = plain::stray_consonant(&item.text, self.lexicon) {
            (item.text, item.consonant) = (bare.to_owned(), Some(consonant));
        }
        let mut finding = untouched(&item, text);
        if let Some((word, rule)) = plain::retyped(&item.text) {
            finding.edits.push(certain(Some(&word), rule));
            item.text = word;
        }
        self.sentence.items.push(item);
        self.findings.push(finding);
    }

    fn join_last_two(&mut self, text: &str) {
        let [.., first, second] = &self.sentence.items[..] else { return };
        let at = self.findings.len() - 2;
        let words = first.is_word() && second.is_word() && first.consonant.is_none();
        let found = words.then(|| plain::one_word(&first.text, &second.text, self.lexicon));
        let Some((word, rule, evidence)) = found.flatten() else { return };

        let edit = self.edit(&word, rule, evidence);
        let joined = Item { span: Span::new(first.span.start, second.span.end), ..second.clone() };
        if edit.confidence >= WORTH_SHOWING {
            let finding = Finding { edits: vec![edit], ..untouched(&joined, text) };
            self.findings.splice(at.., [finding]);
            self.sentence.items.splice(at.., [Item { text: word, ..joined }]);
        } else {
            // It is too unsure to show, but calibration has to learn from it.
            self.findings[at].edits.push(Edit { replacement: None, ..edit });
        }
    }

    /// Gives the word at `at` no consonant but the next word's. One before a number, a mark or
    /// the end of a line is only hidden from the networks, since what it leads to is unknown.
    fn match_consonant(&mut self, at: usize) {
        let Some(written) = self.findings[at].consonant else { return };
        let site = self.sentence.site(at);
        let item = &self.sentence.items[at];
        let doubles =
            || !matches!(Class::of(&item.text, self.lexicon), Class::Never | Class::Unwanted);
        let consonant = site.filter(|&site| site == written || doubles());
        let mismatched = consonant != Some(written) && self.sentence.word(at + 1).is_some();
        self.sentence.items[at].consonant = consonant;
        self.findings[at].sandhi = mismatched.then_some(SandhiEdit {
            consonant,
            rule: Rule::Mismatch,
            confidence: CERTAIN,
            evidence: None,
        });
    }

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
            ];
            self.edit(spelling, rule, Evidence::new(source, odds, &signals))
        };
        let proposed = guesses.iter().enumerate().map(|(at, guess)| {
            edit(&guess.word, guess.odds, opinion.map_or(0.0, |opinion| opinion.alternatives[at]))
        });
        let own = opinion.filter(|opinion| {
            self.is_respelling(word, &opinion.word)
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

    /// Adds the rewriter's verdicts on the corrected sentence, and returns all that was found.
    pub fn finish(mut self, opinions: &[Option<Opinion>]) -> Vec<Finding> {
        let quoted: Vec<bool> = self.sentence.quoted().collect();
        for (at, word) in self.sentence.words() {
            let opinion = opinions[at].as_ref();
            let verb = opinion.and_then(|opinion| self.verb(word, opinion));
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
        self.findings.retain_mut(|finding| {
            finding.edits.retain(|edit| edit.confidence >= HOPELESS);
            finding.sandhi.take_if(|edit| edit.confidence < HOPELESS_SANDHI);
            !finding.edits.is_empty() || finding.sandhi.is_some()
        });
        self.findings
    }

    fn verb(&self, word: &str, opinion: &Opinion) -> Option<Edit> {
        let (wrong, right) =
            (word != opinion.word).then(|| Finite::contrast(word, &opinion.word))??;
        let rule = Rule::of_verbs(&wrong, &right);
        let source = if rule == Rule::Tense { Source::Tense } else { Source::Agreement };
        Some(self.edit(
            &opinion.word,
            rule,
            Evidence::new(source, opinion.odds, &[opinion.sureness]),
        ))
    }

    fn sandhi(&self, at: usize, opinion: &Opinion) -> Option<SandhiEdit> {
        let Item { text: word, consonant: written, .. } = &self.sentence.items[at];
        // Odds for a word that ends otherwise say nothing about this one.
        let odds = opinion.sandhi.filter(|_| last_letter(word) == last_letter(&opinion.word))?;
        let class = Class::of(word, self.lexicon);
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
        let evidence = Evidence::new(source, odds, &classes.map(flag));
        let confidence = self.calibration.confidence(&evidence);
        Some(SandhiEdit { consonant, rule, confidence, evidence: Some(evidence) })
    }

    fn edit(&self, replacement: &str, rule: Rule, evidence: Evidence) -> Edit {
        let confidence = self.calibration.confidence(&evidence);
        Edit {
            replacement: Some(replacement.to_owned()),
            rule,
            confidence,
            evidence: Some(evidence),
        }
    }
}

fn certain(replacement: Option<&str>, rule: Rule) -> Edit {
    Edit { replacement: replacement.map(str::to_owned), rule, confidence: CERTAIN, evidence: None }
}

/// A finding with no edits yet, for an item of `text`.
fn untouched(item: &Item, text: &str) -> Finding {
    let whole = &text[item.span];
    let end = item.consonant.and_then(|consonant| whole.rfind(consonant));
    let written = &whole[..end.unwrap_or(whole.len())];
    Finding {
        span: item.span,
        written: written.to_owned(),
        word: script::normalise(written),
        consonant: item.consonant,
        edits: Vec::new(),
        sandhi: None,
    }
}
