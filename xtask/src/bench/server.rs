//! `semmai serve`, as a LanguageTool client sees it.

use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};
use std::time::Instant;

use anyhow::{Context, Result};
use ureq::Agent;

use super::table::{Table, grouped};
use super::usage::percentile;
use super::{Bench, first_words, words};

pub fn server(bench: &Bench, table: &mut Table) -> Result<()> {
    let mut server = bench.semmai("serve --port 0").stderr(Stdio::piped()).spawn()?;
    let asked = ask(&mut server, bench, table);
    server.kill()?;
    server.wait()?;
    asked
}

fn ask(server: &mut Child, bench: &Bench, table: &mut Table) -> Result<()> {
    let mut greeting = String::new();
    BufReader::new(server.stderr.as_mut().context("no pipe")?).read_line(&mut greeting)?;
    let url = greeting.split(' ').find(|word| word.starts_with("http://"));
    let url = url.with_context(|| format!("`serve` said {greeting}"))?.trim_end_matches("/v2");

    let agent: Agent = Agent::config_builder().proxy(None).build().into();
    let milliseconds = |text: &str| {
        let start = Instant::now();
        let form = [("language", "ta-IN"), ("text", text)];
        agent.post(format!("{url}/v2/check")).send_form(form)?.body_mut().read_to_vec()?;
        anyhow::Ok(start.elapsed().as_secs_f64() * 1e3)
    };
    table.line("| Request | Milliseconds |");
    table.line("|---|--:|");
    let times = bench.text.lines().map(milliseconds).collect::<Result<_>>()?;
    table.line(&format!("| A new sentence, p95 | {:.1} |", percentile(times, 95)));
    let chapter = first_words(&bench.large, 5_000);
    for when in ["new", "again"] {
        let (words, time) = (grouped(words(chapter)), milliseconds(chapter)?);
        table.line(&format!("| {words} words, {when} | {time:.1} |"));
    }
    Ok(())
}
