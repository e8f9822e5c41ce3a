//! Tells when open files may have changed.

use std::collections::BTreeSet;
use std::path::PathBuf;

use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};

/// Watches folders, since most programs save by putting a new file in the old one's place.
///
/// Where the system cannot watch, a change is still found at the next save.
pub struct Watch {
    watcher: Option<RecommendedWatcher>,
    folders: BTreeSet<PathBuf>,
}

impl Watch {
    pub fn new(touched: impl Fn(Vec<PathBuf>) + Send + 'static) -> Self {
        let tell = move |event: notify::Result<Event>| match event {
            Ok(event) if !event.kind.is_access() => touched(event.paths),
            _ => {}
        };
        Self { watcher: notify::recommended_watcher(tell).ok(), folders: BTreeSet::new() }
    }

    /// Watches `files`, and no others.
    pub fn follow<'a>(&mut self, files: impl Iterator<Item = &'a PathBuf>) {
        let Some(watcher) = &mut self.watcher else { return };
        let folders = files.filter_map(|file| Some(file.parent()?.to_owned())).collect();
        for folder in self.folders.difference(&folders) {
            watcher.unwatch(folder).ok();
        }
        for folder in folders.difference(&self.folders) {
            watcher.watch(folder, RecursiveMode::NonRecursive).ok();
        }
        self.folders = folders;
    }
}
