//! What .docx and .odt share: text gathered from XML files, and edits spliced back into them.

pub mod builder;
mod changes;
pub mod content;
pub mod pieces;
pub mod printer;

use semmai_tamil::{Byte, Span};

use crate::package::{Entry, Package, Source};
use crate::skip::{self, Skip, SkipKind};
use crate::xml::{Splices, storable};
use crate::{Edit, Format, Refusal, apply, docx, odt};
use content::Content;
use pieces::Pieces;
use printer::{Dialect, Mode, Printer};

/// The font that converted text is given. Where it is missing, any Tamil font stands in.
pub const UNICODE_FONT: &str = "Nirmala UI";

#[derive(Debug)]
pub struct Rich {
    pub format: Format,
    /// The main file first.
    pub sources: Vec<Source>,
    pub content: Content,
}

impl Rich {
    pub fn read(bytes: &[u8]) -> Result<Self, Refusal> {
        let package = Package::open(bytes)?;
        match package.format() {
            Some(Format::Docx) => docx::read(package),
            Some(_) => odt::read(package),
            None => Err(Refusal::OtherKind),
        }
    }

    pub fn skips(&self) -> Vec<Skip> {
        let mut skips = Vec::new();
        for atom in &self.content.atoms {
            if atom.setting.look.is_unchecked && atom.span.start < atom.span.end {
                skip::push(&mut skips, Skip { span: atom.span, kind: SkipKind::Opaque });
            }
        }
        skips
    }

    /// The file that was read from `bytes`, after `edits`. `author` signs tracked changes.
    pub fn edited(
        &self,
        bytes: &[u8],
        edits: &[Edit],
        mode: Mode,
        author: &str,
    ) -> Result<Vec<u8>, Refusal> {
        let stored = |edit: &Edit| Edit { span: edit.span, text: storable(&edit.text) };
        let mut edits: Vec<Edit> = edits.iter().map(stored).collect();
        let expected = apply(&self.content.text, &edits);
        if mode != Mode::Converting {
            edits = changes::shrink(&self.content, &edits, mode == Mode::Tracked);
        }
        if edits.is_empty() {
            return Ok(bytes.into());
        }
        let spans: Vec<_> = edits.iter().map(|edit| edit.span).collect();
        let mut dialect: Box<dyn Dialect> = match self.format {
            Format::Docx => Box::new(docx::Writer::new(self, mode, author)),
            _ => Box::new(odt::Writer::new(self)),
        };
        let entries = self.rewrite(&mut *dialect, mode, &spans, |pieces, at| {
            pieces.edit(&edits[at], mode != Mode::Converting);
        })?;
        let written = Package::open(bytes)?.with(entries)?;
        // The caller is about to put this in place of somebody's only copy.
        if Self::read(&written)?.content.text != expected {
            return Err(Refusal::damaged("it does not read back as it was edited"));
        }
        Ok(written)
    }

    /// The XML files that change when `change` is called for each of `spans`, by its index.
    ///
    /// The spans are in order of their starts, and each lies within a part.
    pub fn rewrite<'a>(
        &'a self,
        dialect: &mut dyn Dialect,
        mode: Mode,
        spans: &[Span<Byte>],
        mut change: impl FnMut(&mut Pieces<'a>, usize),
    ) -> Result<Vec<Entry>, Refusal> {
        let Content { text, atoms, parts, flows, .. } = &self.content;
        let mut entries = Vec::new();
        for (index, source) in self.sources.iter().enumerate() {
            let mut splices = Splices::new(&source.xml);
            // A text box comes later than the paragraph around it, which has to take it in.
            for (part, flow) in
                parts.iter().zip(flows).rev().filter(|(_, flow)| flow.source == index)
            {
                let first = spans.partition_point(|span| span.start < part.span.start);
                let own = first..spans.partition_point(|span| span.start <= part.span.end);
                let mut cuts: Vec<usize> =
                    spans[own.clone()].iter().flat_map(|span| [span.start, span.end]).collect();
                cuts.sort_unstable();
                if cuts.last().is_some_and(|&last| last > part.span.end) {
                    return Err(Refusal::BadEdit);
                }
                if !own.is_empty() {
                    let mut pieces =
                        Pieces::cut(&source.xml, text, &atoms[flow.atoms.clone()], cuts);
                    own.for_each(|at| change(&mut pieces, at));
                    Printer::new(dialect, &mut splices, mode).print(&pieces.finish());
                }
                if let Some([shown, copy]) = flow.twins.map(|ids| ids.map(|id| source.xml.node(id)))
                    && splices.touch(shown.inner())
                {
                    let markup = [copy.start_tag(), splices.copy(shown.inner()), copy.end_tag()];
                    splices.replace(copy.outer(), &markup.concat());
                }
            }
            if !splices.is_empty() {
                dialect.finish(&mut splices);
                entries.push(source.rewritten(&splices.finish()));
            }
        }
        Ok(entries)
    }
}
