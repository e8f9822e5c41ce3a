//! What holds for any text, tried on seeded jumbles of words, stray signs and other scripts.

use std::fs;

use rand::prelude::*;
use rand_chacha::ChaCha8Rng;
use semmai_tamil::letters::{is_consonant, is_sign};

use crate::sandbox::{Sandbox, repository};

const ODDMENTS: [&str; 24] = [
    "்",
    "ா",
    "ெ",
    "ௗ",
    "ொ",
    "க",
    "க்",
    "ஃ",
    "ள",
    "ஸ்ரீ",
    "\u{200C}",
    "\u{200D}",
    "\u{FEFF}",
    "\u{A0}",
    "😀",
    "e\u{301}",
    "2",
    "ok",
    ".",
    "\"",
    "-",
    "\r\n",
    "\r",
    "\t",
];

/// Words of the sample essay, some of them cut short, joined, or with something stuck in them.
fn jumble() -> Vec<char> {
    let essay = fs::read_to_string(repository().join("assets/samples/essay.txt")).unwrap();
    let words: Vec<&str> = essay.split_whitespace().collect();
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut text = String::new();
    for _ in 0..6000 {
        let word = words.choose(&mut random).unwrap();
        let (head, tail) = word.split_at(word.floor_char_boundary(random.random_range(0..40)));
        let oddment = ODDMENTS.choose(&mut random).unwrap();
        text.extend(match random.random_range(0..12) {
            0 => [head, oddment, tail, " "],
            1 => [head, " ", tail, " "],
            2 => [head, " ", "", ""],
            3 => [word, " ", word, " "],
            4 => [word, oddment, "", ""],
            _ => [word, " ", "", ""],
        });
    }
    text.chars().collect()
}

#[test]
fn spans_lie_apart_on_letter_boundaries_and_fix_changes_nothing_outside_them() {
    let (sandbox, text) = (Sandbox::new(), jumble());
    sandbox.write("jumble.txt", String::from_iter(&text));
    let findings = sandbox.run("check jumble.txt --format json --enable spelling").json();
    assert!(findings.len() > 1000);

    let splits_a_letter = |at: usize| {
        at > 0 && is_consonant(text[at - 1]) && text.get(at).is_some_and(|&next| is_sign(next))
    };
    let (mut expected, mut copied) = (String::new(), 0);
    for finding in &findings {
        let [start, end] = ["start", "end"].map(|key| finding[key].as_u64().unwrap() as usize);
        assert!(copied <= start && start < end, "{finding}");
        assert!(!splits_a_letter(start) && !splits_a_letter(end), "{finding}");
        let original = String::from_iter(&text[start..end]);
        assert_eq!(finding["original"], original);
        assert_ne!(finding["replacements"][0], original);

        expected.extend(&text[copied..start]);
        expected += finding["replacements"][0].as_str().unwrap_or(&original);
        copied = end;
    }
    expected.extend(&text[copied..]);
    assert!(sandbox.run("fix jumble.txt --enable spelling").text() == expected);
}
