//! What leaves the library: marked copies, the class report and worksheets.

mod anonymity;
mod copies;
mod outbox;
mod page;
mod spreadsheet;
mod worksheet;

use std::collections::BTreeSet;
use std::path::Path;

use minijinja::context;
use minijinja::value::Serde;
use rayon::prelude::*;
use semmai_library::classes::numbered;
use serde::Deserialize;

pub use outbox::{file_name, written_in};
pub use page::is_our_page;

use crate::{Error, Papers};

/// How essays are handed back.
#[derive(Clone, Copy, Debug, Default, Deserialize, specta::Type)]
#[serde(rename_all = "camelCase")]
pub struct Handout {
    /// What each student gets.
    pub format: CopyFormat,
    /// Whether the student is left to find each fix.
    pub is_hints_only: bool,
}

/// The form of a marked copy.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, specta::Type)]
#[serde(rename_all = "lowercase")]
pub enum CopyFormat {
    /// A Word file with comments.
    #[default]
    Docx,
    /// A page to print.
    Html,
}

impl Papers {
    /// Writes `report.html`, `report.csv` and `marked/` in `folder`, in place of any earlier ones.
    /// Pages also come together as `marked.html`, to be printed at one go.
    pub fn hand_back(&self, folder: &Path, handout: Handout) -> Result<(), Error> {
        let mut used = BTreeSet::new();
        let checked =
            self.list.iter().filter_map(|paper| Some((paper, paper.prose.as_ref().ok()?)));
        let copies: Vec<_> = checked
            .map(|(paper, prose)| {
                let copy = copies::Copy::new(self, paper, prose, handout.is_hints_only);
                (numbered(&file_name(&paper.label), &mut used), copy)
            })
            .collect();
        let pages = |copies: &[&copies::Copy]| {
            let title = if let [copy] = copies { copy.name } else { self.title() };
            let copies: Vec<_> = copies.iter().map(|copy| copy.page()).collect();
            self.render(
                "copies.html",
                context!(title, copies, is_hints_only => handout.is_hints_only),
            )
        };
        let file = |(name, copy): &(String, copies::Copy)| {
            Ok(match handout.format {
                CopyFormat::Docx => (format!("marked/{name}.docx"), copy.docx()?),
                CopyFormat::Html => (format!("marked/{name}.html"), pages(&[copy])),
            })
        };
        let mut files: Vec<_> = copies.par_iter().map(file).collect::<Result<_, Error>>()?;
        if handout.format == CopyFormat::Html {
            let all: Vec<_> = copies.iter().map(|(_, copy)| copy).collect();
            files.push(("marked.html".into(), pages(&all)));
        }
        let report = self.report();
        files.push(("report.csv".into(), spreadsheet::of(&report.table, self.language)));
        let context = context!(title => self.title(), report => Serde(&report));
        files.push(("report.html".into(), self.render("report.html", context)));
        outbox::replace(folder, &files)
    }

    /// A name for the folder that these are handed back in.
    pub fn folder_name(&self) -> String {
        file_name(&format!("{} - {}", self.class.name, self.title()))
    }

    fn title(&self) -> &str {
        &self.class.assignments[0].title
    }
}
