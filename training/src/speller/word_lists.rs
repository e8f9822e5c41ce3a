//! Lists of words that the corpus may lack: names, places, today's vocabulary.

use std::io::BufRead;
use std::path::{Path, PathBuf};

use rustc_hash::FxHashMap;
use semmai_tamil::letters::is_tamil;
use semmai_tamil::script;
use walkdir::WalkDir;

use super::Error;
use crate::corpus;

/// A list with counts weighs as much as a corpus of this many words.
const LIST_WORDS: f64 = 2_000_000.0;

/// How well each word is vouched for: one for each plain list, and its counts in the others.
#[derive(Default)]
pub struct WordLists(pub(super) FxHashMap<String, u32>);

impl WordLists {
    /// Reads lists, and the `.tsv` files in folders. A list has a word at the start of each line.
    /// If its header names the second column `count`, that is how common the word is.
    pub fn read(paths: &[PathBuf]) -> Result<Self, Error> {
        let mut lists = Self::default();
        for path in paths {
            for entry in WalkDir::new(path).follow_links(true).sort_by_file_name() {
                let entry = entry.map_err(Error::at(path))?;
                let is_list =
                    entry.depth() == 0 || entry.file_name().to_string_lossy().contains(".tsv");
                if entry.file_type().is_file() && is_list {
                    lists.add(entry.path())?;
                }
            }
        }
        Ok(lists)
    }

    fn add(&mut self, path: &Path) -> Result<(), Error> {
        let lines = corpus::open(path).and_then(|file| file.lines().collect::<Result<Vec<_>, _>>());
        let lines = lines.map_err(Error::at(path))?;
        let has_counts =
            lines.first().is_some_and(|header| header.split('\t').nth(1) == Some("count"));
        let entry = |line: &String| {
            let mut columns = line.split('\t').map(str::trim);
            let word = script::normalise(columns.next()?);
            let word = script::repair(&word).map_or(word, |(repaired, _)| repaired);
            let count = columns.next().filter(|_| has_counts).and_then(|n| n.parse().ok());
            let is_word =
                !word.is_empty() && word.chars().all(is_tamil) && script::is_possible(&word);
            is_word.then_some((word, count.unwrap_or(0_u64)))
        };
        let list: FxHashMap<String, u64> = lines.iter().filter_map(entry).collect();
        let total = list.values().sum::<u64>().max(1) as f64;
        for (word, count) in list {
            *self.0.entry(word).or_default() += 1 + (count as f64 / total * LIST_WORDS) as u32;
        }
        Ok(())
    }
}
