//! How far a figure can be trusted: intervals, a paired test, and calibration.

use std::fmt;

use serde::Serialize;

use super::Row;

/// The standard normal's two-sided 95% point.
const Z: f64 = 1.959_964;

const BINS: usize = 10;

/// `part` of `whole` in percent, and 0 of nothing.
pub(super) fn percent(part: usize, whole: usize) -> f64 {
    100.0 * part as f64 / whole.max(1) as f64
}

/// A share of trials that succeeded.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Proportion {
    /// The successes.
    pub right: usize,
    /// The trials.
    pub total: usize,
    /// Their ratio.
    pub percent: f64,
    /// Wilson's 95% interval, in percent.
    pub interval: [f64; 2],
}

impl Proportion {
    /// `right` successes in `total` trials.
    pub fn new(right: usize, total: usize) -> Self {
        let (successes, trials) = (right as f64, total as f64);
        let variance = successes * (trials - successes) / trials.max(1.0);
        let spread = Z * (variance + Z * Z / 4.0).sqrt();
        let bound = |spread: f64| 100.0 * (successes + Z * Z / 2.0 + spread) / (trials + Z * Z);
        let interval = [-spread, spread].map(|spread| bound(spread).clamp(0.0, 100.0));
        Self { right, total, percent: percent(right, total), interval }
    }

    /// The outputs that equal their row's target.
    pub(super) fn exact<'a>(outputs: impl Iterator<Item = (&'a Row, &'a String)>) -> Self {
        let (right, total) = outputs.fold((0, 0), |(right, total), (row, output)| {
            (right + usize::from(*output == row.target), total + 1)
        });
        Self::new(right, total)
    }
}

/// The exact McNemar test of two systems on the same rows.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct McNemar {
    /// Rows that only the first system gets right.
    pub won: usize,
    /// Rows that only the second gets right.
    pub lost: usize,
    /// The chance of so uneven a split, either way, between equally good systems.
    pub p: f64,
}

impl McNemar {
    /// Compares two systems' outputs for `rows`.
    pub fn of(rows: &[Row], first: &[String], second: &[String]) -> Self {
        let only = |one: &[String], other: &[String]| {
            let outputs = rows.iter().zip(one.iter().zip(other));
            outputs.filter(|(row, (one, other))| **one == row.target && one != other).count()
        };
        Self::new(only(first, second), only(second, first))
    }

    /// From how many rows each system alone gets right.
    pub fn new(won: usize, lost: usize) -> Self {
        // The binomial's terms are built in logarithms, because 2ⁿ overflows at 1,024 rows.
        let tosses = (won + lost) as f64;
        let mut log_term = -tosses * std::f64::consts::LN_2;
        let mut tail = 0.0;
        for heads in (0..=won.min(lost)).map(|heads| heads as f64) {
            tail += log_term.exp();
            log_term += ((tosses - heads) / (heads + 1.0)).ln();
        }
        Self { won, lost, p: (2.0 * tail).min(1.0) }
    }
}

impl fmt::Display for McNemar {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} won, {} lost, ", self.won, self.lost)?;
        match self.p {
            0.001.. => write!(f, "p = {:.3}", self.p),
            1e-300.. => write!(f, "p = {:.1e}", self.p),
            _ => write!(f, "p < 1e-300"),
        }
    }
}

/// Whether confidences mean what they say.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Reliability {
    /// The expected calibration error: the mean gap between confidence and accuracy, by bin.
    pub error: f64,
    /// The tenths of the range of confidence that hold any suggestion.
    pub bins: Vec<Bin>,
}

/// Suggestions of about the same confidence.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Bin {
    /// How many there are.
    pub suggestions: usize,
    /// Their mean confidence.
    pub confidence: f64,
    /// The share of them that is right.
    pub accuracy: f64,
}

impl Reliability {
    /// From each suggestion's confidence, and whether it was right.
    pub fn of(suggestions: &[(f32, bool)]) -> Self {
        let mut sums = [(0, 0.0, 0.0); BINS];
        for &(confidence, right) in suggestions {
            let sum = &mut sums[((confidence * BINS as f32) as usize).min(BINS - 1)];
            *sum = (sum.0 + 1, sum.1 + f64::from(confidence), sum.2 + f64::from(right));
        }
        let gaps: f64 = sums.iter().map(|(_, claimed, right)| (claimed - right).abs()).sum();
        let bins = sums.into_iter().filter(|sum| sum.0 > 0).map(|(count, claimed, right)| Bin {
            suggestions: count,
            confidence: claimed / count as f64,
            accuracy: right / count as f64,
        });
        Self { error: gaps / suggestions.len().max(1) as f64, bins: bins.collect() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn interval(right: usize, total: usize) -> String {
        format!("{:.1?}", Proportion::new(right, total).interval)
    }

    #[test]
    fn wilson_intervals_are_those_that_the_paper_prints() {
        assert_eq!(interval(190, 1000), "[16.7, 21.5]");
        assert_eq!(interval(247, 1000), "[22.1, 27.5]");
    }

    #[test]
    fn an_interval_stays_in_range_at_the_extremes() {
        assert_eq!(interval(0, 10), "[0.0, 27.8]");
        assert_eq!(interval(10, 10), "[72.2, 100.0]");
        assert_eq!(interval(0, 0), "[0.0, 100.0]");
    }

    #[test]
    fn mcnemar_gives_the_papers_value_and_the_binomials() {
        assert_eq!(format!("{:.2}", McNemar::new(135, 145).p), "0.59");
        // 2 × (1 + 10) / 1024
        assert_eq!(McNemar::new(9, 1).to_string(), "9 won, 1 lost, p = 0.021");
        assert_eq!(McNemar::new(0, 0).to_string(), "0 won, 0 lost, p = 1.000");
        assert_eq!(McNemar::new(20, 0).to_string(), "20 won, 0 lost, p = 1.9e-6");
        assert_eq!(McNemar::new(2000, 2000).to_string(), "2000 won, 2000 lost, p = 1.000");
    }

    #[test]
    fn mcnemar_counts_only_rows_that_one_system_alone_gets_right() {
        let rows = vec![Row::new("மளை", "மழை", "phonetic"); 5];
        let first = ["மழை", "மழை", "மழை", "மலை", "மலை"].map(String::from);
        let second = ["மழை", "மளை", "மலை", "மழை", "மளை"].map(String::from);
        assert_eq!(McNemar::of(&rows, &first, &second), McNemar::new(2, 1));
    }

    #[test]
    fn calibration_error_weighs_each_bins_gap_by_its_size() {
        // Three claim 1.0 and two of them are right; one claims 0.5 and is right.
        let reliability = Reliability::of(&[(1.0, true), (1.0, true), (1.0, false), (0.5, true)]);
        assert!((reliability.error - (0.75 / 3.0 + 0.25 * 0.5)).abs() < 1e-9);
        assert_eq!(reliability.bins[0], Bin { suggestions: 1, confidence: 0.5, accuracy: 1.0 });
    }
}
