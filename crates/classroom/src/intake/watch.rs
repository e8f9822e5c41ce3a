use std::path::Path;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};

use crate::Error;

/// A copy or a save is many events. It is over when there has been none for this long.
const QUIET: Duration = Duration::from_millis(400);

/// Goes on watching a folder until it is dropped.
pub struct Watch {
    _watcher: RecommendedWatcher,
}

/// Calls `changed`, on another thread, whenever files in `folder` have changed and settled.
pub fn watch(folder: &Path, changed: impl Fn() + Send + 'static) -> Result<Watch, Error> {
    let (sender, events) = mpsc::channel();
    let tell = move |event: notify::Result<Event>| {
        // Reading the essays is itself an event.
        if !event.is_ok_and(|event| event.kind.is_access()) {
            sender.send(()).ok();
        }
    };
    let failed = |cause| Error::Watch { folder: folder.into(), cause };
    let mut watcher = notify::recommended_watcher(tell).map_err(failed)?;
    watcher.watch(folder, RecursiveMode::Recursive).map_err(failed)?;
    thread::spawn(move || {
        while events.recv().is_ok() {
            while events.recv_timeout(QUIET).is_ok() {}
            changed();
        }
    });
    Ok(Watch { _watcher: watcher })
}
