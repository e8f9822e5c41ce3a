use std::io;
use std::path::{Path, PathBuf};

use crate::learning::{FEWEST_WORDS, MOST_WORDS};
use crate::{backbone, corpus, evaluation, export, network, speller, trainer};

/// Why training stopped.
#[derive(Debug, thiserror::Error)]
#[expect(missing_docs, reason = "a transparent variant is documented by the error that it holds")]
pub enum Error {
    /// The output folder holds something that training would overwrite.
    #[error("{} already holds {what}; choose another --out, or delete it", folder.display())]
    Occupied { folder: PathBuf, what: String },
    /// Every sentence fell into the validation and test splits.
    #[error("the corpus has too few Tamil sentences to train on")]
    TooSmall,
    /// A user's text has only so many words.
    #[error(
        "there is too little text to learn from: it has {0} words in Tamil sentences, and \
         {FEWEST_WORDS} are needed; add more documents"
    )]
    TooLittle(usize),
    /// It has as many as a corpus.
    #[error(
        "there is too much text to learn from: it has {0} words, and the limit is {MOST_WORDS}; \
         choose some of it, or train a model on it with `semmai train`"
    )]
    TooMuch(usize),
    /// A file of pairs has none.
    #[error(
        "{} has no Tamil corrections; pairs are a TSV of wrong and right text, or a .docx with \
         tracked changes", .0.display()
    )]
    NoPairs(PathBuf),
    /// A file of the run could not be read or written.
    #[error("cannot use {}: {cause}", path.display())]
    File { path: PathBuf, cause: io::Error },
    /// `tokenizers` refused.
    #[error("could not make a vocabulary: {0}")]
    Vocabulary(tokenizers::Error),
    #[error(transparent)]
    Backbone(#[from] backbone::Error),
    #[error(transparent)]
    Candle(#[from] candle_core::Error),
    #[error(transparent)]
    Checker(#[from] semmai_checker::Error),
    #[error(transparent)]
    Corpus(#[from] corpus::Error),
    #[error(transparent)]
    Document(#[from] semmai_documents::Error),
    #[error(transparent)]
    Evaluation(#[from] evaluation::Error),
    #[error(transparent)]
    Export(#[from] export::Error),
    #[error(transparent)]
    Network(#[from] network::Error),
    #[error(transparent)]
    Speller(#[from] speller::Error),
    #[error(transparent)]
    Trainer(#[from] trainer::Error),
}

impl Error {
    pub(crate) fn at<Cause: Into<io::Error>>(path: &Path) -> impl Fn(Cause) -> Self {
        |cause| Self::File { path: path.to_owned(), cause: cause.into() }
    }

    pub(crate) fn occupied(folder: &Path, what: impl Into<String>) -> Self {
        Self::Occupied { folder: folder.to_owned(), what: what.into() }
    }
}
