//! Reads a SentencePiece model into a tokenizer that gives the same pieces.

use std::{fs, path::Path};

use prost::Message;
use tokenizers::{
    NormalizerWrapper, Tokenizer,
    decoders::{byte_fallback::ByteFallback, sequence::Sequence as Decoders},
    models::unigram::Unigram,
    normalizers::{NFC, Precompiled, Replace, Sequence, Strip, replace::ReplacePattern},
    pre_tokenizers::metaspace::Metaspace,
};

use super::Error;

pub const UNKNOWN: &str = "<unk>";
/// `tokenizers` would match `</s>` in a user's text like any other piece. With this score, spelling
/// it out is always cheaper.
const NEVER: f64 = -1000.0;

/// mBART-50's language codes, in the order of their ids.
const LANGUAGES: &str = "ar_AR cs_CZ de_DE en_XX es_XX et_EE fi_FI fr_XX gu_IN hi_IN it_IT ja_XX \
    kk_KZ ko_KR lt_LT lv_LV my_MM ne_NP nl_XX ro_RO ru_RU si_LK tr_TR vi_VN zh_CN af_ZA az_AZ \
    bn_IN fa_IR he_IL hr_HR id_ID ka_GE km_KH mk_MK ml_IN mn_MN mr_IN pl_PL ps_AF pt_XX sv_SE \
    sw_KE ta_IN te_IN th_TH tl_XX uk_UA ur_PK xh_ZA gl_ES sl_SI";

/// How a backbone numbers the pieces.
#[derive(Clone, Copy)]
pub enum Numbering {
    /// As the file does.
    Own,
    /// Four special tokens in place of the file's three, and language codes at the end.
    Mbart50,
}

/// The fields of `sentencepiece_model.proto` that decide a text's pieces.
#[derive(Message)]
struct Model {
    #[prost(message, repeated, tag = 1)]
    pieces: Vec<Piece>,
    #[prost(message, required, tag = 2)]
    trainer: TrainerSpec,
    #[prost(message, required, tag = 3)]
    normalizer: NormalizerSpec,
}

#[derive(Message)]
struct Piece {
    #[prost(string, tag = 1)]
    text: String,
    #[prost(float, tag = 2)]
    score: f32,
    /// Normal (1), unknown, control, defined by the user (4), unused, or a byte.
    #[prost(int32, optional, tag = 3, default = 1)]
    kind: Option<i32>,
}

#[derive(Message)]
struct TrainerSpec {
    /// Unigram is 1.
    #[prost(int32, optional, tag = 3, default = 1)]
    algorithm: Option<i32>,
    #[prost(bool, tag = 35)]
    byte_fallback: bool,
}

#[derive(Message)]
struct NormalizerSpec {
    #[prost(bytes = "vec", tag = 2)]
    character_map: Vec<u8>,
}

pub fn read(path: &Path, numbering: Numbering) -> Result<Tokenizer, Error> {
    let bytes = fs::read(path).map_err(Error::at(path))?;
    convert(&bytes, numbering).map_err(Error::at(path))
}

fn convert(bytes: &[u8], numbering: Numbering) -> tokenizers::Result<Tokenizer> {
    let model = Model::decode(bytes).map_err(|_| "it is not a SentencePiece model")?;
    if model.trainer.algorithm() != 1 {
        return Err("it is not a unigram model, as mBART's and mT5's are".into());
    }

    let pieces = model.pieces.into_iter().map(|piece| {
        let score = if matches!(piece.kind(), 1 | 4) { piece.score.into() } else { NEVER };
        (piece.text, score)
    });
    let special = |names: &'static str| names.split(' ').map(|name| (name.to_owned(), NEVER));
    let pieces = match numbering {
        Numbering::Own => pieces.collect(),
        Numbering::Mbart50 => special("<s> <pad> </s> <unk>")
            .chain(pieces.skip(3))
            .chain(special(LANGUAGES))
            .chain(special("<mask>"))
            .collect(),
    };

    // `Precompiled` looks at one character at a time in a Tamil letter, so it composes no vowel.
    let mut steps: Vec<NormalizerWrapper> = vec![NFC.into()];
    if !model.normalizer.character_map.is_empty() {
        steps.push(Precompiled::from(&model.normalizer.character_map)?.into());
    }
    steps.push(Strip::new(true, true).into());
    steps.push(Replace::new(ReplacePattern::Regex(" {2,}".to_owned()), " ")?.into());

    let mut tokenizer = Tokenizer::new(unigram(pieces, model.trainer.byte_fallback)?);
    let decoders = vec![ByteFallback::new().into(), Metaspace::default().into()];
    tokenizer
        .with_normalizer(Some(Sequence::new(steps)))?
        .with_pre_tokenizer(Some(Metaspace::default()))
        .with_decoder(Some(Decoders::new(decoders)));
    Ok(tokenizer)
}

pub fn unigram(pieces: Vec<(String, f64)>, byte_fallback: bool) -> tokenizers::Result<Unigram> {
    let unknown = pieces.iter().position(|(text, _)| text == UNKNOWN);
    Unigram::from(pieces, Some(unknown.ok_or("it has no piece <unk>")?), byte_fallback)
}
