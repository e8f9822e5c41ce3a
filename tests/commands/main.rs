//! The `semmai` command, run as a user runs it, with the bundled model.

mod check;
mod class;
mod convert;
mod documents;
mod errors;
mod eval;
mod fix;
mod formats;
mod learn;
mod privacy;
mod properties;
mod sandbox;
mod scores;
mod serve;
mod train;

#[test]
fn transcripts_read_as_the_command_prints_them() {
    let home = tempfile::TempDir::new().unwrap();
    trycmd::TestCases::new()
        .env("SEMMAI_HOME", home.path().to_string_lossy())
        .case(sandbox::repository().join("tests/commands/transcripts/*.md"));
}
