//! Places told by their sentence, which outlast every change to the rest of the essay.

use semmai_library::classes::Anchor;
use semmai_tamil::{Byte, Span};

use super::Prose;

impl Prose {
    /// Nothing if `span` is not a stretch of this text.
    pub fn anchor(&self, span: Span<Byte>) -> Option<Anchor> {
        self.text().get(span.range())?;
        let whole = self.around(span)?;
        let sentence = &self.text()[whole];
        Some(Anchor {
            sentence: sentence.into(),
            nth: self.occurrences(sentence).position(|start| start == whole.start)? as u32,
            start: (span.start - whole.start) as u32,
            end: (span.end - whole.start) as u32,
        })
    }

    /// Nothing if the sentence has changed.
    pub fn locate(&self, anchor: &Anchor) -> Option<Span<Byte>> {
        let span = Span::new(anchor.start as usize, anchor.end as usize);
        anchor.sentence.get(span.range()).filter(|marked| !marked.is_empty())?;
        Some(span.shifted(self.occurrences(&anchor.sentence).nth(anchor.nth as usize)?))
    }

    /// Where `wanted` stands as whole sentences.
    fn occurrences(&self, wanted: &str) -> impl Iterator<Item = usize> {
        let ends_one = |end| self.sentences.binary_search_by_key(&end, |it| it.end).is_ok();
        let starts = self.sentences.iter().map(|sentence| sentence.start);
        starts
            .filter(move |&at| self.text()[at..].starts_with(wanted) && ends_one(at + wanted.len()))
    }
}
