//! `semmai convert`

use std::io;
use std::path::PathBuf;

use anyhow::{Result, bail};
use semmai_documents::{Document, OldFont, read_bytes};

use crate::fix::output::Output;
use crate::input;

#[derive(clap::Args)]
pub struct Args {
    /// A file, or - for standard input
    #[arg(value_name = "FILE|-")]
    path: PathBuf,
    /// The old font: bamini, tscii, tab or tam
    #[arg(long, value_name = "FONT", value_parser = font)]
    from: OldFont,
    /// Write to this file, not to standard output
    #[arg(short, long, value_name = "OUT")]
    out: Option<PathBuf>,
}

fn font(name: &str) -> Result<OldFont, &'static str> {
    let found = OldFont::ALL.into_iter().find(|font| font.name().eq_ignore_ascii_case(name));
    found.ok_or("choose bamini, tscii, tab or tam")
}

pub fn run(args: &Args) -> Result<()> {
    let name = input::name(&args.path);
    let document = if args.path == *input::STANDARD_INPUT {
        Document::from_old_bytes(read_bytes(io::stdin().lock(), name)?, name)?
    } else {
        Document::read_old(&args.path)?
    };
    let output = Output::new(&document, args.out.as_ref())?;
    let edits = document.conversion(args.from);
    let (name, asked) = (name.display(), args.from.name());
    let is_plain = document.format().is_plain();
    match document.old_font().filter(|&found| found != args.from).map(OldFont::name) {
        Some(found) if edits.is_empty() => {
            bail!("{name} is in {found}, not {asked}; use --from {}", found.to_lowercase());
        }
        None if edits.is_empty() && !is_plain => bail!("{name} has no text in a {asked} font"),
        // A text can only look like a font, so the user has the last word.
        Some(found) => {
            let option = found.to_lowercase();
            anstream::eprintln!(
                "warning: {name} seems to have text in {found}; try --from {option}"
            );
        }
        None => {}
    }
    output.write(&edits, || document.converted(args.from))
}
