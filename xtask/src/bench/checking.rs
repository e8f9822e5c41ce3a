//! `semmai check`: beside Aspell, from cold, warm, and as its input grows.

use anyhow::Result;

use super::table::{Table, at_least, at_most, grouped, rate};
use super::usage::{in_turn, once, output, percentile};
use super::{Bench, first_words, on_threads, words};
use crate::process::command;

const MEGABYTE: usize = 1_000_000;

pub fn checking(bench: &Bench, table: &mut Table) -> Result<()> {
    let mut aspell = command("sh", "-c");
    aspell.arg(r#"exec aspell -l ta -a < "$0""#).arg(bench.file("text.txt", &bench.text)?);
    let check = |threads| on_threads(threads, bench.semmai("check text.txt"));
    let [aspell, one, two] = in_turn(&[aspell, check(1), check(2)])?;

    let words = words(&bench.text);
    let work = format!("`aspell -l ta -a`, {} words", grouped(words));
    table.row(&work, aspell, &rate(words, "words", aspell.cpu));
    let ratio = at_least(2.0, aspell.cpu / one.cpu, "times Aspell");
    table.row("`check`, one thread", one, &format!("{}: {ratio}", rate(words, "words", one.cpu)));
    let ratio = at_least(1.7, one.seconds / two.seconds, "times one thread");
    table.row("`check`, two threads", two, &ratio);

    bench.file("one.txt", bench.text.lines().next().unwrap_or_default())?;
    let [cold] = in_turn(&[bench.semmai("check one.txt")])?;
    let limits = [at_most(100.0, cold.seconds * 1e3, "ms"), at_most(100.0, cold.megabytes, "MB")];
    table.row("One sentence, cold", cold, &limits.join(", "));

    let (_, times) = output(&bench.measure("edit text.txt"))?;
    let slow = percentile(times.lines().map(str::parse).collect::<Result<_, _>>()?, 95);
    table.row("One edited sentence, warm", None, &at_most(5.0, slow * 1e3, "ms at p95"));
    Ok(())
}

pub fn growth(bench: &Bench, table: &mut Table) -> Result<()> {
    let mut tenfold = |work: &dyn Fn(&str) -> String, large: &str| {
        let small = &large[..large.floor_char_boundary(large.len() / 10)];
        let check = |text| {
            bench.file("input.txt", text).and_then(|_| once(&bench.semmai("check input.txt")))
        };
        let (before, after) = (check(small)?, check(large)?);
        table.row(&work(small), before, "");
        let time = at_most(10.0, after.cpu / before.cpu, "times the time");
        let memory = at_most(10.0, after.megabytes / before.megabytes, "times the memory");
        table.row(&work(large), after, &format!("{time}, {memory}"));
        anyhow::Ok(())
    };
    let large = first_words(&bench.large, 1_000_000);
    tenfold(&|text| format!("{} words", grouped(words(text))), large)?;

    let is_letter = |c: &char| ('ஃ'..='்').contains(c);
    let unstopped = large.chars().map(|c| if is_letter(&c) { c } else { ' ' }).collect();
    let unbroken: String = large.chars().filter(is_letter).collect();
    for (what, text) in [("sentence", unstopped), ("word", unbroken)] {
        let work = |text: &str| format!("One {what} of {} kB", grouped(text.len().div_ceil(1000)));
        tenfold(&work, &text[..text.floor_char_boundary(MEGABYTE)])?;
    }
    Ok(())
}
