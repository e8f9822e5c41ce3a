//! No command connects to anything outside the computer.

#![cfg(target_os = "linux")]

use std::process::{Command, Stdio};

use crate::sandbox::{Outcome, RIGHT, Sandbox, WRONG};
use crate::serve::Served;
use crate::train::sentences;

/// `semmai` under strace, which notes each network call of its threads and of any child.
fn traced(sandbox: &Sandbox, arguments: &str) -> Command {
    let semmai = sandbox.command(arguments);
    let mut strace = Command::new("strace");
    // With -D, the process that is started here becomes `semmai` itself.
    strace.args(["-D", "-f", "--seccomp-bpf", "-e", "trace=%network,execve", "-o", "trace"]);
    strace.arg(semmai.get_program()).args(semmai.get_args());
    strace.envs(semmai.get_envs().filter_map(|(name, value)| Some((name, value?))));
    // The program must switch ONNX Runtime's telemetry off by itself.
    strace.env_remove("ORT_DISABLE_TELEMETRY").current_dir(sandbox.path(""));
    strace.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
    strace
}

/// The calls that connect, or that name an internet socket or address.
fn network_calls(sandbox: &Sandbox) -> Vec<String> {
    let trace = String::from_utf8(sandbox.read("trace")).unwrap();
    assert!(trace.contains("execve("), "nothing was traced");
    let calls = trace.lines().filter(|call| call.contains("AF_INET") || call.contains("connect("));
    calls.map(str::to_owned).collect()
}

/// A user whose ONNX Runtime has been fetched, as an installer's is.
fn user() -> Sandbox {
    semmai_runtime::install(|_, _| ()).unwrap();
    Sandbox::new()
}

#[test]
fn checking_fixing_reporting_and_learning_open_no_internet_socket() {
    let sandbox = user();
    sandbox.write("essays/Student A.txt", WRONG);
    // Learning needs a thousand words of Tamil.
    sandbox.write("writing/diary.txt", sentences(150));
    sandbox.write("essay.txt", WRONG);

    for (arguments, code) in [
        ("check essays", 1),
        ("fix essay.txt --in-place", 0),
        ("class essays --out class", 0),
        ("learn writing --out model", 0),
    ] {
        let outcome = Outcome::of(&mut traced(&sandbox, arguments), "");
        assert_eq!(outcome.code, code, "{arguments}: {}", outcome.stderr);
        assert_eq!(network_calls(&sandbox), [""; 0], "{arguments}");
    }
}

#[test]
fn serving_listens_on_loopback_and_connects_to_nothing() {
    let sandbox = user();
    let mut server = Served::by(&mut traced(&sandbox, "serve --port 0"));
    assert_eq!(server.fixed(WRONG), RIGHT);
    server.stop();

    let calls = network_calls(&sandbox);
    let count = |name: &str| calls.iter().filter(|call| call.contains(name)).count();
    assert_eq!([" socket(", " bind(", " connect("].map(count), [1, 1, 0], "{calls:#?}");
    assert_eq!(count("sa_family="), count(r#"inet_addr("127.0.0.1")"#), "{calls:#?}");
}
