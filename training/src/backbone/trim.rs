//! Cuts a multilingual vocabulary down to what Tamil text needs.

use semmai_checker::engine::Framing;
use tokenizers::{ModelWrapper, Tokenizer};

use super::sentencepiece::unigram;

/// The special tokens that both backbones keep at the start of their vocabularies.
const SPECIAL: [&str; 4] = ["<s>", "<pad>", "</s>", "<unk>"];
/// Pieces of up to this many Latin letters spell the odd English word, at little cost.
const LATIN_LETTERS: usize = 2;

/// A vocabulary with its pieces renumbered.
pub struct Trimmed {
    /// It splits Tamil, numbers and punctuation as the whole vocabulary does.
    pub tokenizer: Tokenizer,
    /// In the new ids.
    pub framing: Framing,
    /// The old id of each new one, in rising order.
    pub kept: Vec<u32>,
}

pub fn trim(whole: &Tokenizer, framing: &Framing) -> tokenizers::Result<Trimmed> {
    let ModelWrapper::Unigram(model) = whole.get_model() else {
        return Err("only a unigram vocabulary can be trimmed".into());
    };
    let framed = [framing.source(&[framing.pad]), framing.decoder_input(&[])].concat();
    let (kept, pieces): (Vec<u32>, Vec<_>) = (0..)
        .zip(model.iter().cloned())
        .filter(|(id, (text, _))| framed.contains(id) || is_needed(text))
        .unzip();

    let renumber = |old: &u32| match kept.binary_search(old) {
        Ok(new) => Ok(new as u32),
        Err(_) => Err(format!("its special token {old} is not among its pieces")),
    };
    let framing = Framing {
        source_prefix: framing.source_prefix.iter().map(renumber).collect::<Result<_, _>>()?,
        decoder_prefix: framing.decoder_prefix.iter().map(renumber).collect::<Result<_, _>>()?,
        eos: renumber(&framing.eos)?,
        pad: renumber(&framing.pad)?,
    };

    let mut tokenizer = Tokenizer::new(unigram(pieces, model.byte_fallback())?);
    tokenizer
        .with_normalizer(whole.get_normalizer().cloned())?
        .with_pre_tokenizer(whole.get_pre_tokenizer().cloned())
        .with_decoder(whole.get_decoder().cloned());
    Ok(Trimmed { tokenizer, framing, kept })
}

fn is_needed(piece: &str) -> bool {
    let is_byte = piece.starts_with("<0x");
    let in_script = |letter| {
        // Tamil, the space mark, ASCII, general punctuation, and signs that Tamil newspapers use.
        matches!(letter, '\u{B80}'..='\u{BFF}' | '▁' | '!'..='~' | '\u{2000}'..='\u{206F}')
            || "₹°×".contains(letter)
    };
    let latin = piece.chars().filter(char::is_ascii_alphabetic).count();
    SPECIAL.contains(&piece) || is_byte || (piece.chars().all(in_script) && latin <= LATIN_LETTERS)
}
