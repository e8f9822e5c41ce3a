//! From a document to the suggestions that this user would see in the app.

use std::path::Path;
use std::sync::Arc;
use std::{fs, iter};

use anyhow::Result;
use semmai_assistant::exemptions::{self, Exemption};
use semmai_assistant::{Assistant, Options};
use semmai_checker::{Checker, Filter, Suggestion};
use semmai_documents::{Document, is_skipped, mask};
use semmai_library::Library;
use tokio::runtime::{self, Runtime};

use crate::input::STANDARD_INPUT;

/// A long text is checked in blocks of about this size, so that results come at once.
const BLOCK_BYTES: usize = 128 << 10;

pub struct User {
    pub checker: Arc<Checker>,
    pub filter: Filter,
    library: Library,
    tasks: Runtime,
}

impl User {
    /// Reads the library and loads the model. Where there is no library, none is made.
    pub fn open(options: Options) -> Result<Self> {
        let tasks = runtime::Builder::new_current_thread().enable_time().build()?;
        let library = tasks.block_on(Library::open_or_empty(&semmai_library::home()?))?;
        let assistant = tasks.block_on(Assistant::with_library(&library, options))?;
        Ok(Self { checker: assistant.checker(), filter: assistant.filter(), library, tasks })
    }

    /// The suggestions for the `document` at `path`, a block of whole lines at a time.
    pub fn suggestions(
        &self,
        path: &Path,
        document: &Document,
    ) -> Result<impl Iterator<Item = Result<Vec<Suggestion>>>> {
        let exemptions = self.exemptions(path, document)?;
        let is_wanted = move |suggestion: &Suggestion| {
            !is_skipped(document.skips(), suggestion.span)
                && !exemptions.iter().any(|exemption| exemption.covers(suggestion))
        };
        let text = mask(document.text(), document.skips());
        let mut start = 0;
        Ok(iter::from_fn(move || {
            let rest = Some(&text[start..]).filter(|rest| !rest.is_empty())?;
            let least = rest.ceil_char_boundary(BLOCK_BYTES);
            // No sentence crosses a line.
            let block = rest[least..].find(['\n', '\r']).map_or(rest, |at| &rest[..=least + at]);
            let found = self.checker.check(block).map(|findings| {
                let mut suggestions = findings.suggestions(&self.filter);
                for suggestion in &mut suggestions {
                    suggestion.span = suggestion.span.shifted(start);
                }
                suggestions.retain(&is_wanted);
                suggestions
            });
            start += block.len();
            Some(found.map_err(Into::into))
        }))
    }

    /// What was dismissed in this file in the app, or marked "do not check".
    fn exemptions(&self, path: &Path, document: &Document) -> Result<Vec<Exemption>> {
        let file = fs::canonicalize(path).ok().filter(|_| path != STANDARD_INPUT);
        let Some(file) = file else { return Ok(Vec::new()) };
        let quotes = self.tasks.block_on(self.library.exemptions(&file))?;
        Ok(exemptions::locate(document.text(), &quotes))
    }
}
