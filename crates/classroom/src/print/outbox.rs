//! A folder that is handed back in. It lists what was written there, and nothing else in it is
//! ever overwritten or deleted.

use std::collections::{BTreeSet, HashSet};
use std::fs;
use std::path::{Component, Path, PathBuf};

use rayon::prelude::*;

use crate::{Error, digest};

/// Has a line for each file: its digest, a space, and its path.
const LIST: &str = ".semmai-files";
const MARKED: &str = "marked";

/// Leaves room for a number and an extension under every system's limit.
const LONGEST_NAME: usize = 150;
/// Windows takes these for devices, whatever follows a dot.
const DEVICES: [&str; 6] = ["CON", "PRN", "AUX", "NUL", "COM", "LPT"];

type Entry = (String, String);

/// Writes `files`, and deletes those of an earlier time that are not among them.
pub fn replace(folder: &Path, files: &[(String, Vec<u8>)]) -> Result<(), Error> {
    let listed = listed(folder);
    let is_there = |name: &str| folder.join(name).symlink_metadata().is_ok();
    let is_new = |name: &str| files.iter().any(|(new, _)| new == name);
    // By its bytes, since a system that ignores case finds it under more names than one.
    let digests: HashSet<_> = listed.iter().map(|(_, digest)| digest).collect();
    let is_ours =
        |name: &str| fs::read(folder.join(name)).is_ok_and(|it| digests.contains(&digest(it)));
    if let Some((name, _)) = files.iter().find(|(name, _)| is_there(name) && !is_ours(name)) {
        return Err(Error::InTheWay(folder.join(name)));
    }

    let new: BTreeSet<Entry> = files.iter().map(|(name, it)| (name.clone(), digest(it))).collect();
    let marked = folder.join(MARKED);
    fs::create_dir_all(&marked).map_err(|cause| Error::writing(&marked, cause))?;
    // Both old and new are listed first, so that a run which is cut short can be made again.
    write_list(folder, listed.union(&new))?;
    for (name, _) in listed.iter().filter(|(name, _)| !is_new(name) && is_ours(name)) {
        let path = folder.join(name);
        fs::remove_file(&path).map_err(|cause| Error::writing(&path, cause))?;
    }
    files
        .par_iter()
        .try_for_each(|(name, bytes)| semmai_documents::write(&folder.join(name), bytes))?;
    let edited = listed.iter().filter(|(name, _)| !is_new(name) && is_there(name));
    write_list(folder, new.iter().chain(edited))
}

/// The files that have been handed back in `folder`, if any have.
pub fn written_in(folder: &Path) -> Vec<PathBuf> {
    listed(folder).into_iter().map(|(name, _)| folder.join(name)).collect()
}

fn listed(folder: &Path) -> BTreeSet<Entry> {
    let list = fs::read_to_string(folder.join(LIST)).unwrap_or_default();
    let is_inside =
        |name: &str| Path::new(name).components().all(|it| matches!(it, Component::Normal(_)));
    let lines = list.lines().filter_map(|line| line.split_once(' '));
    lines
        .filter(|(_, name)| is_inside(name))
        .map(|(digest, name)| (name.into(), digest.into()))
        .collect()
}

fn write_list<'a>(folder: &Path, entries: impl Iterator<Item = &'a Entry>) -> Result<(), Error> {
    let list: String = entries.flat_map(|(name, digest)| [digest, " ", name, "\n"]).collect();
    Ok(semmai_documents::write(&folder.join(LIST), list.as_bytes())?)
}

/// `name` as one file's name that is safe on Linux, macOS and Windows.
pub fn file_name(name: &str) -> String {
    let turns_text = |c| matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    let name =
        name.replace(|c: char| c.is_control() || turns_text(c) || r#"<>:"/\|?*~"#.contains(c), "_");
    let name = name[..name.floor_char_boundary(LONGEST_NAME)].trim_matches(['.', ' ']);
    let stem = name.split('.').next().unwrap_or_default().trim_end().to_uppercase();
    let is_device = DEVICES.contains(&stem.trim_end_matches(char::is_numeric));
    if is_device || name.is_empty() { format!("_{name}") } else { name.into() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_name_becomes_one_plain_file() {
        for (name, file) in [
            ("மீனா K.", "மீனா K"),
            ("../../a", "_.._a"),
            (r"C:\<script>", "C___script_"),
            ("com1.x", "_com1.x"),
            ("..", "_"),
            ("~$a", "_$a"),
        ] {
            assert_eq!(file_name(name), file);
        }
        assert_eq!(file_name(&"அ".repeat(100)).len(), LONGEST_NAME);
    }
}
