//! What a corpus says about words, their neighbours and their letters.

use std::fs;
use std::path::Path;

use semmai_tamil::Counts;
use semmai_tamil::morphology::Person;
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::table::Table;
use crate::Error;

/// The longest run of characters that is counted.
pub const ORDER: usize = 7;
/// Runs up to this long are looked up far more often than anything else.
pub(super) const SHORT_RUN: usize = 5;
/// A word is believed about as much as the average one once it has been seen this often.
const SMOOTHING: f32 = 6.0;
/// The characters of a word that stand for all its inflections, and those that show its ending.
const STEM: usize = 5;
const ENDING: usize = 3;

/// Something that is counted.
#[derive(Clone, Copy, Debug)]
pub enum Key<'a> {
    /// A word in the corpus, without its sandhi consonant.
    Word(&'a str),
    /// A word in the word lists.
    Listed(&'a str),
    /// Two items side by side. Before the first and after the last is the empty string.
    Pair(&'a str, &'a str),
    /// The same, by how each begins.
    Stems(&'a str, &'a str),
    /// The same, by how the first ends and the second begins.
    Junction(&'a str, &'a str),
    /// Up to [`ORDER`] [`codes`] in a row, counted once for each different word that has them.
    Run(&'a [u8]),
    /// A sandhi site between two words in a careful writer's text, and whether it was doubled.
    Site(Likeness, &'a str, &'a str, bool),
    /// A word shortly before a sentence's last verb, and that verb's person. The empty string
    /// stands for any word.
    Before(&'a str, Person),
}

/// What makes one sandhi site like another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Likeness {
    /// The first word.
    Word,
    /// How the first word ends.
    Ending,
    /// The second word, and the first's last character.
    Next,
    /// The first word, and how the second begins.
    Both,
}

impl Likeness {
    /// Every likeness.
    pub const ALL: [Self; 4] = [Self::Word, Self::Ending, Self::Next, Self::Both];
}

impl Key<'_> {
    /// Stands for the key in the lexicon.
    pub fn hash(self) -> u64 {
        let one = |seed, text: &str| xxh3_64_with_seed(text.as_bytes(), seed);
        let hash = match self {
            // Short runs have the table's first eighth to themselves, which stays in the cache.
            Self::Run(codes) if codes.len() <= SHORT_RUN => return xxh3_64_with_seed(codes, 5) / 8,
            Self::Listed(word) => return Table::neighbour(Key::Word(word).hash()),
            Self::Word(word) => one(0, word),
            Self::Pair(first, second) => one(one(2, first), second),
            Self::Stems(first, second) => one(one(3, head(first, STEM)), head(second, STEM)),
            Self::Junction(first, second) => one(one(4, tail(first, ENDING)), head(second, ENDING)),
            Self::Run(codes) => xxh3_64_with_seed(codes, 5),
            Self::Before(word, person) => one(20 + person as u64, word),
            Self::Site(likeness, first, second, doubled) => {
                let (first, second) = match likeness {
                    Likeness::Word => (first, ""),
                    Likeness::Ending => (tail(first, STEM), ""),
                    Likeness::Next => (tail(first, 1), head(second, ORDER)),
                    Likeness::Both => (first, head(second, STEM)),
                };
                one(one(6 + 2 * likeness as u64 + u64::from(doubled), first), second)
            }
        };
        u64::MAX - hash / 8 * 7
    }
}

fn head(word: &str, characters: usize) -> &str {
    &word[..word.char_indices().nth(characters).map_or(word.len(), |(at, _)| at)]
}

pub(super) fn tail(word: &str, characters: usize) -> &str {
    &word[word.char_indices().nth_back(characters - 1).map_or(0, |(at, _)| at)..]
}

/// A byte for each character of a Tamil word, with a zero at each end.
pub fn codes(word: &str) -> impl Iterator<Item = u8> {
    [0].into_iter().chain(word.chars().map(|c| c as u8)).chain([0])
}

/// The counts of a corpus and its word lists.
#[derive(Clone)]
pub struct Lexicon(Table);

impl Default for Lexicon {
    fn default() -> Self {
        Self::new(Vec::new())
    }
}

impl Lexicon {
    /// Its name in a model folder.
    pub const FILE: &str = "lexicon.bin";

    /// A lexicon of these counts, each after its key's hash.
    pub fn new(counts: Vec<(u64, u32)>) -> Self {
        Self(Table::new(counts))
    }

    /// This lexicon with `more` added to its counts.
    #[must_use]
    pub fn plus(&self, more: impl IntoIterator<Item = (u64, u32)>) -> Self {
        Self(self.0.plus(more))
    }

    /// Reads the lexicon in `folder`.
    pub fn read(folder: &Path) -> Result<Self, Error> {
        let path = folder.join(Self::FILE);
        let bytes = fs::read(&path).map_err(|cause| Error::unreadable(&path, cause))?;
        Table::from_bytes(bytes).map(Self).ok_or_else(|| Error::damaged(&path, "it is cut short"))
    }

    /// Writes the lexicon into `folder`.
    pub fn write(&self, folder: &Path) -> Result<(), Error> {
        let path = folder.join(Self::FILE);
        fs::write(&path, self.0.bytes()).map_err(|cause| Error::unwritable(&path, cause))
    }

    /// How often `key` was counted.
    pub fn get(&self, key: Key) -> u32 {
        self.0.get(key.hash())
    }

    /// The log-odds that careful writers double at sites like the one between these words.
    pub(crate) fn habits(&self, first: &str, second: &str) -> [f32; 4] {
        Likeness::ALL.map(|likeness| {
            let count = |doubled| self.get(Key::Site(likeness, first, second, doubled)) as f32;
            ((count(true) + 0.5) / (count(false) + 0.5)).ln()
        })
    }

    /// How much more `word` leads one to expect a verb in the `new` person than in the `old`, as
    /// the logarithm of a likelihood ratio.
    pub(crate) fn affinity(&self, word: &str, old: Person, new: Person) -> f32 {
        let count = |word, person| self.get(Key::Before(word, person)) as f32;
        let [of_old, of_new] = [old, new].map(|person| count("", person) + 1.0);
        // A rare word is drawn toward what any word would show.
        let rate = |person, all: f32| count(word, person) / all + SMOOTHING / (of_old + of_new);
        (rate(new, of_new) / rate(old, of_old)).ln()
    }
}

impl Counts for Lexicon {
    fn count(&self, word: &str) -> u32 {
        let hash = Key::Word(word).hash();
        self.0.get(hash) + self.0.get(Table::neighbour(hash))
    }
}
