//! The paper's model: it rewrites a sentence, and the difference becomes an opinion on each word.

mod opinion;
mod vocabulary;
mod windows;

use std::path::Path;

use rayon::prelude::*;
use semmai_tamil::sandhi;

pub(crate) use opinion::Opinion;
pub use vocabulary::Vocabulary;

use crate::engine::{Decoding, Device, Engine, Framing, Rewrite, Source};
use crate::{Error, Item, Sentence};
use opinion::{Written, align};
use windows::{Window, windows};

/// Models are taught on sentences, and grow unsure on anything much longer. This also fits the
/// paper's limit of 128 tokens.
const LONGEST_WINDOW: usize = 120;

pub(crate) struct Rewriter {
    pub engine: Engine,
    pub decoding: Decoding,
    vocabulary: Vocabulary,
    eos: u32,
}

/// A sentence, and for each of its items the other spellings to give odds for.
pub(crate) struct Question<'a> {
    pub sentence: &'a Sentence,
    pub alternatives: Vec<Vec<&'a str>>,
    /// The sandhi consonant that each item is expected to come back with. This only saves passes.
    pub expected: Vec<Option<char>>,
}

/// One window of one question.
struct Passage {
    question: usize,
    window: Window,
    pieces: Vec<u32>,
    draft: Vec<u32>,
}

impl Rewriter {
    pub fn load(folder: &Path, framing: &Framing, device: Device) -> Result<Self, Error> {
        let engine = Engine::load(folder, framing.clone(), device)?;
        let vocabulary = Vocabulary::read(folder)?;
        Ok(Self { engine, decoding: Decoding::default(), vocabulary, eos: framing.eos })
    }

    /// For each question, an opinion on each of its words that the rewrite has a counterpart for.
    pub fn read(&self, questions: &[Question]) -> Result<Vec<Vec<Option<Opinion>>>, Error> {
        let numbered = questions.par_iter().enumerate();
        let passages: Vec<Passage> =
            numbered.flat_map_iter(|(at, question)| self.passages(at, question)).collect();

        let sources: Vec<_> =
            passages.iter().map(|Passage { pieces, draft, .. }| Source { pieces, draft }).collect();
        let opinions = self.engine.rewrite_with(&sources, self.decoding, |at, rewrite| {
            self.opinions(&questions[passages[at].question], &passages[at].window, &rewrite)
        })?;

        let mut answers: Vec<_> =
            questions.iter().map(|question| vec![None; question.sentence.items.len()]).collect();
        for (passage, opinions) in passages.iter().zip(opinions) {
            for (at, opinion) in opinions {
                answers[passage.question][at] = Some(opinion);
            }
        }
        Ok(answers)
    }

    fn passages(
        &self,
        question: usize,
        Question { sentence, expected, .. }: &Question,
    ) -> Vec<Passage> {
        let limit = LONGEST_WINDOW.min(self.engine.max_pieces());
        let encode = |(item, &expected): (&Item, _)| {
            let with = |consonant| self.vocabulary.encode(&sandhi::with(&item.text, consonant));
            (with(item.consonant), with(expected))
        };
        let (words, drafted): (Vec<_>, Vec<_>) =
            sentence.items.iter().zip(expected).map(encode).unzip();
        let lengths: Vec<usize> = words.iter().map(Vec::len).collect();
        let passage = |window: Window| {
            let [pieces, draft] = [&words, &drafted].map(|all| all[window.read.clone()].concat());
            (pieces.len() <= limit).then_some(Passage { question, window, pieces, draft })
        };
        windows(&lengths, limit).into_iter().filter_map(passage).collect()
    }

    fn opinions(
        &self,
        Question { sentence, alternatives, .. }: &Question,
        window: &Window,
        rewrite: &Rewrite,
    ) -> Vec<(usize, Opinion)> {
        let written = Written::all(rewrite, &self.vocabulary, self.eos);
        let source = &sentence.items[window.read.clone()];
        let pairs = align(
            &source.iter().map(|item| &*item.text).collect::<Vec<_>>(),
            &written.iter().map(Written::word).collect::<Vec<_>>(),
        );
        let opinion = |(from, to): (usize, usize)| {
            let at = window.read.start + from;
            let word = sentence.word(at).filter(|_| window.trusted.contains(&at))?;
            // The model never saw a word that it cannot spell.
            if written[to].word() != word {
                self.vocabulary.spell(word)?;
            }
            let alternatives = alternatives.get(at).map_or(&[][..], Vec::as_slice);
            Some((at, written[to].opinion(word, alternatives, sentence.site(at))))
        };
        pairs.into_iter().filter_map(opinion).collect()
    }
}
