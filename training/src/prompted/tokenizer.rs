//! The tokenizer that a GGUF file describes.

use candle_core::quantized::{
    gguf_file::{Content, Value},
    tokenizer::TokenizerFromGguf,
};
use tokenizers::{
    Result, Tokenizer,
    decoders::{byte_fallback::ByteFallback, sequence::Sequence},
    models::bpe::{BPE, Vocab},
    pre_tokenizers::metaspace::{Metaspace, PrependScheme},
};

pub fn read(content: &mut Content) -> Result<Tokenizer> {
    if field(content, "tokenizer.ggml.model")?.to_string()? == "llama" {
        return sentencepiece(content);
    }
    // Candle knows Llama 3's rules by another name.
    if let Some(Value::String(rules)) = content.metadata.get_mut("tokenizer.ggml.pre") {
        *rules = rules.replace("llama-bpe", "llama3");
    }
    let mut tokenizer = Tokenizer::from_gguf(content)?;
    tokenizer.set_encode_special_tokens(true);
    Ok(tokenizer)
}

pub fn field<'a>(content: &'a Content, name: &str) -> Result<&'a Value> {
    Ok(content.metadata.get(name).ok_or_else(|| format!("it has no {name}"))?)
}

/// The kind that Llama 2 and Tamil-LLaMA have, and that Candle does not read. It lists no merges:
/// two pieces join if that makes a third, the best-scored first.
fn sentencepiece(content: &Content) -> Result<Tokenizer> {
    let texts = field(content, "tokenizer.ggml.tokens")?.to_vec()?;
    let scores = field(content, "tokenizer.ggml.scores")?.to_vec()?;
    let mut pieces = Vec::new();
    for (text, score) in texts.iter().zip(scores) {
        pieces.push((text.to_string()?, score.to_f32()?));
    }
    let vocabulary: Vocab = pieces.iter().map(|(text, _)| (*text).clone()).zip(0..).collect();

    pieces.sort_by(|a, b| b.1.total_cmp(&a.1));
    let merges = pieces
        .iter()
        .flat_map(|(text, _)| text.char_indices().skip(1).map(|(at, _)| text.split_at(at)))
        .filter(|(left, right)| vocabulary.contains_key(*left) && vocabulary.contains_key(*right))
        .map(|(left, right)| (left.to_owned(), right.to_owned()))
        .collect();

    let model = BPE::builder().vocab_and_merges(vocabulary, merges).byte_fallback(true).build()?;
    let spaces = Metaspace::new('▁', PrependScheme::First, false);
    let decoder = Sequence::new(vec![ByteFallback::new().into(), spaces.clone().into()]);
    let mut tokenizer = Tokenizer::new(model);
    tokenizer.with_pre_tokenizer(Some(spaces)).with_decoder(Some(decoder));
    Ok(tokenizer)
}
