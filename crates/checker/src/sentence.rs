//! A sentence as the models read it, with a way back to the text that it came from.

use semmai_tamil::script::normalise;
use semmai_tamil::{Byte, Span, TokenKind, sandhi, tokens};

/// A word, or something between words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Item {
    /// Where it lies in the sentence as given.
    pub span: Span<Byte>,
    /// What it is.
    pub kind: TokenKind,
    /// A Tamil word, normalised and without its sandhi consonant, or the stand-in for anything else.
    pub text: String,
    /// The word's sandhi consonant.
    pub consonant: Option<char>,
}

impl Item {
    /// Stands for every word that a model should not read: English, links, what it cannot spell.
    pub const FOREIGN: &str = "X";
    /// Every character that stands for something other than a Tamil word.
    pub const STAND_INS: &str = "X0.,?!;:-()\"*";

    /// Whether it is a Tamil word.
    pub fn is_word(&self) -> bool {
        self.kind == TokenKind::Word
    }

    /// The text with its consonant.
    pub fn spelt(&self) -> String {
        sandhi::with(&self.text, self.consonant)
    }
}

/// The items of one sentence, in order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sentence {
    /// The items.
    pub items: Vec<Item>,
}

impl Sentence {
    /// Reads one sentence. A last letter that matches the next word is taken for sandhi.
    pub fn read(text: &str) -> Self {
        let item = |token: semmai_tamil::Token| {
            let text = match token.kind {
                TokenKind::Word => normalise(&text[token.span]),
                TokenKind::Number => "0".to_owned(),
                TokenKind::Foreign => Item::FOREIGN.to_owned(),
                TokenKind::Mark => plain_mark(&text[token.span]).to_owned(),
            };
            Item { span: token.span, kind: token.kind, text, consonant: None }
        };
        let mut items: Vec<Item> = tokens(text).into_iter().map(item).collect();
        for at in 1..items.len() {
            let (bare, consonant) = sandhi::split(&items[at - 1].text, &items[at].text);
            let length = bare.len();
            items[at - 1].text.truncate(length);
            items[at - 1].consonant = consonant;
        }
        Self { items }
    }

    /// The Tamil word at `at`, if there is one.
    pub fn word(&self, at: usize) -> Option<&str> {
        self.items.get(at).filter(|item| item.is_word()).map(|item| &*item.text)
    }

    /// Each Tamil word, after its index.
    pub fn words(&self) -> impl DoubleEndedIterator<Item = (usize, &str)> {
        (0..self.items.len()).filter_map(|at| Some((at, self.word(at)?)))
    }

    /// The consonant that could stand between the word at `at` and the next.
    pub fn site(&self, at: usize) -> Option<char> {
        sandhi::consonant_between(self.word(at)?, self.word(at + 1)?)
    }

    /// Whether each item stands between quotation marks. An unclosed one runs to the end.
    pub fn quoted(&self) -> impl Iterator<Item = bool> {
        self.items.iter().scan(false, |inside, item| {
            *inside ^= item.text == "\"";
            Some(*inside)
        })
    }

    /// The sentence with its words as they now are, and the rest as in the `original` that was read.
    pub fn write(&self, original: &str) -> String {
        let mut text = String::with_capacity(original.len());
        let mut copied = self.items.first().map_or(0, |item| item.span.start);
        for item in &self.items {
            text.push_str(&original[copied..item.span.start]);
            text += &if item.is_word() { item.spelt() } else { original[item.span].to_owned() };
            copied = item.span.end;
        }
        text
    }
}

fn plain_mark(mark: &str) -> &str {
    match mark {
        "." | "," | "?" | "!" | ";" | ":" | "-" | "(" | ")" => mark,
        "\"" | "“" | "”" | "'" | "‘" | "’" | "«" | "»" => "\"",
        "–" | "—" => "-",
        "।" | "…" => ".",
        _ => "*",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn models_see_tamil_words_and_stand_ins() {
        let sentence = Sentence::read("“Laptop-ஐ 2 முறை எடுத்துப் பார் 😀”");
        let texts: Vec<_> = sentence.items.iter().map(|item| &*item.text).collect();
        assert_eq!(texts, ["\"", "X", "0", "முறை", "எடுத்து", "பார்", "*", "\""]);
        assert_eq!(sentence.items[4].consonant, Some('ப'));
    }

    #[test]
    fn only_neighbouring_words_form_a_site() {
        let sentence = Sentence::read("அதை கொடு, பிறகு வா");
        let sites: Vec<_> = (0..5).map(|at| sentence.site(at)).collect();
        assert_eq!(sites, [Some('க'), None, None, None, None]);
    }

    #[test]
    fn writing_back_changes_only_the_words() {
        let text = "“அதை  கொடு,” OK?";
        let mut sentence = Sentence::read(text);
        sentence.items[1].consonant = sentence.site(1);
        assert_eq!(sentence.write(text), "“அதைக்  கொடு,” OK?");
    }
}
