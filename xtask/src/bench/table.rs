//! A group's figures in Markdown, printed as they come.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use super::usage::Usage;

pub struct Table {
    heading: String,
    lines: Vec<String>,
}

impl Table {
    pub fn new(title: &str) -> Self {
        let heading = format!("\n## {title}\n");
        println!("{heading}");
        Self { heading, lines: Vec::new() }
    }

    pub fn row(&mut self, work: &str, usage: impl Into<Option<Usage>>, result: &str) {
        if self.lines.is_empty() {
            self.line("| Work | CPU-seconds | Seconds | Peak MB | Result |");
            self.line("|---|--:|--:|--:|---|");
        }
        let figures = usage.into().map_or("| |".to_owned(), |Usage { cpu, seconds, megabytes }| {
            format!("{cpu:.2} | {seconds:.2} | {megabytes:.0}")
        });
        self.line(&format!("| {work} | {figures} | {result} |"));
    }

    pub fn line(&mut self, line: &str) {
        println!("{line}");
        self.lines.push(line.to_owned());
    }

    /// Takes the place of the first table under the same heading in `page`.
    pub fn record(&self, page: &Path) -> Result<()> {
        let text = fs::read_to_string(page)?;
        let table = text.find(&self.heading).and_then(|at| Some(at + text[at..].find("\n|")? + 1));
        let missing = || format!("{} has no table under {}", page.display(), self.heading.trim());
        let (before, rest) = text.split_at(table.with_context(missing)?);
        let after: String =
            rest.split_inclusive('\n').skip_while(|it| it.starts_with('|')).collect();
        Ok(fs::write(page, format!("{before}{}\n{after}", self.lines.join("\n")))?)
    }
}

/// A figure in its `unit`, and whether it reaches `target`.
pub fn at_least(target: f64, figure: f64, unit: &str) -> String {
    verdict(target, figure, unit, figure >= target)
}

/// A figure in its `unit`, and whether it stays within `target`.
pub fn at_most(target: f64, figure: f64, unit: &str) -> String {
    verdict(target, figure, unit, figure <= target)
}

fn verdict(target: f64, figure: f64, unit: &str, is_met: bool) -> String {
    let decimals = if figure < 10.0 { 2 } else { 0 };
    format!("{figure:.decimals$} {unit} ({} {target})", if is_met { "meets" } else { "**misses**" })
}

/// With commas between the thousands.
pub fn grouped(number: usize) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// How many `things` that is a CPU-second, unless it took too little time to say.
pub fn rate(count: usize, things: &str, cpu: f64) -> String {
    if cpu < 0.05 {
        return String::new();
    }
    format!("{} {things} a CPU-second", grouped((count as f64 / cpu) as usize))
}
