//! Finds the text that is in an old Tamil font, and the edits that make it Unicode.

use semmai_tamil::letters::is_tamil;
use semmai_tamil::{OldFont, Span};

use crate::Edit;
use crate::rich::content::{Atom, Content, Kind};

/// An edit for each line of a text file. A line with Unicode Tamil in it has been converted before.
pub fn of_lines(text: &str, from: OldFont) -> Vec<Edit> {
    let (mut edits, mut start) = (Vec::new(), 0);
    for line in text.split(['\n', '\r']) {
        let converted =
            Some(line).filter(|line| !line.contains(is_tamil)).map(|line| from.convert(line));
        if let Some(text) = converted.filter(|converted| converted != line) {
            edits.push(Edit { span: Span::new(start, start + line.len()), text });
        }
        start += line.len() + 1;
    }
    edits
}

/// The font of a run that could be old text. TSCII's இ reaches Word as a soft hyphen.
fn font_of(content: &Content, atom: &Atom) -> Option<usize> {
    let text = &content.text[atom.span.range()];
    let could_be = (atom.kind == Kind::Text && !text.contains(is_tamil)) || text == "\u{AD}";
    atom.setting.look.font.filter(|_| could_be)
}

/// The layout of each of the content's fonts: by its name, or else by the text that is set in it.
fn layouts(content: &Content) -> Vec<Option<OldFont>> {
    let mut samples = vec![String::new(); content.fonts.len()];
    let mut last = None;
    for atom in content.atoms.iter().filter(|atom| atom.kind != Kind::Thing) {
        let font = font_of(content, atom);
        if let Some(index) = font {
            samples[index]
                .extend([if last == font { "" } else { "\n" }, &content.text[atom.span.range()]]);
        }
        last = font;
    }
    let layout = |(name, sample): (&String, String)| {
        let named = OldFont::of_family(name).or_else(|| OldFont::evident_in(&sample));
        // English needs no converting, and a comma between Unicode words is not Bamini's இ.
        let words = sample.replace(|c: char| c.is_ascii_punctuation(), "");
        named.filter(|font| font.letters(&words).any(|(_, letter)| letter.contains(is_tamil)))
    };
    content.fonts.iter().zip(samples).map(layout).collect()
}

/// The old font that most of the old text is in.
pub fn old_font(content: &Content) -> Option<OldFont> {
    let (layouts, mut sizes) = (layouts(content), OldFont::ALL.map(|_| 0));
    for atom in &content.atoms {
        if let Some(font) = font_of(content, atom).and_then(|index| layouts[index]) {
            sizes[font as usize] += atom.span.range().len();
        }
    }
    layouts.into_iter().flatten().max_by_key(|&font| sizes[font as usize])
}

/// An edit for each run in `from`. A letter that is split between two runs goes to the first.
pub fn of_runs(content: &Content, from: OldFont) -> Vec<Edit> {
    let layouts = layouts(content);
    let is_old =
        |atom: &Atom| font_of(content, atom).is_some_and(|font| layouts[font] == Some(from));
    let atoms: Vec<&Atom> = content.atoms.iter().filter(|atom| atom.kind != Kind::Thing).collect();
    let mut edits: Vec<Edit> = Vec::new();
    for runs in atoms.split(|atom| !is_old(atom)).filter(|runs| !runs.is_empty()) {
        let (start, end) = (runs[0].span.start, runs[runs.len() - 1].span.end);
        let mut starts = runs.iter().map(|run| run.span.start).peekable();
        for (span, letter) in from.letters(&content.text[start..end]) {
            let span = span.shifted(start);
            if std::iter::from_fn(|| starts.next_if(|&at| at <= span.start)).count() > 0 {
                edits.push(Edit { span, text: letter });
            } else if let Some(edit) = edits.last_mut() {
                edit.span.end = span.end;
                edit.text += &letter;
            }
        }
    }
    edits
}
