//! The other commands, each on a small input and a large one.

use anyhow::Result;

use super::table::{Table, grouped, rate};
use super::usage::once;
use super::{Bench, first_words, words};
use crate::process::{command, root};

const ESSAY_WORDS: usize = 300;
/// தமிழ் மொழி இனிது
const IN_BAMINI: &str = "jkpo; nkhop ,dpJ\n";

pub fn commands(bench: &Bench, table: &mut Table) -> Result<()> {
    let mut time = |work: &str, words: usize, arguments: &str| {
        let usage = once(&bench.semmai(arguments))?;
        table.row(
            &format!("{work}, {} words", grouped(words)),
            usage,
            &rate(words, "words", usage.cpu),
        );
        anyhow::Ok(())
    };
    let all: Vec<&str> = first_words(&bench.large, 30_000).split_inclusive([' ', '\n']).collect();
    for essays in [1, 100] {
        let pieces = all.chunks(ESSAY_WORDS).take(essays).map(<[_]>::concat);
        let mut text = String::new();
        for (number, essay) in pieces.enumerate() {
            bench.file(&format!("{essays}/{number}.txt"), &essay)?;
            text += &essay;
        }
        let count = words(&text);
        bench.file("text.txt", &text)?;
        time("`fix`, text", count, "fix text.txt")?;
        let mut office = command("soffice", "--headless --convert-to docx text.txt");
        let profile = bench.scratch.path().join("office");
        office.arg("--infilter=Text (encoded):UTF8").current_dir(&bench.scratch);
        once(office.arg(format!("-env:UserInstallation=file://{}", profile.display())))?;
        time("`fix`, .docx", count, "fix text.docx --in-place")?;

        time(
            &format!("`class` of {essays}"),
            count,
            &format!("class {essays} --out class-{essays}"),
        )?;
    }
    for lines in [100, 333_333] {
        bench.file("bamini.txt", &IN_BAMINI.repeat(lines))?;
        time("`convert`", lines * words(IN_BAMINI), "convert bamini.txt --from bamini")?;
    }
    for count in [2_000, 20_000] {
        let text = first_words(&bench.large, count);
        bench.file("own.txt", text)?;
        time("`learn`", words(text), &format!("learn own.txt --out learnt-{count}"))?;
    }

    let mut export = bench.semmai("export --out exported");
    table.row("`export` of the bundled model", once(export.arg(root().join(super::MODEL)))?, "");
    Ok(())
}
