//! What the engine writes with exported graphs.

use std::fs;

use candle_core::{DType, Tensor};
use semmai_checker::engine::{self, Decoding, Device, Engine, Error, Inventory, Rewrite};
use semmai_runtime::gpu;
use semmai_training::{
    backbone::Pretrained,
    export::{self, Precision},
};

use crate::fixture::{self, BACKBONES, Case, Reference, altered, engine, exported, with_graphs};

fn assert_writes(
    engine: &Engine,
    cases: &[Case],
    decoding: Decoding,
    expected: fn(&Case) -> &[u32],
) {
    let sources: Vec<_> = cases.iter().map(|case| case.source.clone()).collect();
    let rewrites = engine.rewrite(&sources, decoding).unwrap();
    let written: Vec<_> = rewrites.iter().map(Rewrite::pieces).collect();
    assert_eq!(written, cases.iter().map(expected).collect::<Vec<_>>(), "{decoding}");
}

fn assert_both_backbones_write(decoding: Decoding, expected: fn(&Case) -> &[u32]) {
    for backbone in BACKBONES {
        let (folder, reference) = (exported(backbone, Precision::F32), Reference::of(backbone));
        assert_writes(&engine(&folder, &reference), &reference.rewrites, decoding, expected);
    }
}

#[test]
fn greedy_decoding_equals_that_of_transformers() {
    assert_both_backbones_write(Decoding::Greedy, |case| &case.greedy);
}

#[test]
fn draft_decoding_equals_greedy() {
    assert_both_backbones_write(Decoding::Draft, |case| &case.greedy);
}

#[test]
fn beam_search_equals_that_of_transformers() {
    assert_both_backbones_write(Decoding::Beam, |case| &case.beam);
}

#[test]
fn a_model_that_cannot_end_is_stopped_where_transformers_stops_it() {
    let reference = Reference::read(&fixture::path("endless.json"));
    let endless = altered("mbart", |tensors| {
        let bias = tensors.get_mut("final_logits_bias").unwrap();
        let never = Tensor::new(&[[-100_f32]], bias.device()).unwrap();
        *bias = bias.slice_scatter(&never, 1, reference.framing.eos as usize).unwrap();
    });
    let engine = engine(&with_graphs(endless, Precision::F32), &reference);
    assert_writes(&engine, &reference.rewrites, Decoding::Draft, |case| &case.greedy);
    assert_writes(&engine, &reference.rewrites, Decoding::Beam, |case| &case.beam);
}

#[test]
#[ignore = "downloads google/flan-t5-small"]
fn flan_t5_writes_what_it_writes_in_transformers() {
    engine::start(|_, _| ()).unwrap();
    let pretrained = Pretrained::open("google/flan-t5-small", |_, _| ()).unwrap();
    let folder = tempfile::tempdir().unwrap();
    export::checkpoint(&pretrained.checkpoint, folder.path(), Precision::F32).unwrap();

    let reference = Reference::read(&fixture::path("flan-t5-small.json"));
    for case in &reference.encodings {
        assert_eq!(pretrained.tokenizer.encode(&*case.text, false).unwrap().get_ids(), case.ids);
    }
    let (engine, cases) = (engine(&folder, &reference), &reference.rewrites);
    assert_writes(&engine, cases, Decoding::Greedy, |case| &case.greedy);
    assert_writes(&engine, cases, Decoding::Draft, |case| &case.greedy);
    assert_writes(&engine, cases, Decoding::Beam, |case| &case.beam);
}

/// The cases before this are sentences that the models are sure of. The rest are jumbles.
const SENTENCES: usize = 12;

#[test]
fn lenient_beams_keep_a_repeated_phrase_that_the_papers_would_change() {
    let (folder, reference) = (exported("mbart", Precision::F32), Reference::of("mbart"));
    let engine = engine(&folder, &reference);
    let phrase = &reference.rewrites[3].greedy;
    let twice = [phrase.repeat(2)];

    assert_ne!(engine.rewrite(&twice, Decoding::Beam).unwrap()[0].pieces(), twice[0]);
    assert_eq!(engine.rewrite(&twice, Decoding::LenientBeam).unwrap()[0].pieces(), twice[0]);
}

#[test]
fn eight_bits_write_the_same_sentences() {
    for backbone in BACKBONES {
        let (folder, reference) = (exported(backbone, Precision::Int8), Reference::of(backbone));
        let cases = &reference.rewrites[..SENTENCES];
        assert_writes(&engine(&folder, &reference), cases, Decoding::Draft, |case| &case.greedy);
    }
}

#[test]
fn a_large_checkpoint_stores_the_eight_bit_weights_that_a_small_one_computes() {
    let ballast = Tensor::zeros(9 << 20, DType::F32, &candle_core::Device::Cpu).unwrap();
    let large = altered("mbart", |tensors| tensors.extend([("ballast".to_owned(), ballast)]));
    let folders = [with_graphs(large, Precision::Int8), exported("mbart", Precision::Int8)];
    let reference = Reference::of("mbart");

    let [large, small] = folders.map(|folder| {
        let rewrites = engine(&folder, &reference).rewrite(&reference.sources(), Decoding::Draft);
        let odds: Vec<_> = rewrites.unwrap().iter().map(|it| it.log_probability(0, 9)).collect();
        (folder.path().join("quantised.bin").exists(), odds)
    });
    assert_eq!((large.0, small.0), (true, false));
    assert_eq!(large.1, small.1);
}

#[test]
fn weights_may_be_stored_in_sixteen_bits() {
    let reference = Reference::of("mbart");
    for (dtype, precision) in [(DType::F16, Precision::Int8), (DType::BF16, Precision::F32)] {
        let halved = altered("mbart", |tensors| {
            for tensor in tensors.values_mut() {
                *tensor = tensor.to_dtype(dtype).unwrap();
            }
        });
        let (folder, cases) = (with_graphs(halved, precision), &reference.rewrites[..SENTENCES]);
        assert_writes(&engine(&folder, &reference), cases, Decoding::Draft, |case| &case.greedy);
    }
}

#[test]
fn the_graphs_for_cuda_write_the_same_sentences_on_the_cpu() {
    for backbone in BACKBONES {
        let (folder, reference) = (exported(backbone, Precision::Int8), Reference::of(backbone));
        let inventory = Inventory::read(folder.path()).unwrap();
        let swapped = Inventory { cpu: inventory.cuda.clone(), quantised: false, ..inventory };
        swapped.write(folder.path()).unwrap();

        let cases = &reference.rewrites[..SENTENCES];
        assert_writes(&engine(&folder, &reference), cases, Decoding::Draft, |case| &case.greedy);
    }
}

/// Returns why CUDA is not in use, on a computer where it is not.
fn write_on_any_device() -> Option<String> {
    let (folder, reference) = (exported("mbart", Precision::Int8), Reference::of("mbart"));
    let load = |device| Engine::load(folder.path(), reference.framing.clone(), device);
    let engine = load(Device::Auto).unwrap();
    assert_writes(&engine, &reference.rewrites[..SENTENCES], Decoding::Draft, |case| &case.greedy);

    let refusal = load(Device::Cuda).err().map(|error| error.to_string());
    let reason = engine.fallback().map(str::to_owned);
    assert_eq!(engine.device(), if reason.is_some() { Device::Cpu } else { Device::Cuda });
    let explained = |reason| format!("CUDA cannot be used: {reason}; use --device cpu");
    assert_eq!(refusal, reason.as_ref().map(explained));
    reason
}

#[test]
fn where_cuda_fails_auto_says_why_and_cuda_is_an_error() {
    write_on_any_device();
}

#[test]
#[ignore = "downloads the GPU runtime; run it alone, on a computer without NVIDIA's driver"]
fn the_gpu_runtime_falls_back_on_the_cpu() {
    let mut last = (0, 0);
    engine::load_runtime(&gpu::install(|done, total| last = (done, total)).unwrap()).unwrap();
    assert_eq!(last.0, last.1);
    let reason = write_on_any_device().unwrap();
    assert!(reason.starts_with("NVIDIA's driver is not installed"), "{reason}");
}

#[test]
fn a_sentences_odds_do_not_depend_on_its_neighbours() {
    for precision in [Precision::F32, Precision::Int8] {
        let (folder, reference) = (exported("mbart", precision), Reference::of("mbart"));
        let engine = engine(&folder, &reference);
        let together = engine.rewrite(&reference.sources(), Decoding::Draft).unwrap();

        for (source, together) in reference.sources().into_iter().zip(together) {
            let alone = &engine.rewrite(&[source], Decoding::Draft).unwrap()[0];
            assert!((alone.log_probability(0, 9) - together.log_probability(0, 9)).abs() < 1e-4);
        }
    }
}

#[test]
fn the_longest_source_is_rewritten_and_a_longer_one_refused() {
    let (folder, reference) = (exported("mbart", Precision::F32), Reference::of("mbart"));
    let engine = engine(&folder, &reference);
    let longest = engine.max_pieces();

    assert!(engine.rewrite(&[vec![9; longest]], Decoding::Draft).is_ok());
    let refused = engine.rewrite(&[vec![9; longest + 1]], Decoding::Draft);
    assert!(matches!(refused, Err(Error::TooLong { limit, .. }) if limit == longest));
}

#[test]
fn weights_that_changed_since_the_export_are_refused_by_name() {
    let folder = exported("mbart", Precision::F32);
    let path = folder.path().join("model.safetensors");
    let mut bytes = fs::read(&path).unwrap();
    bytes[100_000] ^= 1;
    fs::write(&path, bytes).unwrap();

    let error = Engine::load(folder.path(), Reference::of("mbart").framing, Device::Cpu).err();
    assert!(error.unwrap().to_string().contains("model.safetensors is damaged"));
}
