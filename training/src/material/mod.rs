//! One split of a corpus, sorted by what each sentence can teach.

pub mod clauses;
mod habits;

use rand::Rng;
use rand::seq::IndexedRandom;
use rayon::prelude::*;
use semmai_checker::Sentence;
use semmai_checker::speller::Lexicon;
use semmai_tamil::sandhi;

use crate::corpus::{Corpus, Document, Split};
use clauses::{Clause, Subjects};
pub use habits::Habits;

/// Sentences of up to this many words are drawn more often, since they teach as much in less time.
const SHORT: usize = 12;

/// What sentences are drawn for, which decides how often each is.
#[derive(Clone, Copy)]
pub enum Purpose {
    /// To teach the rewriter, which would learn a small file by heart if it saw much of it.
    Rewriting,
    /// To stand for what users write. Small files are where the variety is.
    Judging,
}

impl Purpose {
    /// How often each sentence of `document` is drawn, beside a long one from the largest file.
    pub fn repeats(self, corpus: &Corpus, document: &Document) -> impl Fn(&str) -> usize + use<> {
        let largest = corpus.sources.iter().map(|source| source.words).max().unwrap_or(1);
        let smallness = (largest as f64 / corpus.sources[document.source].words as f64).sqrt();
        move |text| match self {
            Self::Rewriting => {
                let brevity = if text.split(' ').count() <= SHORT { 3 } else { 1 };
                brevity * (smallness / 2.0).clamp(1.0, 3.0).round() as usize
            }
            Self::Judging => smallness.min(16.0).round() as usize,
        }
    }
}

/// What the training split shows about the language, which noise is made with.
pub struct Knowledge {
    /// Which words exist.
    pub lexicon: Lexicon,
    /// Where careful writers put sandhi. The paper does without, and takes every writer at their word.
    pub habits: Option<Habits>,
    /// Which nouns take which verbs.
    pub subjects: Subjects,
}

impl Knowledge {
    /// Studies the training split of `corpus`.
    pub fn of(corpus: &Corpus, lexicon: Lexicon, minds_habits: bool) -> Self {
        let habits = minds_habits.then(|| Habits::of(corpus));
        Self { subjects: Subjects::of(corpus, &lexicon), habits, lexicon }
    }

    /// Reads a clean sentence, adding the sandhi that any careful writer would. Also returns
    /// whether that leaves no site in doubt.
    pub fn read(&self, text: &str) -> (Sentence, bool) {
        let mut sentence = Sentence::read(text);
        let habits = self.habits.as_ref();
        let settled = habits.is_none_or(|habits| habits.mend(&mut sentence, &self.lexicon));
        (sentence, settled)
    }
}

/// What an exercise needs of a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    /// Nothing.
    Any,
    /// At least this many sandhi consonants, from one to three.
    Sandhi(usize),
    /// One after a dative.
    Dative,
    /// A site that has none.
    OpenSite,
    /// A verb and its subject.
    Clause,
    /// One plain clause, which can take another subject or another time.
    Frame,
}

const NEEDS: [Need; 8] = [
    Need::Any,
    Need::Sandhi(1),
    Need::Sandhi(2),
    Need::Sandhi(3),
    Need::Dative,
    Need::OpenSite,
    Need::Clause,
    Need::Frame,
];

/// A clean sentence, and what has been found in it.
pub struct Specimen<'a> {
    /// The sentence.
    pub text: &'a str,
    /// Its verbs that have a subject.
    pub clauses: Vec<Clause>,
    /// Whether its sandhi can be learnt from.
    pub settled: bool,
    meets: [bool; NEEDS.len()],
}

impl<'a> Specimen<'a> {
    /// Studies one sentence of `document`.
    pub fn new(text: &'a str, document: &Document, knowledge: &Knowledge) -> Self {
        let (sentence, settled) = knowledge.read(text);
        let clauses = knowledge.subjects.clauses(&sentence, &knowledge.lexicon);
        let items = || sentence.items.iter();
        let doubled = || items().filter(|item| item.consonant.is_some());
        let meets = NEEDS.map(|need| match need {
            Need::Any => true,
            Need::Sandhi(sites) => doubled().count() >= sites,
            Need::Dative => doubled().any(|item| sandhi::is_dative(&item.text)),
            Need::OpenSite => {
                items().enumerate().any(|(at, item)| item.consonant != sentence.site(at))
            }
            Need::Clause => !clauses.is_empty(),
            Need::Frame => clauses::is_frame(&sentence, &clauses, &knowledge.lexicon),
        });
        Self { text, clauses, settled: settled || document.writes_sandhi, meets }
    }

    /// Whether it has what an exercise needs.
    pub fn meets(&self, need: Need) -> bool {
        self.meets[need.index()]
    }
}

impl Need {
    fn index(self) -> usize {
        NEEDS.iter().position(|&need| need == self).expect("no exercise needs over three sites")
    }
}

/// Sentences to draw from.
pub struct Material<'a> {
    /// What noise is made with.
    pub knowledge: &'a Knowledge,
    specimens: Vec<Specimen<'a>>,
    /// For each need, the specimens that meet it: all of them, and then the settled ones.
    pools: [[Vec<u32>; 2]; NEEDS.len()],
}

impl<'a> Material<'a> {
    /// The sentences of one split, from the documents whose index is `wanted`.
    pub fn new(
        corpus: &'a Corpus,
        split: Split,
        purpose: Purpose,
        wanted: impl Fn(usize) -> bool + Sync,
        knowledge: &'a Knowledge,
    ) -> Self {
        let documents = corpus.documents.par_iter().enumerate().filter(|(at, _)| wanted(*at));
        let (specimens, repeats): (Vec<_>, Vec<_>) = (documents.map(|(_, document)| document))
            .flat_map_iter(|document| {
                let repeats = purpose.repeats(corpus, document);
                let sentences = document.sentences.iter().filter(|s| s.split == split);
                sentences
                    .map(move |s| (Specimen::new(&s.text, document, knowledge), repeats(&s.text)))
            })
            .unzip();
        let pool = |need: Need, settled_only: bool| {
            let suits =
                |specimen: &Specimen| specimen.meets(need) && (specimen.settled || !settled_only);
            let suited = (0..).zip(&specimens).zip(&repeats).filter(|((_, one), _)| suits(one));
            suited.flat_map(|((at, _), &repeats)| std::iter::repeat_n(at, repeats)).collect()
        };
        let pools = NEEDS.map(|need| [pool(need, false), pool(need, true)]);
        Self { knowledge, specimens, pools }
    }

    /// Whether the split has no sentence.
    pub fn is_empty(&self) -> bool {
        self.specimens.is_empty()
    }

    /// A sentence that meets `need`, or in a corpus too small to have one, any sentence.
    pub fn draw(
        &self,
        need: Need,
        settled_only: bool,
        rng: &mut impl Rng,
    ) -> Option<&Specimen<'a>> {
        let wanted = &self.pools[need.index()][usize::from(settled_only)];
        let pool = if wanted.is_empty() { &self.pools[0][0] } else { wanted };
        pool.choose(rng).map(|&at| &self.specimens[at as usize])
    }
}
