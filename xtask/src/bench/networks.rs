//! The rewriter and its training, beside the Python libraries that do the same.

use anyhow::{Context, Result};

use super::table::{Table, at_least, at_most, grouped, rate};
use super::usage::{Usage, in_turn, once, output};
use super::{Bench, MODEL, first_words, on_threads, words};
use crate::process::{command, root};

const SENTENCES: usize = 200;
/// The paper's largest stage.
const PAIRS: usize = 657_720;
const STEPS: usize = 20;
/// What the two commands in the bundled model's card train on.
const BUNDLED_TOKENS: f64 = 26e6;

pub fn rewriter(bench: &Bench, table: &mut Table) -> Result<()> {
    once(bench.semmai("export --precision f32 --out f32").arg(root().join(MODEL)))?;
    pieces(bench, SENTENCES)?;
    let both = &[("transformers", 4.0), ("CTranslate2", 2.0)][..];
    let beam = &[("CTranslate2", 1.0)][..];
    for (work, decoding, batch, peers) in [
        ("Greedy, one at a time", "draft", 1, both),
        ("Greedy, in batches", "draft", 32, both),
        ("Beam 4, one at a time", "beam", 1, beam),
        ("Beam 4, in batches", "beam", 32, beam),
    ] {
        let ours =
            |file| on_threads(1, bench.measure(&format!("rewrite {file} f32 {decoding} {batch}")));
        let [start, all] = in_turn(&[ours("none.ids"), ours("text.ids")])?;
        let (usage, (_, rewrites)) = (all - start, output(&ours("text.ids"))?);
        let count = rewrites.lines().count();
        table.row(work, usage, &rate(count, "sentences", usage.cpu));

        for &(name, target) in peers {
            let (theirs, printed) =
                peer(bench, &format!("{name} text.ids f32 {decoding} {batch}"))?;
            let same = printed.lines().zip(rewrites.lines()).filter(|(a, b)| a == b).count();
            let ratio = at_least(target, theirs.cpu / usage.cpu, "times as fast");
            table.row(
                &format!("… {name}"),
                theirs,
                &format!("Semmai is {ratio}; {same} of {count} alike"),
            );
        }
    }
    Ok(())
}

pub fn training(bench: &Bench, table: &mut Table) -> Result<()> {
    let corpus = first_words(&bench.large, 1_000_000);
    bench.file("corpus.txt", corpus)?;
    let noise = |pairs| once(&on_threads(2, bench.measure(&format!("noise corpus.txt {pairs}"))));
    let usage = noise(PAIRS)? - noise(0)?;
    table.row(
        &format!("Noise, {} pairs", grouped(PAIRS)),
        usage,
        &at_most(20.0, usage.seconds, "seconds"),
    );

    pieces(bench, usize::MAX)?;
    let steps = |threads, optimiser| {
        let run = |steps| {
            output(&on_threads(
                threads,
                bench.measure(&format!("teach text.ids {steps} {optimiser}")),
            ))
        };
        let ((start, _), (all, batches)) = (run(0)?, run(STEPS)?);
        bench.file("batches.ids", &batches)?;
        anyhow::Ok((all - start, words(&batches)))
    };
    let (ours, tokens) = steps(1, "")?;
    table.row(
        &format!("{STEPS} steps of AdamW, one thread"),
        ours,
        &rate(tokens, "pieces", ours.cpu),
    );
    let (theirs, _) = peer(bench, "PyTorch batches.ids")?;
    let ratio = at_least(0.8, theirs.cpu / ours.cpu, "times as fast");
    table.row("… PyTorch", theirs, &format!("Semmai is {ratio}"));

    for (threads, on) in [(1, "one thread"), (2, "two threads")] {
        let (usage, tokens) = steps(threads, "--muon")?;
        let hours = at_most(2.0, BUNDLED_TOKENS / tokens as f64 * usage.seconds / 3600.0, "hours");
        let estimate = format!("At this rate the bundled model's lessons take {hours}");
        table.row(&format!("{STEPS} steps of Muon, {on}"), usage, &estimate);
    }

    let corpus = first_words(corpus, 100_000);
    bench.file("corpus.txt", corpus)?;
    let usage = once(&bench.semmai("train --corpus corpus.txt --scale 0.002 --out trained"))?;
    table.row(&format!("`train --scale 0.002`, {} words", grouped(words(corpus))), usage, "");
    Ok(())
}

/// Writes the pieces of so many sentences, a sentence a line, and a file with none.
fn pieces(bench: &Bench, sentences: usize) -> Result<()> {
    let lines: String = bench.text.split_inclusive('\n').take(sentences).collect();
    bench.file("text.txt", &lines)?;
    bench.file("text.ids", &output(&bench.measure("pieces text.txt"))?.1)?;
    bench.file("none.ids", "").map(drop)
}

/// Runs `bench/peers.py`, which begins by saying how long its work took without its start.
fn peer(bench: &Bench, arguments: &str) -> Result<(Usage, String)> {
    let mut python = command(&bench.python, "");
    python
        .arg(root().join("bench/peers.py"))
        .args(arguments.split(' '))
        .current_dir(&bench.scratch);
    let (usage, printed) = output(&python)?;
    let (times, rest) = printed.split_once('\n').context("the peer printed nothing")?;
    let (cpu, seconds) = times.split_once(' ').context("the peer gave no times")?;
    Ok((Usage { cpu: cpu.parse()?, seconds: seconds.parse()?, ..usage }, rest.to_owned()))
}
