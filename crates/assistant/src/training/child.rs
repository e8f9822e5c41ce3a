//! The `semmai` program as a child, which yields to the app and ends with it.

use std::io::{self, BufRead, BufReader, Read};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::thread;

use semmai_progress::Event;

/// The child goes on only as long as this is kept: the system closes it even if the app crashes.
pub(super) type Leash = ChildStdin;

pub(super) struct Run(Child);

impl Run {
    pub fn start(mut command: Command) -> io::Result<(Self, Leash)> {
        command.args(["--format=json", "--attached"]);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        lower_priority(&mut command);
        let mut child = command.spawn()?;
        let leash = child.stdin.take().expect("it is piped");
        Ok((Self(child), leash))
    }

    /// Tells `listen` how the run goes, and returns its last event once the child has gone.
    pub fn follow(mut self, mut listen: impl FnMut(Event)) -> Event {
        let (events, log) = self.0.stdout.take().zip(self.0.stderr.take()).expect("both are piped");
        let log = thread::spawn(|| lines(log).filter(|line| line.starts_with("error")).last());
        let mut last = None;
        for event in lines(events).filter_map(|line| serde_json::from_str(&line).ok()) {
            match event {
                Event::Progress(_) | Event::Loss(_) | Event::Validation(_) => listen(event),
                _ => last = Some(event),
            }
        }
        let status = self.0.wait().map_or_else(|cause| cause.to_string(), |it| it.to_string());
        last.unwrap_or_else(|| {
            let cause = log.join().ok().flatten().unwrap_or(status);
            Event::Failed { message: format!("training stopped unexpectedly ({cause})") }
        })
    }
}

fn lines(pipe: impl Read) -> impl Iterator<Item = String> {
    BufReader::new(pipe).lines().map_while(Result::ok)
}

#[cfg(unix)]
#[expect(unsafe_code, reason = "the standard library has no other way to set a child's priority")]
fn lower_priority(command: &mut Command) {
    // SAFETY: `nice` is a system call, which neither allocates nor takes a lock.
    unsafe {
        std::os::unix::process::CommandExt::pre_exec(command, || {
            libc::nice(10);
            Ok(())
        })
    };
}

#[cfg(windows)]
fn lower_priority(command: &mut Command) {
    const BELOW_NORMAL_PRIORITY_CLASS: u32 = 0x4000;
    const CREATE_NO_WINDOW: u32 = 0x0800_0000;
    let flags = BELOW_NORMAL_PRIORITY_CLASS | CREATE_NO_WINDOW;
    std::os::windows::process::CommandExt::creation_flags(command, flags);
}
