//! What the user has said outright: wrong–right pairs, and suggestions accepted or dismissed.

use std::collections::BTreeMap;
use std::path::PathBuf;

use semmai_checker::Sentence;
use semmai_checker::speller::{Lexicon, Style};
use semmai_documents::{Document, Format, is_unsupported};
use semmai_tamil::letters::is_tamil;
use semmai_tamil::morphology::Finite;
use semmai_tamil::{Counts, sentences};
use similar::{Algorithm, capture_diff_slices};

use super::proof::{Note, Proof, SHOWN};
use crate::Error;
use crate::evaluation::read_pairs;

/// A word that the corpus has this often may be right elsewhere.
const ESTABLISHED: u32 = 3;

/// A sentence before and after the user's verdict on it.
#[derive(Debug)]
pub(super) struct Correction {
    pub wrong: String,
    pub right: String,
    /// Whether all of `right` is, and not only the part that the user looked at.
    is_whole: bool,
}

impl Correction {
    pub fn gather(files: &[PathBuf], decisions: &[(String, String)]) -> Result<Vec<Self>, Error> {
        let mut all = Vec::new();
        for file in files {
            let before = all.len();
            if is_unsupported(file) || Format::of(file).is_some_and(|it| !it.is_plain()) {
                for (wrong, right) in Document::read(file)?.revisions() {
                    all.extend(Self::of(&wrong, &right, false).filter(|it| it.wrong != it.right));
                }
            } else {
                for row in read_pairs(file)? {
                    all.extend(Self::of(&row.source, &row.target, true));
                }
            }
            if all.len() == before {
                return Err(Error::NoPairs(file.clone()));
            }
        }
        all.extend(decisions.iter().flat_map(|(wrong, right)| Self::of(wrong, right, false)));
        Ok(all)
    }

    /// Each Tamil sentence of a passage, or all of it if they do not correspond.
    fn of(wrong: &str, right: &str, is_whole: bool) -> impl Iterator<Item = Self> + use<> {
        let cut = |text: &str| sentences(text).into_iter().map(|it| text[it].to_owned()).collect();
        let (mut wrongs, mut rights): (Vec<String>, Vec<String>) = (cut(wrong), cut(right));
        if wrongs.len() != rights.len() {
            (wrongs, rights) = (vec![wrongs.join(" ")], vec![rights.join(" ")]);
        }
        let pairs = wrongs.into_iter().zip(rights);
        let tamil =
            pairs.filter(|(wrong, right)| wrong.contains(is_tamil) && right.contains(is_tamil));
        tamil.map(move |(wrong, right)| Self { wrong, right, is_whole })
    }
}

/// Marks what the user vouches for in the last of `proofs`, which are of the right sides of
/// `corrections`, and notes in `style` the spellings that are always to be corrected.
pub(super) fn learn(
    corrections: &[Correction],
    proofs: &mut [Proof],
    lexicon: &Lexicon,
    style: &mut Style,
) {
    let mut made = BTreeMap::<(String, String), usize>::new();
    let first = proofs.len() - corrections.len();
    for (Correction { wrong, right, is_whole }, proof) in
        corrections.iter().zip(&mut proofs[first..])
    {
        if *is_whole {
            proof.notes.iter_mut().for_each(vouch_for_all);
        } else if wrong == right {
            dismiss(proof);
        }
        let wrong = Sentence::read(wrong);
        for (old, at) in aligned(&wrong, &proof.sentence) {
            let (old, new, note) =
                (&wrong.items[old], &proof.sentence.items[at], &mut proof.notes[at]);
            if let Some(site) = &mut note.site {
                site.is_vouched |= old.consonant != new.consonant;
            }
            // A row of one word says that it is wrong wherever it stands.
            let is_listed = *is_whole && wrong.words().count() == 1;
            let is_new = old.text != new.text && old.is_word() && new.is_word();
            note.is_vouched |= is_new;
            if is_new && (is_listed || is_respelling(&old.text, &new.text)) {
                let times = made.entry((old.text.clone(), new.text.clone())).or_default();
                *times = times.saturating_add(if is_listed { usize::MAX } else { 1 });
            }
        }
    }

    let mut left: BTreeMap<&str, usize> = made.keys().map(|(wrong, _)| (&**wrong, 0)).collect();
    for (_, word) in proofs.iter().flat_map(|proof| proof.sentence.words()) {
        left.entry(word).and_modify(|times| *times += 1);
    }
    for ((wrong, right), &times) in &made {
        if lexicon.count(wrong) < ESTABLISHED || times > left[&**wrong].max(1) {
            style.kept.remove(wrong);
            style.corrected.remove(right);
            style.corrected.insert(wrong.clone(), right.clone());
        }
    }
}

/// A verb's other form, or another word altogether, is right only in its own sentence.
fn is_respelling(old: &str, new: &str) -> bool {
    Finite::contrast(old, new).is_none() && 3 * strsim::levenshtein(old, new) <= old.chars().count()
}

/// The indices of the items that stand one for one against each other.
fn aligned(old: &Sentence, new: &Sentence) -> Vec<(usize, usize)> {
    let [old, new] =
        [old, new].map(|it| it.items.iter().map(|item| &item.text).collect::<Vec<_>>());
    let steps = capture_diff_slices(Algorithm::Myers, &old, &new).into_iter();
    let even = steps.filter(|step| step.old_range().len() == step.new_range().len());
    even.flat_map(|step| step.old_range().zip(step.new_range())).collect()
}

fn vouch_for_all(note: &mut Note) {
    note.is_vouched = true;
    note.site.iter_mut().for_each(|site| site.is_vouched = true);
}

/// A dismissal does not say which of its sentence's suggestions it was of. It is taken to be of
/// the least sure one, so that a real mistake beside it stays one.
fn dismiss(Proof { sentence, notes, .. }: &mut Proof) {
    let mut shown = Vec::new();
    for (note, item) in notes.iter_mut().zip(&sentence.items) {
        shown.extend(note.doubt.as_ref().map(|doubt| (doubt.confidence, &mut note.is_vouched)));
        let open = note.site.as_mut().filter(|_| item.consonant.is_none());
        shown.extend(open.map(|site| (site.confidence, &mut site.is_vouched)));
    }
    shown.retain(|&(confidence, _)| confidence >= SHOWN);
    match shown.into_iter().min_by(|a, b| a.0.total_cmp(&b.0)) {
        Some((_, is_vouched)) => *is_vouched = true,
        None => notes.iter_mut().for_each(vouch_for_all),
    }
}
