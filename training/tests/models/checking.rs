//! Suggestions from a checkpoint that was fine-tuned elsewhere, with a vocabulary of its own.

use std::path::Path;

use semmai_checker::{
    Checker, Filter, Kind, Manifest, Suggestion, apply,
    engine::{self, Decoding, Device},
};
use semmai_training::export::{self, Error, Precision};
use tempfile::TempDir;

use crate::fixture::{self, BACKBONES};

fn export(source: &Path) -> Result<TempDir, Error> {
    let out = tempfile::tempdir().unwrap();
    export::checkpoint(source, out.path(), Precision::default()).map(|()| out)
}

fn checker(backbone: &str) -> (Checker, TempDir) {
    engine::start(|_, _| ()).unwrap();
    let folder = export(&fixture::path(backbone)).unwrap();
    (Checker::load(folder.path(), Device::Cpu).unwrap(), folder)
}

fn suggestions(checker: &Checker, text: &str, slider: f32) -> Vec<Suggestion> {
    checker.check(text).unwrap().suggestions(&Filter::new(Some(slider)))
}

#[test]
fn both_backbones_find_missing_sandhi_with_every_decoding() {
    let text = "நீ  அதை கொண்டு வா.\nஇதை எடு.";
    for backbone in BACKBONES {
        for decoding in [Decoding::Draft, Decoding::Beam, Decoding::LenientBeam] {
            let (checker, _folder) = checker(backbone);
            let found = suggestions(&checker.with_decoding(decoding), text, 0.5);
            assert_eq!(apply(text, &found), "நீ  அதைக் கொண்டு வா.\nஇதை எடு.", "{backbone}");
            assert_eq!(found[0].rule.kind(), Kind::Sandhi);
        }
    }
}

#[test]
fn the_slider_hides_a_suggestion_once_it_passes_the_models_confidence() {
    for backbone in BACKBONES {
        let (checker, _folder) = checker(backbone);
        let confidence = suggestions(&checker, "அதை கொண்டு வா", 0.5)[0].confidence;
        assert!(confidence > 0.9, "{backbone}: {confidence}");
        assert!(suggestions(&checker, "அதை கொண்டு வா", confidence.next_up()).is_empty());
    }
}

#[test]
fn the_tokenizers_normalising_is_no_edit() {
    for backbone in BACKBONES {
        let (checker, _folder) = checker(backbone);
        for text in ["அதை\u{a0}எடு…", "அதைக் கெ\u{bbe}ண்டு வா", "அதை\u{200c} எடு", " அதை \t எடு "]
        {
            assert_eq!(suggestions(&checker, text, 0.5), [], "{backbone}: {text}");
        }
    }
}

#[test]
fn a_model_folder_exports_again_with_its_manifest() {
    let first = export(&fixture::path("mt5")).unwrap();
    let mut manifest = Manifest::read(first.path()).unwrap();
    manifest.stage = "v5".to_owned();
    manifest.write(first.path()).unwrap();

    let second = export(first.path()).unwrap();
    assert_eq!(Manifest::read(second.path()).unwrap().stage, "v5");
}

#[test]
fn an_export_overwrites_nothing() {
    let folder = fixture::copy("mbart");
    let refused = export::checkpoint(folder.path(), folder.path(), Precision::default());
    assert!(matches!(refused, Err(Error::Occupied(_))));
}

#[test]
fn a_missing_tensor_is_named() {
    const NAME: &str = "model.decoder.layers.1.fc2.weight";
    let folder = fixture::altered("mbart", |tensors| drop(tensors.remove(NAME)));
    assert!(export(folder.path()).unwrap_err().to_string().contains(NAME));
}
