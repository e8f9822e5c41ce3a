use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

use rayon::prelude::*;
use semmai_tamil::letters::is_tamil;
use semmai_tamil::sentences;

use crate::calibration::Calibration;
use crate::engine::{Decoding, Device, Engine};
use crate::memo::Memo;
use crate::review::Review;
use crate::rewriter::Rewriter;
use crate::speller::{Lexicon, Speller, Style};
use crate::{Error, Finding, Findings, Manifest};

/// Enough to keep every core busy, and to meet most words more than once.
const SENTENCES_AT_ONCE: usize = 1024;
/// The cache starts afresh past this, which is several novels.
const MOST_CACHED: usize = 100_000;

/// A loaded model. It remembers sentences, so checking a text again costs only what has changed.
pub struct Checker {
    manifest: Manifest,
    lexicon: Lexicon,
    speller: Option<Speller>,
    rewriter: Rewriter,
    style: Option<Style>,
    cache: Memo<Arc<[Finding]>>,
}

impl Checker {
    /// Loads the model in `folder`, once [`load_runtime`](crate::engine::load_runtime) has been called.
    pub fn load(folder: &Path, device: Device) -> Result<Self, Error> {
        let manifest = Manifest::read(folder)?;
        manifest.verify(folder)?;
        let rewriter = Rewriter::load(folder, &manifest.framing, device)?;
        let (lexicon, speller) = if manifest.has_speller() {
            (Lexicon::read(folder)?, Some(Speller::load(folder)?))
        } else {
            (Lexicon::default(), None)
        };
        let style = manifest.has_style().then(|| Style::read(folder)).transpose()?;
        Ok(Self { manifest, lexicon, speller, rewriter, style, cache: Memo::new(MOST_CACHED) })
    }

    /// The same model, searching for rewrites in another way.
    #[must_use]
    pub fn with_decoding(mut self, decoding: Decoding) -> Self {
        self.rewriter.decoding = decoding;
        Self { cache: Memo::new(MOST_CACHED), ..self }
    }

    /// The same model, with spelling left to the rewriter, as in the paper.
    #[must_use]
    pub fn without_speller(self) -> Self {
        Self { speller: None, cache: Memo::new(MOST_CACHED), ..self }
    }

    /// The same model with other word counts and calibration, as training needs for held-out text.
    #[must_use]
    pub fn with_knowledge(mut self, lexicon: Lexicon, calibration: Calibration) -> Self {
        self.manifest.calibration = calibration;
        let speller = self.speller.map(Speller::afresh);
        Self { lexicon, speller, cache: Memo::new(MOST_CACHED), ..self }
    }

    /// What the model says of itself.
    pub fn manifest(&self) -> &Manifest {
        &self.manifest
    }

    /// What runs the rewriter.
    pub fn engine(&self) -> &Engine {
        &self.rewriter.engine
    }

    /// Finds what might be wrong in `text`. A line break ends a sentence.
    pub fn check(&self, text: &str) -> Result<Findings, Error> {
        let mut spans = sentences(text);
        spans.retain(|&span| text[span].contains(is_tamil));

        let mut findings = Findings::of(text);
        for spans in spans.chunks(SENTENCES_AT_ONCE) {
            let mut known = HashMap::new();
            let mut new = Vec::new();
            for sentence in spans.iter().map(|&span| &text[span]) {
                let cached = self.cache.get(sentence);
                known.entry(sentence).or_insert_with(|| {
                    cached.unwrap_or_else(|| {
                        new.push(sentence);
                        Arc::default()
                    })
                });
            }
            for (sentence, found) in new.iter().zip(self.examine(&new)?) {
                self.cache.insert(sentence, Arc::clone(&found));
                known.insert(sentence, found);
            }
            findings
                .sentences
                .extend(spans.iter().map(|&s| (s.start, Arc::clone(&known[&text[s]]))));
        }
        Ok(findings)
    }

    /// The speller guesses, and the rewriter gives its opinion of the guesses as it reads. Where
    /// they correct a word, it reads again, since it judges sandhi and grammar by the right words.
    fn examine(&self, texts: &[&str]) -> Result<Vec<Arc<[Finding]>>, Error> {
        let review = |text: &&str| Review::new(text, &self.lexicon, &self.manifest.calibration);
        let mut reviews: Vec<Review> = texts.par_iter().map(review).collect();

        let sentences: Vec<_> = reviews.iter().map(|review| &review.sentence).collect();
        let guess = |speller: &Speller| speller.guess(&sentences, &self.lexicon);
        let mut guesses = self.speller.as_ref().map(guess).transpose()?;
        if let Some((style, guesses)) = self.style.as_ref().zip(guesses.as_mut()) {
            sentences.iter().zip(guesses).for_each(|(it, guesses)| style.correct(it, guesses));
        }
        let guesses_for = |at: usize| guesses.as_ref().map(|guesses| &guesses[at][..]);
        let questions: Vec<_> = (reviews.iter().enumerate())
            .map(|(at, review)| review.question(guesses_for(at)))
            .collect();
        let mut opinions = self.rewriter.read(&questions)?;

        let corrected: Vec<usize> = (reviews.par_iter_mut().zip(&opinions).enumerate())
            .filter_map(|(at, (review, said))| review.respell(guesses_for(at), said).then_some(at))
            .collect();
        let ask = |&at: &usize| reviews[at].question(None);
        let again = self.rewriter.read(&corrected.iter().map(ask).collect::<Vec<_>>())?;
        for (at, said) in corrected.into_iter().zip(again) {
            opinions[at] = said;
        }
        let finish = |(review, said, text): (Review, Vec<_>, &&str)| {
            let mut findings = review.finish(&said);
            if let Some(style) = &self.style {
                for finding in &mut findings {
                    style.adjust(finding, text);
                }
            }
            findings.into()
        };
        Ok((reviews, opinions, texts).into_par_iter().map(finish).collect())
    }
}
