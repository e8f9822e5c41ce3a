//! Backbones' vocabularies, against `sentencepiece`.

use std::{env, fs, path::Path};

use semmai_training::backbone::Pretrained;

use crate::fixture::{self, BACKBONES, Reference};

fn ids(tokenizer: &tokenizers::Tokenizer, text: &str) -> Vec<u32> {
    tokenizer.encode(text, false).unwrap().get_ids().to_vec()
}

fn assert_encodes_as_sentencepiece(folder: &Path) -> (Pretrained, Reference) {
    let pretrained = Pretrained::open(folder.to_str().unwrap(), |_, _| ()).unwrap();
    let reference = Reference::read(&folder.join("reference.json"));
    assert_eq!(pretrained.framing, reference.framing);
    for case in &reference.encodings {
        assert_eq!(ids(&pretrained.tokenizer, &case.text), case.ids, "{}", case.text);
    }
    (pretrained, reference)
}

/// Words with Latin letters may be spelt anew, so they are left out.
fn assert_trimming_keeps_the_pieces(pretrained: &Pretrained, reference: &Reference) {
    let trimmed = pretrained.trimmed().unwrap();
    let old = |ids: &[u32]| ids.iter().map(|&id| trimmed.kept[id as usize]).collect::<Vec<_>>();
    assert_eq!(old(&trimmed.framing.source(&[])), pretrained.framing.source(&[]));
    assert_eq!(old(&trimmed.framing.decoder_prefix), pretrained.framing.decoder_prefix);

    let words = reference.encodings.iter().flat_map(|case| case.text.split(' '));
    let is_plain = |letter| matches!(letter, 'ஂ'..='்' | '!'..='@');
    for word in words.filter(|word| word.chars().all(is_plain)) {
        assert_eq!(old(&ids(&trimmed.tokenizer, word)), ids(&pretrained.tokenizer, word), "{word}");
    }
    let keeps = |piece| trimmed.tokenizer.token_to_id(piece).is_some();
    assert!(!keeps("漢") && !keeps("en_XX"));
    println!("{} of {} pieces kept", trimmed.kept.len(), pretrained.tokenizer.get_vocab_size(true));
}

#[test]
fn ids_and_special_tokens_are_those_of_sentencepiece() {
    for backbone in BACKBONES {
        assert_encodes_as_sentencepiece(&fixture::path(backbone));
    }
}

#[test]
fn trimming_drops_other_scripts_and_splits_tamil_as_before() {
    for backbone in BACKBONES {
        let pretrained = Pretrained::read(&fixture::path(backbone)).unwrap();
        assert_trimming_keeps_the_pieces(&pretrained, &Reference::of(backbone));
    }
}

#[test]
#[ignore = "needs XLMR_FOLDER, from `make.py pieces`"]
fn ids_are_those_of_xlm_roberta_on_real_sentences() {
    let folder = env::var("XLMR_FOLDER").unwrap();
    let (pretrained, reference) = assert_encodes_as_sentencepiece(Path::new(&folder));
    assert_eq!(pretrained.framing.source_prefix, [250_044]);
    assert_eq!(pretrained.tokenizer.get_vocab_size(true), 250_054);
    assert_trimming_keeps_the_pieces(&pretrained, &reference);
}

fn complaint(name: &str) -> String {
    Pretrained::open(name, |_, _| ()).err().unwrap().to_string()
}

#[test]
fn an_unknown_backbone_is_named() {
    assert!(complaint("mbart-500").starts_with("unknown backbone mbart-500; choose"));
}

#[test]
fn a_damaged_missing_or_foreign_vocabulary_is_named() {
    let folder = fixture::copy("mbart");
    let name = folder.path().to_str().unwrap();
    let pieces = folder.path().join("sentencepiece.bpe.model");

    fs::copy(fixture::path("mt5/spiece.model"), &pieces).unwrap();
    assert!(complaint(name).contains("pieces, and its network only "));
    fs::write(&pieces, "version https://git-lfs.github.com/spec/v1").unwrap();
    assert!(complaint(name).contains("bpe.model for a backbone: it is not a SentencePiece model"));
    fs::remove_file(&pieces).unwrap();
    assert!(complaint(name).contains("neither tokenizer.json nor sentencepiece.bpe.model"));
}
