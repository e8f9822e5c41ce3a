//! Reading, writing and trimming checkpoints.

use std::{fs, path::Path};

use candle_core::{DType, Device, Tensor, safetensors};
use semmai_training::network::{Config, Network};
use serde_json::json;
use tempfile::TempDir;

use crate::{Named, altered, assert_close, assert_same_weights, fixture, load};

/// The fixture `name` with its tensors changed.
fn rewritten(name: &str, change: impl FnOnce(&mut Named)) -> TempDir {
    let folder = altered(name, &json!({}));
    let path = folder.path().join("model.safetensors");
    let mut tensors = safetensors::load(&path, &Device::Cpu).unwrap();
    change(&mut tensors);
    safetensors::save(&tensors, path).unwrap();
    folder
}

fn without_weights(name: &str) -> TempDir {
    let folder = altered(name, &json!({}));
    fs::remove_file(folder.path().join("model.safetensors")).unwrap();
    folder
}

#[track_caller]
fn assert_refused(folder: impl AsRef<Path>, words: &[&str]) {
    let message = Network::load(folder.as_ref(), &Device::Cpu).unwrap_err().to_string();
    assert!(words.iter().all(|word| message.contains(word)), "{message}");
}

#[test]
fn a_saved_network_loads_back_the_same() {
    for config in [Config::mbart_small(48), Config::mt5_tiny(48)] {
        let (network, folder) =
            (Network::fresh(&config, 3, &Device::Cpu).unwrap(), TempDir::new().unwrap());
        network.save(folder.path()).unwrap();
        assert_same_weights(&load(folder.path()), &network);
    }
}

#[test]
fn the_bundled_architecture_stays_under_16_mib() {
    let network = Network::fresh(&Config::mbart_small(4_000), 1, &Device::Cpu).unwrap();
    let folder = TempDir::new().unwrap();
    network.save(folder.path()).unwrap();
    assert!(fs::metadata(folder.path().join("model.safetensors")).unwrap().len() < 16 << 20);
}

#[test]
fn pytorchs_format_loads() {
    let folder = without_weights("mt5");
    fs::copy(fixture("mt5-pytorch_model.bin"), folder.path().join("pytorch_model.bin")).unwrap();
    assert_same_weights(&load(folder.path()), &load(&fixture("mt5")));
}

#[test]
fn shards_load_and_a_lost_one_is_named() {
    let (whole, folder) = (load(&fixture("mbart")), without_weights("mbart"));
    let shard =
        |name: &str| if name.contains("encoder") { "1.safetensors" } else { "2.safetensors" };
    let mut tensors = whole.tensors().unwrap();
    let map: serde_json::Map<_, _> =
        tensors.keys().map(|it| (it.clone(), shard(it).into())).collect();
    let index = json!({ "weight_map": map }).to_string();
    fs::write(folder.path().join("model.safetensors.index.json"), index).unwrap();
    for file in ["1.safetensors", "2.safetensors"] {
        let part: Named = tensors.extract_if(|name, _| shard(name) == file).collect();
        safetensors::save(&part, folder.path().join(file)).unwrap();
    }
    assert_same_weights(&load(folder.path()), &whole);

    fs::remove_file(folder.path().join("2.safetensors")).unwrap();
    assert_refused(folder, &["2.safetensors"]);
}

#[test]
fn the_embedding_is_found_under_the_name_of_what_is_tied_to_it() {
    let folder = rewritten("mbart", |tensors| {
        let embedding = tensors.remove("model.shared.weight").unwrap();
        tensors.insert("lm_head.weight".into(), embedding);
    });
    assert_same_weights(&load(folder.path()), &load(&fixture("mbart")));
}

#[test]
fn half_precision_weights_load_as_f32() {
    let folder = rewritten("mt5", |tensors| {
        for tensor in tensors.values_mut() {
            *tensor = tensor.to_dtype(DType::F16).unwrap();
        }
    });
    let [half, full] = [folder.path(), &fixture("mt5")].map(|it| load(it).tensors().unwrap());
    assert_close("the head", &half["lm_head.weight"], &full["lm_head.weight"], 1e-3);
}

#[test]
fn a_missing_tensor_is_named() {
    let folder = rewritten("mt5", |tensors| drop(tensors.remove("lm_head.weight")));
    assert_refused(folder, &["no tensor named lm_head.weight"]);
}

#[test]
fn a_misshapen_tensor_is_named_with_both_shapes() {
    let folder = altered("mbart", &json!({ "vocab_size": 50 }));
    assert_refused(folder, &["model.shared.weight", "[48, 16]", "[50, 16]"]);
}

#[test]
fn absent_and_damaged_weights_are_named() {
    assert_refused(without_weights("mbart"), &["has no weights"]);
    for (file, whole) in [
        ("model.safetensors", "mt5/model.safetensors"),
        ("pytorch_model.bin", "mt5-pytorch_model.bin"),
    ] {
        let (folder, bytes) = (without_weights("mt5"), fs::read(fixture(whole)).unwrap());
        fs::write(folder.path().join(file), &bytes[..bytes.len() / 2]).unwrap();
        assert_refused(folder, &["could not read", file]);
    }
}

#[test]
fn other_architectures_are_refused() {
    assert_refused(altered("mbart", &json!({ "model_type": "llama" })), &["config.json", "llama"]);
    assert_refused(altered("mbart", &json!({ "encoder_attention_heads": 0 })), &["heads"]);
    assert_refused(altered("mt5", &json!({ "num_layers": 1_u64 << 40 })), &["over 256 layers"]);
    assert_refused(altered("mt5", &json!({ "feed_forward_proj": "relu" })), &["first T5"]);
}

#[test]
fn a_trimmed_network_gives_the_kept_pieces_the_same_logits() {
    let kept = [0, 1, 2, 40, 4, 17, 9];
    for name in ["mbart", "mt5"] {
        let (whole, folder) = (load(&fixture(name)), TempDir::new().unwrap());
        let mut trimmed = whole.clone();
        trimmed.keep_pieces(&kept).unwrap();
        trimmed.save(folder.path()).unwrap();

        let before = whole.logits(&[4, 40, 9, 2], &[2, 4, 17]).unwrap();
        let before = before.index_select(&Tensor::new(&kept, &Device::Cpu).unwrap(), 1).unwrap();
        let after = load(folder.path()).logits(&[4, 3, 6, 2], &[2, 4, 5]).unwrap();
        assert_close(name, &after, &before, 1e-6);
        assert!(trimmed.keep_pieces(&[7]).unwrap_err().to_string().contains("numbered 7"));
    }
}
