//! Learns the pieces that a network trained from scratch reads and writes.

use rayon::prelude::*;
use semmai_checker::engine::Framing;
use semmai_checker::{Item, Sentence};
use semmai_tamil::letters::is_tamil;
use tokenizers::models::TrainerWrapper;
use tokenizers::models::bpe::{BPE, BpeTrainer};
use tokenizers::pre_tokenizers::metaspace::Metaspace;
use tokenizers::pre_tokenizers::sequence::Sequence;
use tokenizers::pre_tokenizers::split::{Split as Splitter, SplitPattern};
use tokenizers::{AddedToken, SplitDelimiterBehavior, Tokenizer};

use crate::corpus::{Corpus, Split};
use crate::material::Purpose;

/// Fewer would make sentences long, and more would make each piece slow to choose.
pub const PIECES: usize = 2000;
/// In mBART's order.
const SPECIAL: [&str; 5] = ["<s>", "<pad>", "</s>", "<unk>", "ta_IN"];
/// Enough to find the common pieces in.
const MOST_SENTENCES: usize = 150_000;
/// A sandhi consonant is a piece of its own, so the odds of one piece are the odds of the site.
const SANDHI: &str = "[கசதப]்$";

/// How a sentence is framed in this vocabulary: as mBART-50 frames it.
pub fn framing() -> Framing {
    let [_, pad, eos, _, tamil] = [0, 1, 2, 3, 4];
    Framing { source_prefix: vec![tamil], decoder_prefix: vec![eos, tamil], eos, pad }
}

/// A byte-pair vocabulary for the training split, which can spell any Tamil word.
pub fn learn(corpus: &Corpus) -> tokenizers::Result<Tokenizer> {
    let texts: Vec<&str> = (corpus.documents.iter())
        .flat_map(|document| {
            let repeats = Purpose::Rewriting.repeats(corpus, document);
            let sentences = document.sentences.iter().filter(|s| s.split == Split::Train);
            sentences.flat_map(move |s| std::iter::repeat_n(&*s.text, repeats(&s.text)))
        })
        .collect();
    let sample = texts.par_iter().step_by(texts.len().div_ceil(MOST_SENTENCES).max(1));
    let words: Vec<String> = sample
        .flat_map_iter(|text| Sentence::read(text).items.into_iter().map(|i| i.spelt()))
        .collect();

    let alphabet = ('\u{B80}'..='\u{BFF}').filter(|&c| is_tamil(c)).chain(Item::STAND_INS.chars());
    let trainer = BpeTrainer::builder()
        .vocab_size(PIECES)
        .special_tokens(SPECIAL.map(|token| AddedToken::from(token, true)).to_vec())
        .initial_alphabet(alphabet.collect())
        .show_progress(false)
        .build();
    let sandhi = Splitter::new(
        SplitPattern::Regex(SANDHI.to_owned()),
        SplitDelimiterBehavior::Isolated,
        false,
    )?;
    let mut tokenizer = Tokenizer::new(BPE::builder().unk_token(SPECIAL[3].to_owned()).build()?);
    tokenizer
        .with_pre_tokenizer(Some(Sequence::new(vec![Metaspace::default().into(), sandhi.into()])));
    tokenizer.with_decoder(Some(Metaspace::default()));
    tokenizer.train(&mut TrainerWrapper::from(trainer), words.iter())?;
    Ok(tokenizer)
}

#[cfg(test)]
mod tests {
    use semmai_checker::Vocabulary;

    use super::*;
    use crate::corpus::{self, Document, Source};

    fn vocabulary() -> Vocabulary {
        let sentence = corpus::Sentence {
            text: "அதைக் கொண்டு வா.".into(), split: Split::Train
        };
        let documents =
            vec![Document { source: 0, writes_sandhi: true, sentences: vec![sentence] }];
        let sources = vec![Source { name: String::new(), words: 3 }];
        Vocabulary::new(learn(&Corpus { sources, documents, ..Corpus::default() }).unwrap())
    }

    #[test]
    fn the_sandhi_consonant_is_one_more_piece() {
        let vocabulary = vocabulary();
        assert_eq!(vocabulary.encode("அதைக்").split_last().unwrap().1, vocabulary.encode("அதை"));
    }

    #[test]
    fn it_spells_words_that_it_never_saw() {
        let vocabulary = vocabulary();
        assert_eq!(vocabulary.decode(&vocabulary.encode("ஃபேஸ்புக்")), "ஃபேஸ்புக்");
    }
}
