//! Words to a model's pieces, and back.

use std::ops::Range;
use std::path::Path;

use tokenizers::Tokenizer;

use crate::memo::Memo;
use crate::{Error, Item};

/// Begins a word's first piece, in SentencePiece's vocabularies and ours.
const WORD_START: char = '▁';
/// No Tamil word takes more pieces than this, or more bytes than that.
const LONGEST_WORD: usize = 48;
const MOST_BYTES: usize = 512;
/// The commonest so many words make up most of any text.
const MOST_REMEMBERED: usize = 30_000;

/// A backbone's pieces.
pub struct Vocabulary {
    tokenizer: Tokenizer,
    /// The text of each piece.
    texts: Vec<String>,
    spelt: Memo<Option<Vec<u32>>>,
}

impl Vocabulary {
    /// Its name in a model folder.
    pub const FILE: &str = "tokenizer.json";

    /// The vocabulary of a tokenizer that marks the start of each word with ▁.
    pub fn new(tokenizer: Tokenizer) -> Self {
        let texts = (0..).map_while(|piece| tokenizer.id_to_token(piece)).collect();
        Self { tokenizer, texts, spelt: Memo::new(MOST_REMEMBERED) }
    }

    /// Reads the vocabulary of the model in `folder`.
    pub fn read(folder: &Path) -> Result<Self, Error> {
        let path = folder.join(Self::FILE);
        Tokenizer::from_file(&path).map(Self::new).map_err(|cause| Error::damaged(&path, cause))
    }

    /// The pieces of a word. One that would not come back as it went in is read as foreign, so
    /// that the tokenizer's own normalising never looks like an edit.
    pub fn encode(&self, word: &str) -> Vec<u32> {
        self.spell(word).unwrap_or_else(|| self.pieces(Item::FOREIGN))
    }

    /// The pieces of a whole sentence.
    pub fn encode_all(&self, items: &[Item]) -> Vec<u32> {
        items.iter().flat_map(|item| self.encode(&item.spelt())).collect()
    }

    /// The pieces of a word that the vocabulary can spell exactly.
    pub(super) fn spell(&self, word: &str) -> Option<Vec<u32>> {
        if word.len() > MOST_BYTES {
            return None;
        }
        self.spelt.get_or(word, || {
            let is_exact = |it: &Vec<u32>| it.len() <= LONGEST_WORD && self.decode(it) == word;
            Some(self.pieces(word)).filter(is_exact)
        })
    }

    fn pieces(&self, word: &str) -> Vec<u32> {
        let encoding = self.tokenizer.encode_fast(word, false);
        encoding.map(|encoding| encoding.get_ids().to_vec()).unwrap_or_default()
    }

    /// The text of some pieces.
    pub fn decode(&self, pieces: &[u32]) -> String {
        let text: String = pieces.iter().map(|&piece| self.text(piece)).collect();
        text.trim_start_matches(WORD_START).replace(WORD_START, " ")
    }

    /// Where each word lies among `pieces`.
    pub(super) fn words(&self, pieces: &[u32]) -> Vec<Range<usize>> {
        let mut start = 0;
        let words = pieces.chunk_by(|_, &next| !self.text(next).starts_with(WORD_START));
        let range = |word: &[u32]| {
            start += word.len();
            start - word.len()..start
        };
        words.map(range).collect()
    }

    fn text(&self, piece: u32) -> &str {
        self.texts.get(piece as usize).map_or("\u{FFFD}", |text| text)
    }
}
