//! `semmai check`

mod finding;
mod snippet;

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use semmai_checker::Suggestion;

use crate::options::{Checking, Format, LanguageCode};
use crate::{Status, delivered, input};
use finding::{Finding, Locator};

#[derive(clap::Args)]
pub struct Args {
    /// Files, folders of documents, or - for standard input
    #[arg(value_name = "FILE|DIR|-", default_value = input::STANDARD_INPUT)]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    showing: Showing,
    #[command(flatten)]
    checking: Checking,
}

/// How suggestions are shown.
#[derive(clap::Args)]
pub struct Showing {
    /// How to print suggestions
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// The language of the explanations
    #[arg(long, value_enum, default_value_t)]
    language: LanguageCode,
}

pub fn run(args: &Args) -> Result<Status> {
    let user = args.checking.for_user()?;
    let mut status = Status::Done;
    for path in args.paths.iter().flat_map(|path| input::expand(path)) {
        let read = path.and_then(|path| {
            let document = input::read(&path)?;
            if input::warn_of_old_font(&document, &path)? {
                status = status.max(Status::Suggestions);
            }
            Ok((document, path))
        });
        let (document, path) = match read {
            Ok(read) => read,
            Err(error) => {
                status = Status::of(Err(error));
                continue;
            }
        };
        let blocks = user.suggestions(&path, &document)?;
        for page in args.showing.pages(blocks, &path.to_string_lossy(), document.text()) {
            let page = page?;
            if !page.is_empty() {
                status = status.max(Status::Suggestions);
                if !delivered(anstream::stdout().write_all(page.as_bytes()))? {
                    return Ok(status);
                }
            }
        }
    }
    Ok(status)
}

impl Showing {
    /// What to print for each block of `text`.
    fn pages(
        &self,
        blocks: impl Iterator<Item = Result<Vec<Suggestion>>>,
        path: &str,
        text: &str,
    ) -> impl Iterator<Item = Result<String>> {
        let mut locator = Locator::new(text);
        blocks.map(move |suggestions| {
            let mut page = String::new();
            for suggestion in &suggestions? {
                let place = locator.locate(suggestion.span);
                let finding = Finding::new(path, place, text, suggestion, self.language.into());
                page += &match self.format {
                    Format::Text => snippet::render(&finding, text, suggestion.span) + "\n\n",
                    Format::Json => serde_json::to_string(&finding)? + "\n",
                };
            }
            Ok(page)
        })
    }
}
