//! The GPU's kernels against the CPU's, through whole networks. These need a GPU.

use candle_core::{DType, Device, Tensor};
use semmai_checker::engine::{self, Framing};
use semmai_train_cuda::Fused;
use semmai_training::{
    network::{Config, Network},
    ops::{Activation, install_gpu_kernels},
    trainer::{self, Example, Framed, Gradients},
};

/// Odd, so that no kernel can count on alignment.
const PIECES: u32 = 301;

fn configs() -> [Config; 4] {
    let plain = [Config::mbart_small(PIECES as usize), Config::mt5_tiny(PIECES as usize)];
    let [mbart, mt5] = plain.clone().map(|mut config| {
        match &mut config {
            Config::Mbart(it) => {
                (it.dropout, it.attention_dropout, it.activation_dropout) = (0.1, 0.2, 0.1);
                (it.encoder_attention_heads, it.decoder_attention_heads) = (2, 8);
                it.activation_function = Activation::Gelu;
            }
            Config::Mt5(it) => it.dropout_rate = 0.1,
        }
        config
    });
    let [plain_mbart, plain_mt5] = plain;
    [plain_mbart, plain_mt5, mbart, mt5]
}

fn batch() -> Vec<Framed> {
    let framing = Framing { source_prefix: vec![4], decoder_prefix: vec![2, 4], eos: 2, pad: 1 };
    let pieces =
        |count: u32, stride: u32| (0..count).map(|at| (at + count) * stride % PIECES).collect();
    let example =
        |(source, target)| Example { source: pieces(source, 7), target: pieces(target, 11) };
    let lengths = [(7, 9), (150, 141), (1, 0), (33, 30), (12, 64)];
    lengths.map(|lengths| Framed::new(&example(lengths), &framing)).to_vec()
}

fn length(tensor: &Tensor) -> f32 {
    tensor.sqr().unwrap().sum_all().unwrap().to_scalar::<f32>().unwrap().sqrt()
}

fn assert_gradients_agree(precision: DType, tolerance: f32) {
    install_gpu_kernels(Fused::default());
    let gpu = trainer::device(engine::Device::Cuda).unwrap();
    let mut worst = 0_f32;
    for config in configs() {
        let gradients = |device, precision| {
            let network = Network::fresh(&config, 1, device).unwrap().computing_in(precision);
            let Gradients { loss, groups } = Gradients::of(&network, &batch(), 200, 9).unwrap();
            groups.into_iter().chain([loss]).map(|it| it.to_device(&Device::Cpu).unwrap())
        };
        for (ours, cpus) in gradients(&gpu, precision).zip(gradients(&Device::Cpu, DType::F32)) {
            let gap = length(&(&ours - &cpus).unwrap()) / length(&cpus).max(1e-12);
            assert!(gap < tolerance, "{:?} is off by {gap} in {config:?}", cpus.shape());
            worst = worst.max(gap);
        }
    }
    println!("{precision:?}: the worst relative error is {worst:.1e}");
}

#[test]
fn loss_and_gradients_in_f32_equal_the_cpus() {
    assert_gradients_agree(DType::F32, 1e-3);
}

#[test]
fn loss_and_gradients_in_bf16_are_near_the_cpus() {
    assert_gradients_agree(DType::BF16, 0.1);
}
