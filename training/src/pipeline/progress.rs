//! Shows what is being done and how long is left: a bar in a terminal, and lines in a log.

use std::io::{IsTerminal, stderr};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::thread;
use std::time::Duration;

use indicatif::{HumanDuration, ProgressBar, ProgressStyle};

const BAR: &str = "{prefix} {wide_bar} {percent:>3}%, {eta} left {msg}";
const LOG_EVERY: Duration = Duration::from_secs(20);

/// Does one step of `work`, which may give the bar a length and a message.
pub(super) fn step<T>(name: &str, work: impl FnOnce(&ProgressBar) -> T) -> T {
    let style = ProgressStyle::with_template(BAR).expect("the template is well formed");
    let bar = ProgressBar::no_length().with_style(style).with_prefix(name.to_owned());
    bar.tick();
    let result = thread::scope(|scope| {
        let (_working, finished) = channel::<()>();
        let bar = &bar;
        if !stderr().is_terminal() {
            scope.spawn(move || {
                while finished.recv_timeout(LOG_EVERY) == Err(RecvTimeoutError::Timeout) {
                    if let Some(length) = bar.length().filter(|&length| length > 0) {
                        let (percent, left) =
                            (100 * bar.position() / length, HumanDuration(bar.eta()));
                        eprintln!("{name}: {percent}%, {left} left {}", bar.message());
                    }
                }
            });
        }
        work(bar)
    });
    bar.finish_and_clear();
    eprintln!("{name}: {:.0} s {}", bar.elapsed().as_secs_f32(), bar.message());
    result
}
