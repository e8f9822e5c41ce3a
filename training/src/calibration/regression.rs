//! Logistic regression, by Newton's method.

use semmai_checker::calibration::{SIGNALS, UNCALIBRATED, Weights};

use super::Trial;

/// How strongly weights are drawn toward the network's own odds, which decides them where there
/// is little to go on.
const PRIOR: f64 = 0.5;
const STEPS: usize = 25;

type Vector = [f64; SIGNALS];

/// The weights under which `trials` are likeliest to have come out as they did.
pub fn regress(trials: &[Trial]) -> Weights {
    // From zero, where no probability is extreme, Newton's steps do not overshoot.
    let mut weights: Weights = [0.0; SIGNALS];
    for _ in 0..STEPS {
        let mut slope: Vector =
            std::array::from_fn(|at| PRIOR * f64::from(weights[at] - UNCALIBRATED[at]));
        let mut curvature = [[0.0; SIGNALS]; SIGNALS];
        for (evidence, right) in trials {
            let probability = f64::from(evidence.probability(&weights));
            let signals = evidence.signals.map(f64::from);
            add(&mut slope, probability - f64::from(*right), &signals);
            for (row, signal) in curvature.iter_mut().zip(signals) {
                add(row, probability * (1.0 - probability) * signal, &signals);
            }
        }
        (0..SIGNALS).for_each(|at| curvature[at][at] += PRIOR);
        for (weight, step) in weights.iter_mut().zip(solve(curvature, slope)) {
            *weight -= step as f32;
        }
    }
    weights
}

/// Gauss–Jordan elimination. The matrix is positive definite, so it needs no pivoting.
fn solve(mut matrix: [Vector; SIGNALS], mut values: Vector) -> Vector {
    for pivot in 0..SIGNALS {
        let (row, value) = (matrix[pivot], values[pivot]);
        for other in (0..SIGNALS).filter(|&other| other != pivot) {
            let factor = -matrix[other][pivot] / row[pivot];
            add(&mut matrix[other], factor, &row);
            values[other] += factor * value;
        }
    }
    std::array::from_fn(|at| values[at] / matrix[at][at])
}

fn add(sum: &mut Vector, factor: f64, vector: &Vector) {
    sum.iter_mut().zip(vector).for_each(|(sum, value)| *sum += factor * value);
}
