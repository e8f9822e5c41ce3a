//! The same numbers as `transformers`.

use std::{env, path::Path};

use candle_core::{Device, Tensor, safetensors};
use semmai_training::{
    network::{Config, Network},
    trainer::{Check, Gradients, Lesson, Optimiser, Stepper},
};
use serde_json::json;

use crate::{
    Batch, Named, altered, assert_close, fixture, is_inert, largest, load, named, teaching,
};

const BOTH: [&str; 2] = ["mbart", "mt5"];

fn reference(folder: &Path) -> Named {
    safetensors::load(folder.join("reference.safetensors"), &Device::Cpu).unwrap()
}

fn assert_logits_and_loss(folder: &Path, tolerance: f32) {
    let (network, batch, reference) =
        (load(folder), Batch::read(folder).framed(), reference(folder));
    let each: Vec<_> =
        batch.iter().map(|it| network.logits(&it.source, &it.written).unwrap()).collect();
    assert_close("logits", &Tensor::cat(&each, 0).unwrap(), &reference["logits"], tolerance);

    let loss = Check::of(&network, &batch, usize::MAX, 0).unwrap().loss;
    let loss = Tensor::new(loss, &Device::Cpu).unwrap();
    assert_close("loss", &loss, &reference["loss"], tolerance);
}

#[test]
fn logits_and_loss_equal_those_of_transformers() {
    for name in BOTH {
        assert_logits_and_loss(&fixture(name), 2e-5);
    }
}

#[test]
#[ignore = "needs FLAN_T5_SMALL to name a folder made by `tests/fixtures/networks/make.py --real`"]
fn flan_t5_small_has_the_logits_and_loss_of_transformers() {
    assert_logits_and_loss(Path::new(&env::var_os("FLAN_T5_SMALL").unwrap()), 5e-4);
}

#[test]
fn gradients_equal_those_of_transformers_whether_accumulated_or_not() {
    for folder in BOTH.map(fixture) {
        let (network, batch, reference) =
            (load(&folder), Batch::read(&folder).framed(), reference(&folder));
        for capacity in [usize::MAX, 20] {
            let ours = named(&network, &Gradients::of(&network, &batch, capacity, 0).unwrap());
            assert_eq!(
                ours.len(),
                reference.keys().filter(|key| key.starts_with("gradient/")).count()
            );
            for (name, grad) in ours {
                assert_close(&name, &grad, &reference[&format!("gradient/{name}")], 2e-6);
            }
        }
    }
}

#[test]
fn ten_steps_of_adamw_and_adafactor_equal_those_of_transformers() {
    let lesson = Lesson { learning_rate: 1e-2, warm_up: 0.2, floor: 0.0, ..teaching::lesson() };
    for (folder, optimiser) in
        BOTH.map(fixture).iter().zip([Optimiser::AdamW, Optimiser::Adafactor])
    {
        let (mut network, batch, reference) =
            (load(folder), Batch::read(folder).framed(), reference(folder));
        let mut stepper = Stepper::new(optimiser, 0.1, &network).unwrap();
        for step in 0..10 {
            let mut gradients = Gradients::of(&network, &batch, usize::MAX, 0).unwrap();
            assert_close("loss", &gradients.loss, &reference["losses"].get(step).unwrap(), 2e-5);
            gradients.clip().unwrap();
            stepper.step(&mut network, gradients, lesson.rate(step as f64 / 10.0)).unwrap();
        }

        let ours = network.tensors().unwrap();
        let expected =
            reference.iter().filter_map(|(key, it)| Some((key.strip_prefix("stepped/")?, it)));
        for (name, theirs) in expected.filter(|(name, _)| !is_inert(name)) {
            assert_close(name, &ours[name], theirs, 1e-4);
        }
    }
}

#[test]
fn every_variable_of_a_fresh_network_gets_a_gradient() {
    let batch = Batch::read(&fixture("mbart")).framed();
    for config in [Config::mbart_small(48), Config::mt5_tiny(48)] {
        let network = Network::fresh(&config, 1, &Device::Cpu).unwrap();
        for (name, grad) in
            named(&network, &Gradients::of(&network, &batch, usize::MAX, 0).unwrap())
        {
            assert!(is_inert(&name) || largest(&grad) > 1e-6, "{name} has none");
        }
    }
}

/// `transformers` drops other values than we do, so this is checked against the loss's own slope.
#[test]
fn gradients_are_the_slope_of_the_loss_under_dropout() {
    let rates = json!({
        "dropout": 0.2, "attention_dropout": 0.2, "activation_dropout": 0.2, "dropout_rate": 0.2,
        "activation_function": "gelu",
    });
    for name in BOTH {
        let (network, batch) =
            (load(altered(name, &rates).path()), Batch::read(&fixture(name)).framed());
        let of =
            |network: &Network, seed| Gradients::of(network, &batch, usize::MAX, seed).unwrap();
        let loss = |network: &Network, seed| of(network, seed).loss.to_scalar::<f32>().unwrap();
        assert!((loss(&network, 1) - loss(&network, 2)).abs() > 1e-3, "nothing is dropped");

        // The first step of AdamW moves each weight by the rate, against its gradient's sign.
        let moved = |rate| {
            let mut moved = network.clone();
            let mut stepper = Stepper::new(Optimiser::AdamW, 0.0, &network).unwrap();
            stepper.step(&mut moved, of(&network, 1), rate).unwrap();
            loss(&moved, 1)
        };
        let size =
            |grad: &Tensor| grad.abs().unwrap().sum_all().unwrap().to_scalar::<f32>().unwrap();
        let expected: f32 = of(&network, 1).groups.iter().map(size).sum();
        let slope = (moved(-5e-5) - moved(5e-5)) / 1e-4;
        assert!((slope / expected - 1.0).abs() < 0.005, "{name}: {slope} against {expected}");
    }
}

#[test]
fn a_network_that_is_anchored_to_itself_has_only_the_rest_of_its_gradient() {
    let (network, batch) = (load(&fixture(BOTH[0])), Batch::read(&fixture(BOTH[0])).framed());
    let [free, held] = [None, Some((&network, 0.75))]
        .map(|anchor| Gradients::anchored(&network, anchor, &batch, usize::MAX, 0).unwrap());
    for (free, held) in free.groups.iter().zip(&held.groups) {
        assert_close("a group", held, &(free * 0.25).unwrap(), 2e-6);
    }
}
