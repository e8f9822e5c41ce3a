//! A document as the page receives it.

use std::path::PathBuf;

use semmai_documents::{Format, OldFont, Place, Skip, SkipKind};
use serde::{Deserialize, Serialize};
use specta::Type;

use super::PaperId;
use super::paper::Paper;
use super::work::{Ruler, Work};

#[derive(Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Opened {
    id: PaperId,
    file: File,
    /// As it was first opened. So are the parts and skips.
    text: String,
    parts: Vec<Part>,
    skips: Vec<Skipped>,
    old_font: Option<Font>,
    work: Work,
    is_recovered: bool,
}

#[derive(Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct File {
    name: String,
    path: Option<PathBuf>,
    format: FileFormat,
}

#[derive(Serialize, Type)]
#[serde(rename_all = "lowercase")]
enum FileFormat {
    Text,
    Markdown,
    Docx,
    Odt,
}

#[derive(Serialize, Type)]
struct Part {
    from: u32,
    to: u32,
    place: PartPlace,
}

#[derive(Serialize, Type)]
#[serde(rename_all = "kebab-case")]
enum PartPlace {
    Body,
    Cell,
    TextBox,
    Footnote,
    Header,
    Footer,
}

/// A stretch that the document itself says is not for checking.
#[derive(Serialize, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Skipped {
    from: u32,
    to: u32,
    is_markup: bool,
}

#[derive(Clone, Copy, Serialize, Deserialize, Type)]
#[serde(rename_all = "UPPERCASE")]
pub enum Font {
    #[serde(rename = "Bamini")]
    Bamini,
    Tscii,
    Tab,
    Tam,
}

const FONTS: [(Font, OldFont); 4] = [
    (Font::Bamini, OldFont::Bamini),
    (Font::Tscii, OldFont::Tscii),
    (Font::Tab, OldFont::Tab),
    (Font::Tam, OldFont::Tam),
];

impl From<Font> for OldFont {
    fn from(font: Font) -> Self {
        FONTS[font as usize].1
    }
}

impl Opened {
    pub fn new(id: PaperId, paper: &Paper, work: Work) -> Self {
        let document = &paper.original;
        let mut ruler = Ruler::new(document.text());
        let part = |part: &semmai_documents::Part| {
            let (from, to) = ruler.range(part.span);
            let place = match part.place {
                Place::Body => PartPlace::Body,
                Place::Cell => PartPlace::Cell,
                Place::TextBox => PartPlace::TextBox,
                Place::Footnote => PartPlace::Footnote,
                Place::Header => PartPlace::Header,
                Place::Footer => PartPlace::Footer,
            };
            Part { from, to, place }
        };
        let old_font = document.old_font();
        Self {
            id,
            file: File::from(paper),
            parts: document.parts().iter().map(part).collect(),
            skips: Skipped::all(document.text(), document.skips()),
            text: document.text().to_owned(),
            old_font: FONTS.iter().find(|(_, old)| Some(*old) == old_font).map(|&(font, _)| font),
            work,
            is_recovered: paper.draft.is_some(),
        }
    }
}

impl From<&Paper> for File {
    fn from(paper: &Paper) -> Self {
        let format = match Format::of(paper.name.as_ref()).unwrap_or(paper.original.format()) {
            Format::Text => FileFormat::Text,
            Format::Markdown => FileFormat::Markdown,
            Format::Docx => FileFormat::Docx,
            Format::Odt => FileFormat::Odt,
        };
        Self { name: paper.name.clone(), path: paper.path.clone(), format }
    }
}

impl Skipped {
    pub fn all(text: &str, skips: &[Skip]) -> Vec<Self> {
        let mut ruler = Ruler::new(text);
        let skipped = |skip: &Skip| {
            let (from, to) = ruler.range(skip.span);
            Self { from, to, is_markup: skip.kind == SkipKind::Markup }
        };
        skips.iter().map(skipped).collect()
    }

    pub fn skip(&self, ruler: &mut Ruler) -> Skip {
        let kind = if self.is_markup { SkipKind::Markup } else { SkipKind::Opaque };
        Skip { span: ruler.span(self.from, self.to), kind }
    }
}
