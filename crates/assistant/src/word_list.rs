//! The dictionary as text: a word a line, or `கோவில் → கோயில்` for a rule of house style.

use semmai_library::Entry;
use semmai_tamil::script::normalise;
use semmai_tamil::{TokenKind, tokens};

const ARROWS: [&str; 4] = ["→", "-->", "->", "=>"];

/// A line that could be read in more than one way.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {0} is unclear; write one word a line, or two as “word to avoid → word to write”")]
pub struct Unclear(usize);

/// The entries of a list. What is not Tamil, such as a heading or a column of counts, is passed over.
pub fn parse(list: &str) -> Result<Vec<Entry>, Unclear> {
    let entry = |(at, line): (usize, &str)| {
        let sides = ARROWS.iter().find_map(|arrow| line.split_once(arrow));
        let (avoid, word) = sides.map_or((None, line), |(avoid, word)| (Some(avoid), word));
        match (avoid.map(words).as_deref(), words(word).as_slice()) {
            (None | Some([]), []) => None,
            (None, [word]) => Some(Ok(Entry::word(word))),
            (Some([avoid]), [word]) if avoid != word => {
                Some(Ok(Entry { word: word.clone(), avoid: Some(avoid.clone()) }))
            }
            _ => Some(Err(Unclear(at + 1))),
        }
    };
    list.lines().enumerate().filter_map(entry).collect()
}

/// A list that [`parse`] reads as `entries`.
pub fn format(entries: &[Entry]) -> String {
    let line = |Entry { word, avoid }: &Entry| match avoid {
        Some(avoid) => format!("{avoid} → {word}\n"),
        None => format!("{word}\n"),
    };
    entries.iter().map(line).collect()
}

/// The Tamil words of `text`, as the dictionary keeps them.
pub fn words(text: &str) -> Vec<String> {
    let words = tokens(text).into_iter().filter(|token| token.kind == TokenKind::Word);
    words.map(|word| normalise(&text[word.span])).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_spreadsheets_list_reads_as_a_clean_one() {
        let entries = parse("word,count\r\n\r\n\"கயல்விழி\",12\r\n கோவில் -> கோயில் \r\n").unwrap();
        assert_eq!(format(&entries), "கயல்விழி\nகோவில் → கோயில்\n");
        assert_eq!(parse(&format(&entries)).unwrap(), entries);
    }

    #[test]
    fn two_words_with_no_arrow_could_be_either_kind_of_entry() {
        assert_eq!(parse("கயல்விழி\nகோவில்\tகோயில்"), Err(Unclear(2)));
        assert_eq!(parse("கோவில் →"), Err(Unclear(1)));
    }
}
