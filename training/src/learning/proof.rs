//! A user's sentence, with what the old model makes of each word and each site.

use indicatif::ProgressBar;
use semmai_checker::calibration::Source;
use semmai_checker::{Checker, Error, Finding, Rule, Sentence};

/// A correction this likely keeps a word from being learnt, though it is too unsure to be shown.
const SUSPICIOUS: f32 = 0.2;
/// One this likely is shown, and one this likely is taken for right.
pub(super) const SHOWN: f32 = 0.5;
const SURE: f32 = 0.9;
const SENTENCES_AT_ONCE: usize = 512;

pub(super) struct Proof {
    pub text: String,
    /// As the writer has it.
    pub sentence: Sentence,
    /// One for each of its items.
    pub notes: Vec<Note>,
}

#[derive(Clone, Default)]
pub(super) struct Note {
    pub doubt: Option<Box<Doubt>>,
    pub site: Option<Site>,
    /// Whether the user has said that the word is right.
    pub is_vouched: bool,
}

/// The likeliest correction of a word.
#[derive(Clone)]
pub(super) struct Doubt {
    /// As the checker reads it, which may be two words as one.
    pub word: String,
    pub replacement: String,
    pub rule: Rule,
    pub confidence: f32,
}

/// The sandhi site after a word.
#[derive(Clone, Copy)]
pub(super) struct Site {
    pub rule: Rule,
    /// That it should have the consonant, whatever the writer did.
    pub confidence: f32,
    /// Whether the user has said that it is right as it stands.
    pub is_vouched: bool,
}

/// Checks `texts` with their sandhi taken out, so that one pass also judges the sites that have it.
pub(super) fn read(
    checker: &Checker,
    texts: &[&str],
    bar: &ProgressBar,
) -> Result<Vec<Proof>, Error> {
    bar.set_length(texts.len() as u64);
    let mut proofs = Vec::with_capacity(texts.len());
    for texts in texts.chunks(SENTENCES_AT_ONCE) {
        // Where each item starts in the text that is checked, with its proof and its index there.
        let (mut page, mut places) = (String::new(), Vec::new());
        for &text in texts {
            let sentence = Sentence::read(text);
            let mut bare = sentence.clone();
            bare.items.iter_mut().for_each(|item| item.consonant = None);
            let line = bare.write(text);
            let items = Sentence::read(&line).items.into_iter().zip(0..sentence.items.len());
            places.extend(items.map(|(item, at)| (page.len() + item.span.start, proofs.len(), at)));
            page.extend([&line, "\n"]);
            let notes = vec![Note::default(); sentence.items.len()];
            proofs.push(Proof { text: text.to_owned(), sentence, notes });
        }
        for (offset, finding) in checker.check(&page)?.iter() {
            if let Ok(place) =
                places.binary_search_by_key(&(offset + finding.span.start), |it| it.0)
            {
                let (_, proof, at) = places[place];
                proofs[proof].notes[at] = Note::of(finding);
            }
        }
        bar.inc(texts.len() as u64);
    }
    Ok(proofs)
}

impl Note {
    fn of(finding: &Finding) -> Self {
        let edits = finding.edits.iter().filter(|edit| edit.rule.is_on_by_default());
        let best = edits.max_by(|a, b| a.confidence.total_cmp(&b.confidence));
        let doubt = best.filter(|edit| edit.confidence >= SUSPICIOUS).map(|edit| Doubt {
            word: finding.word.clone(),
            replacement: edit.replacement.clone().unwrap_or_default(),
            rule: edit.rule,
            confidence: edit.confidence,
        });
        let missing = finding.sandhi.as_ref().filter(|edit| {
            let is_missing = edit.evidence.is_some_and(|it| it.source == Source::MissingSandhi);
            is_missing && !finding.word.contains(' ')
        });
        let site =
            missing.map(|it| Site { rule: it.rule, confidence: it.confidence, is_vouched: false });
        Self { doubt: doubt.map(Box::new), site, is_vouched: false }
    }
}

impl Proof {
    /// The sentence with its slips put right, unless it has one that cannot surely be.
    pub fn mended(&self) -> Option<Sentence> {
        let mut mended = self.sentence.clone();
        for (item, note) in mended.items.iter_mut().zip(&self.notes) {
            if let Some(doubt) = note.doubt.as_ref().filter(|doubt| doubt.confidence >= SHOWN) {
                let is_plain = doubt.word == item.text && !doubt.replacement.is_empty();
                item.text =
                    (is_plain && doubt.confidence >= SURE).then(|| doubt.replacement.clone())?;
            }
        }
        for (at, note) in self.notes.iter().enumerate() {
            let is_wanted = note.site.is_some_and(|it| it.confidence >= SHOWN && !it.is_vouched);
            if is_wanted || mended.items[at].consonant.is_some() {
                mended.items[at].consonant = mended.site(at);
            }
        }
        Some(mended)
    }
}
