//! Runs the real binary in an empty folder, for a user with no settings.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

/// A mistake that any model worth bundling corrects, and its correction.
pub const WRONG: &str = "அதை கொண்டு வா.";
pub const RIGHT: &str = "அதைக் கொண்டு வா.";

pub fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap()
}

pub struct Sandbox(TempDir);

/// What a finished command left.
#[derive(Debug)]
pub struct Outcome {
    pub code: i32,
    pub stdout: Vec<u8>,
    pub stderr: String,
}

impl Sandbox {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    /// `semmai` with the words of `arguments`, not yet started.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_semmai"));
        command.args(arguments.split_whitespace());
        command.current_dir(self.0.path()).env("SEMMAI_HOME", self.path("home"));
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn run(&self, arguments: &str) -> Outcome {
        Outcome::of(&mut self.command(arguments), "")
    }

    /// Runs `arguments` with a short `input` on standard input.
    pub fn pipe(&self, input: impl AsRef<[u8]>, arguments: &str) -> Outcome {
        Outcome::of(self.command(arguments).stdin(Stdio::piped()), input)
    }
}

impl Outcome {
    pub fn of(command: &mut Command, input: impl AsRef<[u8]>) -> Self {
        let mut child = command.spawn().unwrap();
        if let Some(mut stdin) = child.stdin.take() {
            stdin.write_all(input.as_ref()).unwrap();
        }
        let output = child.wait_with_output().unwrap();
        let stderr = String::from_utf8(output.stderr).unwrap();
        let code = output.status.code().unwrap_or_else(|| panic!("killed by a signal: {stderr}"));
        Self { code, stdout: output.stdout, stderr }
    }

    /// Standard output, of a command that met no error.
    #[track_caller]
    pub fn text(&self) -> &str {
        assert!(self.code < 2, "{}", self.stderr);
        str::from_utf8(&self.stdout).unwrap()
    }

    /// Each line of standard output.
    pub fn json(&self) -> Vec<Value> {
        let values = serde_json::Deserializer::from_slice(&self.stdout).into_iter();
        let values: Vec<Value> = values.collect::<Result<_, _>>().unwrap();
        assert!(self.code < 2 || !values.is_empty(), "{}", self.stderr);
        values
    }

    /// Asserts exit code 2, and a message that has every one of `words`.
    #[track_caller]
    pub fn fails_naming(&self, words: &[&str]) {
        assert_eq!(self.code, 2, "expected an error naming {words:?}: {}", self.stderr);
        assert!(words.iter().all(|word| self.stderr.contains(word)), "{words:?}: {}", self.stderr);
        assert!(!self.stderr.contains("panicked"), "{}", self.stderr);
    }
}

/// `text` as Notepad saves it in "UTF-16 LE".
pub fn utf16(text: &str) -> Vec<u8> {
    format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}
