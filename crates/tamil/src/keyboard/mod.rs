//! Typing Tamil on an English keyboard.
//!
//! A layout is a table, so that an editor can follow it between two keystrokes with no knowledge of Tamil.

mod phonetic;
mod tamil99;

use std::collections::BTreeMap;

/// For each key: a text that may stand before the cursor, and what that text then becomes.
///
/// The longest text that is there decides. An empty result leaves it as it is and closes it, so
/// that the next key does not see it. Two keys in a row outrank the second alone.
pub type Table = BTreeMap<String, BTreeMap<String, String>>;

pub use phonetic::phonetic;
pub use tamil99::tamil99;

fn table(strokes: impl IntoIterator<Item = (String, char, String)>) -> Table {
    let mut table = Table::new();
    for (before, key, after) in strokes {
        table.entry(key.into()).or_default().insert(before, after);
    }
    table
}

#[cfg(test)]
fn typed(table: &Table, keys: &str) -> String {
    let (mut text, mut closed) = (String::new(), 0);
    for (at, key) in keys.char_indices() {
        let named = [&keys[at.saturating_sub(1)..=at], &keys[at..=at]];
        let strokes = named.iter().find_map(|&keys| table.get(keys)).into_iter().flatten();
        let fitting = strokes.filter(|(before, _)| text[closed..].ends_with(*before));
        match fitting.max_by_key(|(before, _)| before.len()) {
            Some((_, after)) if after.is_empty() => closed = text.len(),
            Some((before, after)) => text.replace_range(text.len() - before.len().., after),
            None => text.push(key),
        }
    }
    text
}
