//! Shrinks edits to what really differs, so that the rest keeps its formatting.

use std::ops::Range;
use std::time::{Duration, Instant};

use semmai_tamil::Span;
use semmai_tamil::letters::{is_sign, is_tamil};
use similar::{Algorithm, DiffTag, capture_diff_slices_deadline};

use super::content::{Content, Kind};
use crate::{Edit, apply};

/// Past this, two long texts with little in common are taken to have nothing more in common.
const PATIENCE: Duration = Duration::from_secs(1);

/// A stretch of the old text, and what stands for it in the new.
struct Change {
    old: Range<usize>,
    new: Range<usize>,
}

#[derive(Clone, Copy, PartialEq)]
enum Grain {
    Lines,
    Words,
    Characters,
}

/// Edits with the same result, of whole letters or `whole_words`, and none touching another.
pub fn shrink(content: &Content, edits: &[Edit], whole_words: bool) -> Vec<Edit> {
    let new = apply(&content.text, edits);
    let deadline = Instant::now() + PATIENCE;
    let mut texts = Comparison { old: &content.text, new: &new, deadline, changes: Vec::new() };
    let (mut old_end, mut new_end) = (0, 0);
    for edit in edits {
        let start = new_end + (edit.span.start - old_end);
        (old_end, new_end) = (edit.span.end, start + edit.text.len());
        texts.compare(Change { old: edit.span.range(), new: start..new_end }, Grain::Lines);
    }

    let is_in_word = |text: &str, at: usize| {
        text[..at].ends_with(is_wordlike) && text[at..].starts_with(is_wordlike)
    };
    let is_in_letter = |text: &str, at: usize| {
        text[..at].ends_with(is_wordlike) && text[at..].starts_with(is_sign)
    };
    let changes = texts.widened(|change, old_at, new_at| {
        // Half a word in bold stays so, though the change then reads less well.
        let is_in_run = || content.atom_at(old_at).is_some_and(|atom| atom.span.start < old_at);
        let is_in =
            |test: &dyn Fn(&str, usize) -> bool| test(&content.text, old_at) || test(&new, new_at);
        is_in(&is_in_letter)
            || (whole_words && is_in(&is_in_word) && (change.old.is_empty() || is_in_run()))
    });
    let edit = |Change { old, new: range }| Edit {
        span: Span::new(old.start, old.end),
        text: new[range].to_owned(),
    };
    let mut edits: Vec<Edit> = changes.into_iter().map(edit).collect();
    move_below_headings(content, &mut edits);
    edits
}

pub fn is_wordlike(c: char) -> bool {
    is_tamil(c) || c.is_alphanumeric()
}

/// A paragraph typed after a heading is no heading, so it is put before the next paragraph.
fn move_below_headings(content: &Content, edits: &mut [Edit]) {
    let mut next_start = usize::MAX;
    for edit in edits.iter_mut().rev() {
        let at = edit.span.start;
        let ends_heading = content.atom_at(at).is_some_and(|atom| {
            atom.kind == Kind::End { is_heading: true } && atom.span.range() == (at..at + 1)
        });
        if let Some(typed) = edit.text.strip_prefix('\n')
            && ends_heading
            && edit.span.end == at
            && at + 1 < next_start
        {
            *edit = Edit { span: edit.span.shifted(1), text: format!("{typed}\n") };
        }
        next_start = at;
    }
}

struct Comparison<'a> {
    old: &'a str,
    new: &'a str,
    deadline: Instant,
    changes: Vec<Change>,
}

impl Comparison<'_> {
    fn compare(&mut self, whole: Change, grain: Grain) {
        if whole.old.is_empty() || whole.new.is_empty() {
            return self.trim(whole);
        }
        let (old, old_cuts) = tokens(self.old, whole.old, grain);
        let (new, new_cuts) = tokens(self.new, whole.new, grain);
        let stretch = |old: Range<usize>, new: Range<usize>| Change {
            old: old_cuts[old.start]..old_cuts[old.end],
            new: new_cuts[new.start]..new_cuts[new.end],
        };
        // Counted here, so that each step starts where the last one ended.
        let (mut old_at, mut new_at) = (0, 0);
        for step in capture_diff_slices_deadline(Algorithm::Myers, &old, &new, Some(self.deadline))
        {
            let old = old_at..old_at + step.old_range().len();
            let new = new_at..new_at + step.new_range().len();
            (old_at, new_at) = (old.end, new.end);
            let finer = if grain == Grain::Lines { Grain::Words } else { Grain::Characters };
            match grain {
                _ if step.tag() == DiffTag::Equal => {}
                Grain::Lines | Grain::Words if old.len() == new.len() => {
                    for (old, new) in old.zip(new) {
                        self.compare(stretch(old..old + 1, new..new + 1), finer);
                    }
                }
                Grain::Lines => self.compare(stretch(old, new), finer),
                _ => self.trim(stretch(old, new)),
            }
        }
    }

    /// Records `change`, less what its two sides start and end with.
    fn trim(&mut self, Change { old, new }: Change) {
        fn shared(a: impl Iterator<Item = char>, b: impl Iterator<Item = char>) -> usize {
            a.zip(b).take_while(|(a, b)| a == b).map(|(a, _)| a.len_utf8()).sum()
        }
        let (a, b) = (&self.old[old.clone()], &self.new[new.clone()]);
        let head = shared(a.chars(), b.chars());
        let tail = shared(a[head..].chars().rev(), b[head..].chars().rev());
        if a != b {
            let [old, new] = [old, new].map(|range| range.start + head..range.end - tail);
            self.changes.push(Change { old, new });
        }
    }

    /// The changes, each grown while its ends lie where `binds` says, and joined where they meet.
    fn widened(self, binds: impl Fn(&Change, usize, usize) -> bool) -> Vec<Change> {
        let mut widened: Vec<Change> = Vec::new();
        let mut changes = self.changes.into_iter().peekable();
        while let Some(mut change) = changes.next() {
            let floor = widened.last().map_or(0, |last| last.old.end);
            while change.old.start > floor && binds(&change, change.old.start, change.new.start) {
                let step = change.old.start - self.old.floor_char_boundary(change.old.start - 1);
                change.old.start -= step;
                change.new.start -= step;
            }
            if let Some(last) = widened.pop_if(|last| last.old.end == change.old.start) {
                (change.old.start, change.new.start) = (last.old.start, last.new.start);
            }
            let ceiling = changes.peek().map_or(self.old.len(), |next| next.old.start);
            while change.old.end < ceiling && binds(&change, change.old.end, change.new.end) {
                let step = self.old.ceil_char_boundary(change.old.end + 1) - change.old.end;
                change.old.end += step;
                change.new.end += step;
            }
            widened.push(change);
        }
        widened
    }
}

/// The tokens of a stretch of `text`, and the offsets around them.
///
/// A word takes the space after it, or spaces alone would tie unrelated sentences together.
fn tokens(text: &str, stretch: Range<usize>, grain: Grain) -> (Vec<&str>, Vec<usize>) {
    let starts_token = |at: usize, c: char| match grain {
        Grain::Lines => text[..at].ends_with('\n'),
        Grain::Words => c == '\n' || text[..at].ends_with(char::is_whitespace),
        Grain::Characters => true,
    };
    let all = text[stretch.clone()].char_indices().map(|(at, c)| (stretch.start + at, c));
    let starts = all.filter(|&(at, c)| at == stretch.start || starts_token(at, c));
    let cuts: Vec<usize> = starts.map(|(at, _)| at).chain([stretch.end]).collect();
    (cuts.windows(2).map(|two| &text[two[0]..two[1]]).collect(), cuts)
}
