//! What an architecture says about each of its tensors.

use candle_core::{Device, Result, Tensor};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use xxhash_rust::xxh3::xxh3_64_with_seed;

/// Hands an architecture each tensor that it asks for.
pub type Supply<'a> = dyn FnMut(Parameter) -> Result<Tensor> + 'a;

/// A tensor of a network.
#[derive(Clone, Debug)]
pub struct Parameter {
    pub name: String,
    /// Other names that a checkpoint may have it under.
    pub aliases: &'static [&'static str],
    pub shape: Vec<usize>,
    pub role: Role,
    /// The dimension that runs over the vocabulary, if one does.
    pub piece_axis: Option<usize>,
    pub start: Start,
}

/// What a tensor is for, which decides how it is trained.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// A layer's linear map.
    Matrix,
    /// A row for each piece or position.
    Table,
    /// A bias, or a norm's weight.
    Offset,
    /// Not trained.
    Fixed,
}

/// A tensor's value before training.
#[derive(Clone, Debug)]
pub enum Start {
    /// The same everywhere.
    Constant(f32),
    /// Random, with this standard deviation.
    Noise(f32),
    /// The noise of the tensor with this name.
    Like(String, f32),
    /// The transpose of the noise of the tensor with this name.
    Undoing(String, f32),
    /// Sinusoids down the rows, so that near positions look alike.
    Waves,
    /// These values.
    Values(Vec<f32>),
}

impl Parameter {
    pub fn new(name: impl Into<String>, shape: &[usize], role: Role, start: Start) -> Self {
        let (name, shape) = (name.into(), shape.to_vec());
        Self { name, aliases: &[], shape, role, piece_axis: None, start }
    }

    pub fn constant(name: String, width: usize, value: f32) -> Self {
        Self::new(name, &[width], Role::Offset, Start::Constant(value))
    }

    pub fn by_piece(self, axis: usize, aliases: &'static [&'static str]) -> Self {
        Self { piece_axis: Some(axis), aliases, ..self }
    }

    pub fn initial(&self, seed: u64) -> Result<Tensor> {
        let (shape, cpu) = (self.shape.as_slice(), &Device::Cpu);
        let noise = |name: &str, deviation: f32, shape: &[usize]| {
            let mut random = ChaCha8Rng::seed_from_u64(xxh3_64_with_seed(name.as_bytes(), seed));
            let reach = deviation * 3_f32.sqrt();
            let values = (0..shape.iter().product()).map(|_| random.random_range(-reach..reach));
            Tensor::from_vec(values.collect(), shape, cpu)
        };
        match &self.start {
            Start::Constant(value) => Tensor::full(*value, shape, cpu)?.contiguous(),
            Start::Noise(deviation) => noise(&self.name, *deviation, shape),
            Start::Like(name, deviation) => noise(name, *deviation, shape),
            Start::Undoing(name, deviation) => {
                noise(name, *deviation, &[shape[1], shape[0]])?.t()?.contiguous()
            }
            Start::Waves => Tensor::from_vec(waves(shape[0], shape[1]), shape, cpu),
            Start::Values(values) => Tensor::from_slice(values, shape, cpu),
        }
    }
}

/// The slowest wave makes a third of a turn over the rows: slower ones would tell nothing apart.
fn waves(rows: usize, width: usize) -> Vec<f32> {
    let value = |row: usize, column: usize| {
        let frequency = (rows as f32 / 2.0).powf(-((column / 2 * 2) as f32) / width as f32);
        let (sine, cosine) = (row as f32 * frequency).sin_cos();
        std::f32::consts::SQRT_2 * if column.is_multiple_of(2) { sine } else { cosine }
    };
    (0..rows * width).map(|index| value(index / width, index % width)).collect()
}

/// The size of weights that keep a sum of `inputs` values as large as each of them.
pub fn deviation(inputs: usize) -> f32 {
    (inputs as f32).sqrt().recip()
}
