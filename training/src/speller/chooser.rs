//! The speller's network. It scores each candidate alone, and a softmax makes them compete.

use std::fs;
use std::io;
use std::path::Path;

use candle_core::{Device, Result, Tensor, Var};
use candle_nn::{AdamW, Optimizer, ParamsAdamW, loss};
use rand::Rng;
use rand::seq::SliceRandom;
use safetensors::SafeTensors;
use semmai_checker::speller::{Features, GRAPH, MEASURES, TRAIT_VALUES, TRAITS, WEIGHTS};

use super::Error;
use crate::export::graph::{DataType, Graph, Stored};
use crate::noise::generator;

const WIDTH: usize = 48;
const HIDDEN: usize = 96;
const BATCH: usize = 512;
const EPOCHS: usize = 3;
const LEARNING_RATE: f64 = 6e-3;
/// Keeps the traits from learning rare endings by heart.
const WEIGHT_DECAY: f64 = 0.05;

/// Each tensor's name and shape, and the largest value that it starts with.
const TENSORS: [(&str, [usize; 2], f32); 7] = [
    ("traits", [TRAIT_VALUES, WIDTH], 0.02),
    ("traits.weight", [WIDTH, HIDDEN], 0.2),
    ("measures.weight", [MEASURES, HIDDEN], 0.2),
    ("measures.bias", [1, HIDDEN], 0.0),
    ("hidden.weight", [HIDDEN, WIDTH], 0.2),
    ("hidden.bias", [1, WIDTH], 0.0),
    ("score.weight", [WIDTH, 1], 0.2),
];

/// A word's candidates, of which the first is the word as written.
pub(super) struct Question {
    pub candidates: Vec<Features>,
    pub answer: usize,
}

pub(super) struct Chooser([Var; TENSORS.len()]);

impl Chooser {
    pub fn train(mut questions: Vec<Question>, seed: u64) -> Result<Self> {
        let mut rng = generator(seed, "chooser", 0);
        let initial = TENSORS.iter().map(|&(_, [rows, columns], bound)| {
            let values = (0..rows * columns).map(|_| rng.random_range(-1.0..1.0) * bound);
            Var::from_vec(values.collect::<Vec<f32>>(), (rows, columns), &Device::Cpu)
        });
        let variables = initial.collect::<Result<Vec<_>>>()?;
        let network = Self(std::array::from_fn(|at| variables[at].clone()));

        let settings = ParamsAdamW { weight_decay: WEIGHT_DECAY, ..ParamsAdamW::default() };
        let mut optimiser = AdamW::new(variables, settings)?;
        let (total, mut asked) = (EPOCHS * questions.len(), 0);
        for _ in 0..EPOCHS {
            questions.shuffle(&mut rng);
            for batch in questions.chunks(BATCH) {
                optimiser.set_learning_rate(LEARNING_RATE * (1.0 - asked as f64 / total as f64));
                optimiser.backward_step(&network.loss(batch)?)?;
                asked += batch.len();
            }
        }
        Ok(network)
    }

    fn scores(&self, candidates: &[&Features]) -> Result<Tensor> {
        let [table, from_traits, from_measures, bias, hidden, hidden_bias, score] = &self.0;
        let measures =
            Tensor::from_iter(candidates.iter().flat_map(|one| one.measures), &Device::Cpu)?;
        let traits = Tensor::from_iter(candidates.iter().flat_map(|one| one.traits), &Device::Cpu)?;
        // The traits' rows are summed by the product, which is far quicker than Candle's `sum`.
        let traits = table.index_select(&traits, 0)?.reshape(((), TRAITS * WIDTH))?;
        let traits = traits.matmul(&from_traits.repeat((TRAITS, 1))?)?;
        let first = (measures.reshape(((), MEASURES))?.matmul(from_measures)? + traits)?;
        let second = first.broadcast_add(bias)?.relu()?.matmul(hidden)?;
        second.broadcast_add(hidden_bias)?.relu()?.matmul(score)?.flatten_all()
    }

    fn loss(&self, batch: &[Question]) -> Result<Tensor> {
        let candidates: Vec<&Features> = batch.iter().flat_map(|one| &one.candidates).collect();
        // One more score, which can never win, fills the rows of questions with few candidates.
        let hopeless = Tensor::new(&[-1e4_f32], &Device::Cpu)?;
        let scores = Tensor::cat(&[self.scores(&candidates)?, hopeless], 0)?;
        let widest = batch.iter().map(|one| one.candidates.len()).max().unwrap_or(0);
        let mut rows = vec![candidates.len() as u32; batch.len() * widest];
        let mut indices = 0..;
        for (row, question) in rows.chunks_mut(widest).zip(batch) {
            row[..question.candidates.len()].fill_with(|| indices.next().unwrap_or_default());
        }
        let scores = scores.index_select(&Tensor::new(rows, &Device::Cpu)?, 0)?;
        let answers = Tensor::from_iter(batch.iter().map(|one| one.answer as u32), &Device::Cpu)?;
        loss::cross_entropy(&scores.reshape(((), widest))?, &answers)
    }

    /// Writes the weights, and a graph that points into them.
    pub fn write(&self, folder: &Path) -> std::result::Result<(), Error> {
        let named =
            TENSORS.iter().zip(&self.0).map(|((name, ..), value)| (name, value.as_tensor()));
        let path = folder.join(WEIGHTS);
        let weights = safetensors::serialize(named, None).map_err(io::Error::other);
        let weights = weights.map_err(Error::at(&path))?;
        fs::write(&path, &weights).map_err(Error::at(&path))?;
        let graph = graph(&weights).map_err(Error::at(&path))?;
        let path = folder.join(GRAPH);
        fs::write(&path, graph.finish()).map_err(Error::at(&path))
    }
}

fn graph(weights: &[u8]) -> io::Result<Graph> {
    let (header, metadata) = SafeTensors::read_metadata(weights).map_err(io::Error::other)?;
    let mut graph = Graph::default();
    let measures = graph.input("measures", DataType::Float, &["candidates", "measures"]);
    let traits = graph.input("traits", DataType::Int64, &["candidates", "traits"]);
    let [table, from_traits, from_measures, bias, hidden, hidden_bias, score] =
        TENSORS.map(|(name, shape, _)| {
            let (start, end) = metadata.info(name).expect("it was just saved").data_offsets;
            let (offset, length) = (size_of::<u64>() + header + start, end - start);
            let (data_type, shape) = (DataType::Float, shape.to_vec());
            graph.stored(name, &Stored { file: WEIGHTS, offset, length, data_type, shape })
        });

    let rows = graph.gather(table, traits, 0);
    let axis = graph.integers(&[1]);
    let traits = graph.op("ReduceSum", &[rows, axis]);
    let traits = graph.reshape(traits, &[-1, crate::export::graph::signed(WIDTH)]);
    let traits = graph.op("Gemm", &[traits, from_traits, bias]);
    let first = graph.op("Gemm", &[measures, from_measures, traits]);
    let first = graph.op("Relu", &[first]);
    let second = graph.op("Gemm", &[first, hidden, hidden_bias]);
    let second = graph.op("Relu", &[second]);
    let scores = graph.op("MatMul", &[second, score]);
    graph.output("scores", DataType::Float, scores);
    Ok(graph)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_learns_to_choose_the_candidate_with_the_highest_first_measure() {
        let mut rng = generator(0, "test", 0);
        let mut question = |at: usize| {
            let candidate = |_| Features { measures: rng.random(), traits: [7; TRAITS] };
            let mut candidates: Vec<Features> = (0..2 + at % 3).map(candidate).collect();
            candidates[at % 2].measures[0] += 2.0;
            Question { candidates, answer: at % 2 }
        };
        let chooser = Chooser::train((0..8_000).map(&mut question).collect(), 0).unwrap();
        let unseen: Vec<_> = (0..200).map(question).collect();
        assert!(chooser.loss(&unseen).unwrap().to_scalar::<f32>().unwrap() < 0.05);
    }
}
