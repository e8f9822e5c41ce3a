//! `semmai class`

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Result, ensure};
use clap::ValueEnum;
use semmai_checker::Rule;
use semmai_classroom::{Classroom, CopyFormat, Handout, Marker, Table};

use crate::options::{Checking, LanguageCode};
use crate::user::User;
use crate::{Status, delivered, runtime};

#[derive(clap::Args)]
pub struct Args {
    /// A folder of essays, or a form's CSV with a row for each student
    #[arg(value_name = "DIR")]
    essays: PathBuf,
    /// Where to write report.html, report.csv and marked/
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// The question, which is not counted where an essay repeats it
    #[arg(long, value_name = "TEXT")]
    question: Option<String>,
    /// The form of the marked copies
    #[arg(long, value_enum, default_value_t)]
    copies: Copies,
    /// Give hints only, and leave each fix to the student
    #[arg(long)]
    hints: bool,
    /// The language of the report and the copies
    #[arg(long, value_enum, default_value_t)]
    language: LanguageCode,
    #[command(flatten)]
    checking: Checking,
}

#[derive(Clone, Copy, Default, ValueEnum)]
enum Copies {
    /// Word files with comments
    #[default]
    Docx,
    /// Pages to print
    Html,
}

pub fn run(args: &Args) -> Result<Status> {
    ensure!(!args.out.is_file(), "{} is a file; --out needs a folder", args.out.display());
    let User { checker, mut filter, .. } = args.checking.for_user()?;
    // An essay is formal writing, unless the options say otherwise.
    filter.disabled.remove(&Rule::Spoken);
    let bar = runtime::bar("{wide_bar} {pos}/{len} essays, {eta} left", 0);
    let marker = Marker {
        checker,
        filter: Some(args.checking.adjusted(filter)),
        language: args.language.into(),
        progress: Arc::new(move |done, total| {
            bar.set_length(total as u64);
            bar.set_position(done as u64);
            true
        }),
    };
    let question = args.question.as_deref().unwrap_or_default();
    let tasks = tokio::runtime::Builder::new_current_thread().enable_time().build()?;
    let papers = tasks.block_on(Classroom::once(&args.essays, question, marker))?;

    let format = match args.copies {
        Copies::Docx => CopyFormat::Docx,
        Copies::Html => CopyFormat::Html,
    };
    papers.hand_back(&args.out, Handout { format, is_hints_only: args.hints })?;
    delivered(summarise(&papers.report().table, args))?;
    Ok(Status::Done)
}

fn summarise(table: &Table, args: &Args) -> io::Result<()> {
    let mut out = anstream::stdout();
    for row in &table.rows {
        if let Some(problem) = &row.problem {
            let line = format!("not checked: {} ({}): {problem}", row.label, row.file);
            writeln!(out, "{}", line.replace(char::is_control, "\u{FFFD}"))?;
        }
    }
    let checked = table.rows.iter().filter(|row| row.tally.is_some()).count();
    write!(out, "Checked {checked} of {}", table.rows.len())?;
    if let Some(total) = &table.total {
        let errors = if total.errors.count == 1 { "error" } else { "errors" };
        write!(out, ": {} {errors} in {} words", total.errors.count, total.words)?;
    }
    writeln!(out, ". See {}", args.out.join("report.html").display())
}
