//! `semmai serve`

use std::fmt::Write as _;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command};

use semmai_assistant::{SLIDER_OFF, bundled_model};
use semmai_library::{Entry, Library, Setting};
use serde_json::{Value, json};

use crate::sandbox::{RIGHT, Sandbox, WRONG};

/// A running server, which ends with the test.
pub struct Served {
    process: Child,
    address: String,
}

impl Served {
    fn new(sandbox: &Sandbox) -> Self {
        Self::by(&mut sandbox.command("serve --port 0"))
    }

    pub fn by(command: &mut Command) -> Self {
        let mut process = command.spawn().unwrap();
        let mut lines = BufReader::new(process.stderr.as_mut().unwrap()).lines();
        let address = lines.find_map(|line| {
            Some(line.unwrap().split_once("Listening at http://")?.1.split_once('/')?.0.to_owned())
        });
        Self { process, address: address.expect("the server says where it listens") }
    }

    /// The status and the body of the answer.
    fn send(&self, head: &str, body: &str) -> (u16, String) {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        let length = body.len();
        let request = format!("{head}\r\nConnection: close\r\nContent-Length: {length}\r\n\r\n");
        stream.write_all((request + body).as_bytes()).unwrap();
        let mut answer = String::new();
        stream.read_to_string(&mut answer).unwrap();
        let (head, body) = answer.split_once("\r\n\r\n").unwrap();
        (head.split(' ').nth(1).unwrap().parse().unwrap(), body.to_owned())
    }

    fn post(&self, form: &str) -> (u16, String) {
        self.send("POST /v2/check HTTP/1.1\r\nHost: localhost", form)
    }

    fn matches(&self, form: &str) -> Vec<Value> {
        let (status, body) = self.post(form);
        assert_eq!(status, 200, "{body}");
        serde_json::from_str::<Value>(&body).unwrap()["matches"].as_array().unwrap().clone()
    }

    /// `text` as a client corrects it.
    pub fn fixed(&self, text: &str) -> String {
        corrected(text, &self.matches(&field("text", text)))
    }

    /// Ends the server, and returns what it printed after its address.
    pub fn stop(&mut self) -> String {
        self.process.kill().unwrap();
        let mut printed = String::new();
        let (stdout, stderr) = (self.process.stdout.take(), self.process.stderr.take());
        stdout.unwrap().chain(stderr.unwrap()).read_to_string(&mut printed).unwrap();
        printed
    }
}

impl Drop for Served {
    fn drop(&mut self) {
        self.process.kill().and_then(|()| self.process.wait()).unwrap();
    }
}

fn field(name: &str, value: &str) -> String {
    let mut field = format!("language=ta-IN&{name}=");
    value.bytes().for_each(|byte| write!(field, "%{byte:02X}").unwrap());
    field
}

fn corrected(text: &str, matches: &[Value]) -> String {
    let mut units: Vec<u16> = text.encode_utf16().collect();
    for found in matches.iter().rev() {
        let [start, length] = ["offset", "length"].map(|key| found[key].as_u64().unwrap() as usize);
        if let Some(replacement) = found["replacements"][0]["value"].as_str() {
            units.splice(start..start + length, replacement.encode_utf16());
        }
    }
    String::from_utf16(&units).unwrap()
}

fn in_library(sandbox: &Sandbox, change: impl AsyncFnOnce(Library)) {
    let tasks = tokio::runtime::Builder::new_current_thread().enable_time().build().unwrap();
    tasks.block_on(async { change(Library::open(&sandbox.path("home")).await.unwrap()).await });
}

#[test]
fn a_client_that_takes_every_match_gets_what_fix_writes_and_nothing_is_logged() {
    let sandbox = Sandbox::new();
    let mut server = Served::new(&sandbox);
    let text = format!("😀 R&D\r\n{}", include_str!("../../assets/samples/essay.txt"));
    let fixed = server.fixed(&text);
    assert_ne!(fixed, text);
    assert_eq!(fixed, sandbox.pipe(&text, "fix -").text());
    assert_eq!(server.stop(), "");
}

#[test]
fn a_match_has_what_clients_show() {
    let sandbox = Sandbox::new();
    let server = Served::new(&sandbox);
    let [found] = &server.matches(&field("text", &format!("😀 வா.\n{WRONG}")))[..] else {
        panic!("expected one match")
    };
    assert_eq!(found["rule"]["id"], "sandhi/accusative");
    assert_eq!(found["rule"]["category"]["id"], "SANDHI");
    assert_eq!(found["sentence"], WRONG);
    let context = json!({ "text": format!("😀 வா. {WRONG}"), "offset": 7, "length": 3 });
    assert_eq!(found["context"], context);

    let (_, languages) = server.send("GET /v2/languages HTTP/1.1\r\nHost: localhost", "");
    assert_eq!(serde_json::from_str::<Value>(&languages).unwrap()[0]["longCode"], "ta-IN");
}

#[test]
fn markup_switches_and_any_language_are_taken_as_clients_send_them() {
    let sandbox = Sandbox::new();
    let server = Served::new(&sandbox);
    let data = json!({ "annotation": [
        { "markup": "<b>" }, { "text": "அதை" }, { "markup": "</b>" }, { "text": " கொண்டு வா." },
    ] });
    let matches = server.matches(&field("data", &data.to_string()));
    assert_eq!(corrected("<b>அதை</b> கொண்டு வா.", &matches), "<b>அதைக்</b> கொண்டு வா.");

    for language in ["ta", "auto", "en-US"] {
        // Unescaped, as LibreOffice 7.4 sends it.
        let matches = server.matches(&format!("text=R&D 50%25. {WRONG}&language={language}"));
        assert_eq!(matches[0]["offset"], 11);
    }
    assert!(server.matches(&field("text", "This are not Tamil.")).is_empty());
    assert!(
        server.matches(&(field("text", WRONG) + "&disabledRules=sandhi/accusative")).is_empty()
    );
}

#[test]
fn what_the_user_changes_in_the_app_applies_to_the_next_text() {
    let sandbox = Sandbox::new();
    let server = Served::new(&sandbox);
    let misspelt = "அவன் பள்ளிக்கு வந்து பாடம் படித்தாண்.";
    assert_eq!(server.fixed(WRONG), RIGHT);
    assert_ne!(server.fixed(misspelt), misspelt);

    in_library(&sandbox, async |library| {
        let style = Entry {
            word: "கோயில்".to_owned(), avoid: Some("கோவில்".to_owned())
        };
        library.add_entries(&[Entry::word("படித்தாண்"), style]).await.unwrap();
        library.set(Setting::SandhiThreshold(Some(SLIDER_OFF))).await.unwrap();
        library.set(Setting::Language(Some(semmai_library::Language::Ta))).await.unwrap();
    });
    assert_eq!(server.fixed(WRONG), WRONG);
    assert_eq!(server.fixed(misspelt), misspelt);
    let styled = &server.matches(&field("text", "இது கோவில்."))[0];
    assert_eq!(styled["replacements"][0]["value"], "கோயில்");
    assert!(!styled["shortMessage"].as_str().unwrap().contains(|c: char| c.is_ascii_alphabetic()));

    in_library(&sandbox, async |library| library.set_model(Some("gone")).await.unwrap());
    let (status, why) = server.post(&field("text", WRONG));
    assert!(status == 503 && why.contains("gone is not a model folder"), "{why}");
    in_library(&sandbox, async |it| it.set_model(bundled_model().to_str()).await.unwrap());
    assert_eq!(server.fixed(WRONG), RIGHT);
}

#[test]
fn what_is_refused_is_told_why() {
    let sandbox = Sandbox::new();
    let server = Served::new(&sandbox);
    let with = |headers| server.send(&format!("POST /v2/check HTTP/1.1\r\n{headers}"), "");
    for ((status, why), expected, word) in [
        (with("Host: example.org"), 403, "localhost"),
        (with("Host: localhost\r\nOrigin: https://example.org"), 403, "web pages"),
        (server.send("GET / HTTP/1.1\r\nHost: localhost", ""), 404, "/v2/check"),
        (server.post("language=ta"), 400, "'text'"),
        (server.post("data={"), 400, "JSON"),
        (server.post(&"a".repeat(semmai_server::SIZE_LIMIT + 1)), 413, "8 MB"),
    ] {
        assert!(status == expected && why.contains(word), "{status}: {why}");
    }

    let port = server.address.strip_prefix("127.0.0.1:").unwrap();
    sandbox.run(&format!("serve --port {port}")).fails_naming(&[port, "in use"]);
}
