//! Editors hold `\n` alone, while files end their lines with `\n`, `\r\n` or `\r`, and sometimes a mixture.

use similar::{Algorithm, DiffableStr, capture_diff_slices};

/// `text` with `\n` for every line end.
pub fn unify(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// `edited`, where a line that comes from `original` has its old end and a new line ends like the first.
pub fn restore(original: &str, edited: &str) -> String {
    let (old_lines, old_ends): (Vec<&str>, Vec<&str>) = original
        .tokenize_lines()
        .into_iter()
        .map(|line| line.split_at(line.trim_end_matches(['\r', '\n']).len()))
        .filter(|(_, end)| !end.is_empty())
        .unzip();
    let usual = old_ends.first().copied().unwrap_or("\n");
    if old_ends.iter().all(|&end| end == usual) {
        return edited.replace('\n', usual);
    }

    let lines: Vec<&str> = edited.split('\n').collect();
    let mut ends = vec![usual; lines.len()];
    for change in capture_diff_slices(Algorithm::Patience, &old_lines, &lines) {
        for (old, new) in change.old_range().zip(change.new_range()) {
            ends[new] = old_ends[old];
        }
    }
    ends[lines.len() - 1] = "";
    lines.into_iter().zip(ends).flat_map(<[&str; 2]>::from).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_untouched_text_comes_back_as_it_was() {
        for text in ["", "அ", "அ\n", "அ\r\n\r\nஆ", "அ\rஆ\r", "அ\r\nஆ\nஇ\r\rஈ\r\n", "\n\r\n\n"]
        {
            assert_eq!(restore(text, &unify(text)), text);
        }
    }

    #[test]
    fn a_new_line_ends_like_the_rest() {
        assert_eq!(restore("அ\r\nஇ", "அ\nஆ\nஇ\n"), "அ\r\nஆ\r\nஇ\r\n");
    }

    #[test]
    fn in_a_mixture_each_line_keeps_its_own_end() {
        assert_eq!(
            restore("அ\r\nஆ\nஇ\nஈ\r\n", "புதிது\nஅ\nஆ\nஇஇ\nஈ\n"),
            "புதிது\r\nஅ\r\nஆ\nஇஇ\nஈ\r\n"
        );
    }
}
