//! ONNX Runtime's odds, against Candle's.

use std::path::Path;

use candle_core::{D, Device};
use semmai_checker::engine::Decoding;
use semmai_training::{export::Precision, network::Network};

use crate::fixture::{self, BACKBONES, Reference, engine, with_graphs};

/// The largest difference in the log-probability of any piece at any position.
fn largest_difference(checkpoint: &Path, reference: &Reference) -> f32 {
    let network = Network::load(checkpoint, &Device::Cpu).unwrap();
    let folder = tempfile::tempdir().unwrap();
    network.save(folder.path()).unwrap();
    let engine = engine(&with_graphs(folder, Precision::F32), reference);

    let (sources, framing) = (reference.sources(), &reference.framing);
    let mut largest = 0_f32;
    for (source, rewrite) in sources.iter().zip(engine.rewrite(&sources, Decoding::Draft).unwrap())
    {
        let logits =
            network.logits(&framing.source(source), &framing.decoder_input(rewrite.pieces()));
        let odds = candle_nn::ops::log_softmax(&logits.unwrap(), D::Minus1).unwrap();
        let rows = odds.to_vec2::<f32>().unwrap();
        for (position, row) in rows[framing.decoder_prefix.len() - 1..].iter().enumerate() {
            for (piece, expected) in (0..).zip(row) {
                largest = largest.max((rewrite.log_probability(position, piece) - expected).abs());
            }
        }
    }
    largest
}

#[test]
fn onnx_runtime_gives_candles_odds() {
    for backbone in BACKBONES {
        let difference = largest_difference(&fixture::path(backbone), &Reference::of(backbone));
        println!("{backbone}: {difference}");
        assert!(difference < 1e-3, "{backbone}: {difference}");
    }
}

#[test]
fn every_activation_is_exported() {
    for activation in ["\"gelu\"", "\"gelu_new\""] {
        let folder = fixture::copy("mbart");
        let path = folder.path().join("config.json");
        let config = std::fs::read_to_string(&path).unwrap();
        std::fs::write(path, config.replace("\"relu\"", activation)).unwrap();
        assert!(largest_difference(folder.path(), &Reference::of("mbart")) < 1e-3, "{activation}");
    }
}
