//! What is put right before any network reads a sentence.

use semmai_tamil::sandhi::Class;
use semmai_tamil::{Span, script};

use super::{CERTAIN, Review, certain, plain};
use crate::calibration::Calibration;
use crate::filter::WORTH_SHOWING;
use crate::speller::Lexicon;
use crate::{Edit, Finding, Item, Rule, SandhiEdit, Sentence};

impl<'a> Review<'a> {
    /// Reads a sentence, and mends whatever would keep the networks from seeing its words.
    pub fn new(text: &str, lexicon: &'a Lexicon, calibration: &'a Calibration) -> Self {
        let sentence = Sentence { items: Vec::new() };
        let mut review =
            Self { sentence, findings: Vec::new(), verbs: Vec::new(), lexicon, calibration };
        for item in Sentence::read(text).items {
            review.push(item, text);
            review.join_last_two(text);
        }
        for at in 0..review.findings.len() {
            review.match_consonant(at);
        }
        review.verbs = review.find_verbs();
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
    pub(super) fn match_consonant(&mut self, at: usize) {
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
