//! `semmai rules`

use std::io::{self, Write};

use anyhow::Result;
use semmai_checker::Rule;
use serde_json::json;

use crate::delivered;
use crate::options::{Format, LanguageCode};

#[derive(clap::Args)]
pub struct Args {
    /// How to print the rules
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// The language of their titles
    #[arg(long, value_enum, default_value_t)]
    language: LanguageCode,
}

pub fn run(args: &Args) -> Result<()> {
    let width = Rule::ALL.iter().map(|rule| rule.id().len()).max().unwrap_or(0);
    let print = |rule: &Rule| {
        let (id, title, is_on) =
            (rule.id(), rule.title(args.language.into()), rule.is_on_by_default());
        let kind = rule.kind().to_string();
        let line = match args.format {
            Format::Text if is_on => format!("{id:width$}  {title}"),
            Format::Text => format!("{id:width$}  {title} (off by default)"),
            Format::Json => {
                json!({ "rule": id, "kind": kind, "on_by_default": is_on, "title": title })
                    .to_string()
            }
        };
        writeln!(io::stdout(), "{line}")
    };
    delivered(Rule::ALL.iter().try_for_each(print))?;
    Ok(())
}
