//! Students' names, from the names of their files and folders.

use std::collections::HashSet;
use std::path::Path;

use semmai_tamil::script::normalise;
use unicode_normalization::UnicodeNormalization;

/// Words in a file's name that say what it is, and not whose.
#[rustfmt::skip]
const GENERIC: &[&str] = &[
    "answer", "assignment", "composition", "copy", "corrected", "doc", "document", "draft",
    "edited", "essay", "file", "final", "homework", "image", "img", "katturai", "new", "of",
    "onlinetext", "page", "resubmission", "resubmitted", "revised", "scan", "submission",
    "untitled", "v", "version", "ஆவணம்", "கட்டுரை", "நகல்", "வீட்டுப்பாடம்",
];

/// Words in a folder's name that make it a group's, and not one student's.
#[rustfmt::skip]
const GROUPS: &[&str] = &[
    "batch", "class", "essays", "grade", "group", "late", "section", "std", "submissions",
    "கட்டுரைகள்", "பிரிவு", "வகுப்பு",
];

const LONGEST: usize = 100;

/// For each of the `files` in a folder, its student's name and what else tells whose it is.
pub fn of(files: &[&Path]) -> Vec<(String, Option<String>)> {
    let stems: Vec<_> =
        files.iter().map(|file| file.file_stem().unwrap_or_default().to_string_lossy()).collect();
    // "Kavya - My village": a part that most of the files share is the assignment's title.
    let parts = |stem: &str| stem.split(" - ").map(key).collect::<Vec<_>>();
    let all_parts: Vec<_> = stems.iter().map(|stem| parts(stem)).collect();
    let sharing = |part: &String| all_parts.iter().filter(|parts| parts.contains(part)).count();
    let most = (files.len() / 2).max(2);
    let personal_part = |stem: &str| {
        let own = stem.split(" - ").filter(|part| part == &stem || sharing(&key(part)) <= most);
        personal(&own.collect::<Vec<_>>().join(" - "))
    };
    let names: Vec<_> = stems.iter().map(|stem| personal_part(stem)).collect();

    let students_name = |folder: &Path| {
        let name = personal(&folder.file_name()?.to_string_lossy())?;
        let inside = files.iter().zip(&names).filter(|(file, _)| file.starts_with(folder));
        let inside = inside.filter_map(|(_, name)| name.as_deref().map(key));
        (!is_group(&name) && inside.collect::<HashSet<_>>().len() <= 1).then_some(name)
    };
    let name = |at: usize| {
        let folders: Vec<_> = files[at].ancestors().skip(1).collect();
        let own = folders.iter().rev().find_map(|&it| Some((students_name(it)?, slashed(it))));
        if let Some((name, folder)) = own {
            return (name, Some(folder));
        }
        let place = Some(slashed(files[at])).filter(|place| place.contains('/'));
        let plain = || tidy(&slashed(&files[at].with_extension("")).replace(['/', '_'], " "));
        (names[at].clone().unwrap_or_else(plain), place)
    };
    (0..files.len()).map(name).collect()
}

/// What is left of a file's or folder's name when all that is not a person's has gone.
fn personal(name: &str) -> Option<String> {
    // Moodle: Kavya R_1234_assignsubmission_file_
    let moodle =
        name.split_once("_assignsubmission_").and_then(|(start, _)| start.rsplit_once('_'));
    let name = moodle.map_or(name, |(name, _)| name).replace('_', " ");
    let is_generic = |word: &str| {
        let is_a_copys_number = word.starts_with('(') && !word.contains(char::is_alphabetic);
        let bare = word.trim_matches(|c: char| c.is_ascii_digit() || c.is_ascii_punctuation());
        // A lone V is an initial.
        let is_a_name = word.eq_ignore_ascii_case("v") || word.eq_ignore_ascii_case("v.");
        is_a_copys_number || (!is_a_name && GENERIC.contains(&key(bare).as_str()))
    };
    let kept =
        |word: &str| word.split('-').filter(|it| !is_generic(it)).collect::<Vec<_>>().join("-");
    let words: Vec<_> = name.split_whitespace().map(kept).collect();
    let name = tidy(words.join(" ").trim_matches([' ', '-']));
    name.contains(char::is_alphabetic).then_some(name)
}

/// Whether a folder is named like a section: 10A, B, Grade 7.
fn is_group(name: &str) -> bool {
    let name = key(name);
    let words = || name.split(|c: char| c.is_ascii() && !c.is_alphabetic());
    let is_a_label =
        |word: &str| word.chars().count() < 2 || ["th", "st", "nd", "rd"].contains(&word);
    words().all(is_a_label) || words().any(|word| GROUPS.contains(&word))
}

/// A name on one line, of a length that fits a table.
pub fn tidy(name: &str) -> String {
    let words =
        name.split(|c: char| c.is_whitespace() || c.is_control()).filter(|it| !it.is_empty());
    words.collect::<Vec<_>>().join(" ").nfc().take(LONGEST).collect()
}

/// What is the same for every way of typing one name.
pub fn key(name: &str) -> String {
    normalise(&tidy(name).to_lowercase())
}

/// A path as it is written on every system.
pub fn slashed(path: &Path) -> String {
    path.iter().map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names<const N: usize>(files: [&str; N]) -> Vec<String> {
        of(&files.map(Path::new)).into_iter().map(|(name, _)| name).collect()
    }

    #[test]
    fn a_file_is_named_after_its_student() {
        let files = ["Kavya_R_essay.docx", "Arun V (1).txt", "மீனா கட்டுரை.odt", "Ravi-final-v2.md"];
        assert_eq!(names(files), ["Kavya R", "Arun V", "மீனா", "Ravi"]);
    }

    #[test]
    fn a_file_that_names_nobody_keeps_its_own_name() {
        assert_eq!(names(["essay1.txt", "07.txt", "12/essay.txt"]), ["essay1", "07", "12 essay"]);
    }

    #[test]
    fn a_title_that_most_files_share_is_left_out() {
        let files = ["Kavya - என் ஊர்.docx", "Arun - என் ஊர்.docx", "என் ஊர் - Ravi.docx"];
        assert_eq!(names(files), ["Kavya", "Arun", "Ravi"]);
    }

    #[test]
    fn a_folder_of_one_students_work_names_them() {
        let moodle = "Arun K_4711_assignsubmission_file_/my village.odt";
        let files = ["Kavya/essay.docx", "Kavya/என் ஊர்.txt", moodle, "10A/Ravi/Version 1/x.txt"];
        assert_eq!(names(files), ["Kavya", "Kavya", "Arun K", "Ravi"]);
    }

    #[test]
    fn a_sections_folder_does_not() {
        let files = ["10A/Kavya.txt", "late/Kavya.txt", "Roses/Arun.txt", "Roses/Ravi.txt"];
        assert_eq!(names(files), ["Kavya", "Kavya", "Arun", "Ravi"]);
    }
}
