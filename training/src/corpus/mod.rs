//! From raw text on disk to clean sentences, in their documents and split three ways.

mod cleaning;
mod debris;
mod files;
mod habit;
mod passages;
mod wikitext;

use std::io;
use std::path::{Path, PathBuf};

use indicatif::ProgressBar;
use rayon::prelude::*;
use rustc_hash::FxHashSet;
use xxhash_rust::xxh3::xxh3_64;

pub use cleaning::Cleaning;
use cleaning::Passage;
pub use files::open;

/// Why a corpus could not be read.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// A file or folder is missing, unreadable, or compressed and damaged.
    #[error("cannot read {}: {cause}", path.display())]
    Read {
        /// The file or folder.
        path: PathBuf,
        /// What the system or the decompressor said.
        cause: io::Error,
    },
    /// A compressed file stops early.
    #[error("{} is truncated; copy or download it again", .0.display())]
    Truncated(PathBuf),
    /// A file holds bytes that are not text.
    #[error("{} is not UTF-8 or UTF-16 text (line {line}); save it as UTF-8", path.display())]
    Encoding {
        /// The file.
        path: PathBuf,
        /// The first line that is not text.
        line: usize,
    },
    /// A Wikipedia dump stops early or is not well formed.
    #[error("the dump {} is truncated or damaged after {pages} pages ({cause}); download it again", path.display())]
    Dump {
        /// The file.
        path: PathBuf,
        /// The pages that were read whole.
        pages: usize,
        /// What was wrong.
        cause: String,
    },
    /// A document cannot be read.
    #[error(transparent)]
    Document(#[from] semmai_documents::Error),
    /// Nothing was left after cleaning.
    #[error(
        "found no Tamil sentences of 3 to 50 words in {0}; Semmai reads .txt, .md, .docx and .odt \
         files and Wikipedia's .xml dumps, and text in an old font once it has been converted"
    )]
    NoTamil(String),
}

impl Error {
    fn reading(path: &Path, cause: io::Error) -> Self {
        match cause.kind() {
            io::ErrorKind::UnexpectedEof => Self::Truncated(path.to_owned()),
            _ => Self::Read { path: path.to_owned(), cause },
        }
    }
}

/// Clean Tamil sentences, none of them twice.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Corpus {
    /// The files that were read, in order.
    pub sources: Vec<Source>,
    /// Their documents, in order.
    pub documents: Vec<Document>,
    /// What the files had before cleaning.
    pub census: Census,
}

/// Counts of a corpus as it was written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Census {
    /// Its sentences, kept or not.
    pub sentences: usize,
    /// The sandhi sites in its prose that no grammar doubts.
    pub sites: usize,
    /// Those of them that have their consonant.
    pub sites_written: usize,
}

/// One file of a corpus.
#[derive(Clone, Debug, PartialEq)]
pub struct Source {
    /// The file's name, without its folder.
    pub name: String,
    /// The words that were kept from it.
    pub words: usize,
}

/// An article, or about 3,000 words of a longer text.
#[derive(Clone, Debug, PartialEq)]
pub struct Document {
    /// Its index in [`Corpus::sources`].
    pub source: usize,
    /// Whether its author writes the sandhi consonant wherever grammar asks for it.
    pub writes_sandhi: bool,
    /// Its sentences, in order. There is at least one.
    pub sentences: Vec<Sentence>,
}

/// A clean sentence.
#[derive(Clone, Debug, PartialEq)]
pub struct Sentence {
    /// Normalised, with single spaces.
    pub text: Box<str>,
    /// What it may be used for.
    pub split: Split,
}

/// The paper's 70/20/10 split.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Split {
    /// To learn from.
    Train,
    /// To choose checkpoints and to calibrate.
    Validation,
    /// To report on.
    Test,
}

impl Sentence {
    /// A sentence in the split that its text hashes to, so that its noisy variants all share one.
    pub fn new(text: impl Into<Box<str>>) -> Self {
        let text = text.into();
        let split = match xxh3_64(text.as_bytes()) % 10 {
            0..7 => Split::Train,
            7..9 => Split::Validation,
            _ => Split::Test,
        };
        Self { text, split }
    }
}

impl Corpus {
    /// Reads and cleans files, and the text files in folders. `progress` counts bytes on disk.
    pub fn read(
        paths: &[PathBuf],
        cleaning: Cleaning,
        progress: &ProgressBar,
    ) -> Result<Self, Error> {
        let files = files::find(paths)?;
        progress.set_length(files.iter().map(|file| file.bytes).sum());
        let read = files.par_iter().map(|file| read_file(&file.path, cleaning, progress));
        // Gathered first, so that of several bad files it is always the first that is named.
        let mut sources = read.collect::<Vec<_>>().into_iter().collect::<Result<Vec<_>, _>>()?;
        if cleaning == Cleaning::Default {
            debris::sweep(&mut sources);
        }

        let mut corpus = Self::default();
        let mut seen = FxHashSet::default();
        for (file, passages) in files.iter().zip(sources) {
            corpus.add(&file.path, passages, &mut seen);
        }
        if corpus.documents.is_empty() {
            let paths: Vec<_> = paths.iter().map(|path| path.to_string_lossy()).collect();
            return Err(Error::NoTamil(paths.join(", ")));
        }
        Ok(corpus)
    }

    /// The words that were kept.
    pub fn words(&self) -> usize {
        self.sources.iter().map(|source| source.words).sum()
    }

    /// The sentences of one split, each with its document.
    pub fn sentences(&self, split: Split) -> impl Iterator<Item = (&Document, &Sentence)> {
        let all = self.documents.iter().flat_map(|document| {
            document.sentences.iter().map(move |sentence| (document, sentence))
        });
        all.filter(move |(_, sentence)| sentence.split == split)
    }

    fn add(&mut self, path: &Path, passages: Vec<Passage>, seen: &mut FxHashSet<u64>) {
        let habits = habit::writes_sandhi(&passages);
        let mut words = 0;
        for (passage, writes_sandhi) in passages.into_iter().zip(habits) {
            self.census.sentences += passage.found;
            self.census.sites += passage.sites.all as usize;
            self.census.sites_written += passage.sites.written as usize;
            let sentences: Vec<_> = (passage.sentences.into_iter())
                .filter(|text| seen.insert(xxh3_64(text.as_bytes())))
                .inspect(|text| words += text.split(' ').count())
                .map(Sentence::new)
                .collect();
            if !sentences.is_empty() {
                let source = self.sources.len();
                self.documents.push(Document { source, writes_sandhi, sentences });
            }
        }
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        self.sources.push(Source { name, words });
    }
}

/// Cleans a file's passages on every core while one of them reads on.
fn read_file(
    path: &Path,
    cleaning: Cleaning,
    progress: &ProgressBar,
) -> Result<Vec<Passage>, Error> {
    let raw = passages::read(path, progress)?.enumerate().par_bridge();
    let mut cleaned = raw
        .map(|(place, raw)| Ok((place, cleaning.passage(&raw?))))
        .collect::<Result<Vec<_>, Error>>()?;
    cleaned.sort_unstable_by_key(|&(place, _)| place);
    Ok(cleaned.into_iter().map(|(_, passage)| passage).collect())
}

#[cfg(test)]
mod tests;
