//! `semmai fix`

pub mod output;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use semmai_documents::{Edit, Format};

use crate::check::Showing;
use crate::input;
use crate::options::Checking;
use output::Output;

#[derive(clap::Args)]
// `fix` accepts every option of `check`, though it shows no suggestions.
#[command(mut_arg("format", |arg| arg.hide(true)), mut_arg("language", |arg| arg.hide(true)))]
pub struct Args {
    /// A file, or - for standard input
    #[arg(value_name = "FILE|-")]
    path: PathBuf,
    /// Write to this file, not to standard output
    #[arg(short, long, value_name = "OUT")]
    out: Option<PathBuf>,
    /// Replace the file
    #[arg(long, conflicts_with = "out")]
    in_place: bool,
    /// Write the suggestions into a .docx as tracked changes, to accept or reject in Word
    #[arg(long)]
    track: bool,
    /// The name on the tracked changes
    #[arg(long, value_name = "NAME", default_value = "Semmai", requires = "track")]
    author: String,
    #[command(flatten)]
    checking: Checking,
    #[command(flatten)]
    _showing: Showing,
}

pub fn run(args: &Args) -> Result<()> {
    let is_piped = args.path == *input::STANDARD_INPUT;
    ensure!(!(args.in_place && is_piped), "--in-place needs a file, not standard input");
    let document = input::read(&args.path)?;
    let out = if args.in_place { Some(&args.path) } else { args.out.as_ref() };
    let output = Output::new(&document, out)?;
    if args.track {
        let name = input::name(&args.path).display();
        ensure!(
            document.format() == Format::Docx,
            "--track needs a .docx file, and {name} is not one"
        );
        ensure!(
            !output.is_text_only(),
            "tracked changes need a file to go in; add -o OUT.docx or --in-place"
        );
    }
    input::warn_of_old_font(&document, &args.path)?;

    let user = args.checking.for_user()?;
    let mut edits = Vec::new();
    for suggestions in user.suggestions(&args.path, &document)? {
        edits.extend(suggestions?.into_iter().filter_map(|suggestion| {
            Some(Edit { span: suggestion.span, text: suggestion.replacements.into_iter().next()? })
        }));
    }
    if args.in_place && edits.is_empty() {
        return Ok(());
    }
    output.write(&edits, || {
        if args.track { document.tracked(&edits, &args.author) } else { document.edited(&edits) }
    })
}
