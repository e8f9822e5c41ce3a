//! How like a Tamil word something is spelt. This is what copes with inflections that no corpus has.

use super::lexicon::{Key, Lexicon, ORDER, SHORT_RUN, codes};

/// A context is believed about as much as a shorter one once it has been seen this often.
const SMOOTHING: f32 = 6.0;

/// The counts of the runs that end at one character, by length.
type Runs = [u32; ORDER + 1];

/// A word, and the log-probability of each of its characters after those before it.
pub(crate) struct Plausibility<'a> {
    lexicon: &'a Lexicon,
    codes: Vec<u8>,
    steps: Vec<(f32, Runs)>,
}

impl<'a> Plausibility<'a> {
    pub fn of(word: &str, lexicon: &'a Lexicon) -> Self {
        let codes: Vec<u8> = codes(word).collect();
        let mut start = [0; ORDER + 1];
        start[..2].copy_from_slice(&[lexicon.get(Key::Run(&[])), lexicon.get(Key::Run(&[0])) / 2]);
        let mut steps = Vec::with_capacity(codes.len());
        steps.push((0.0, start));
        for end in 1..codes.len() {
            steps.push(step(&codes[..=end], &steps[end - 1].1, lexicon));
        }
        Self { lexicon, codes, steps }
    }

    /// The log-probability of the whole word.
    pub fn total(&self) -> f32 {
        self.steps.iter().map(|(odds, _)| odds).sum()
    }

    /// That of its least likely character.
    pub fn weakest(&self) -> f32 {
        self.steps.iter().map(|&(odds, _)| odds).fold(0.0, f32::min)
    }

    /// That of the least likely of the few characters that follow `start`.
    pub fn weakest_after(&self, start: &str) -> f32 {
        let after = self.steps.iter().skip(1 + start.chars().count()).take(SHORT_RUN);
        after.map(|&(odds, _)| odds).fold(0.0, f32::min)
    }

    /// How much likelier `other` is than this word, if by more than `least`. Only the characters
    /// near the difference are read, and only while there is hope.
    pub fn gain(&self, other: &str, least: f32) -> Option<f32> {
        let other: Vec<u8> = codes(other).collect();
        let same = |(a, b): &(&u8, &u8)| a == b;
        let start = self.codes.iter().zip(&other).take_while(same).count();
        let tails = self.codes[start..].iter().rev().zip(other[start..].iter().rev());
        let untouched = tails.take_while(same).count().saturating_sub(ORDER - 1);

        let own = &self.steps[start..self.steps.len() - untouched];
        let mut gain = -own.iter().map(|(odds, _)| odds).sum::<f32>();
        let mut runs = self.steps[start - 1].1;
        for end in start..other.len() - untouched {
            let odds;
            (odds, runs) = step(&other[..=end], &runs, self.lexicon);
            gain = Some(gain + odds).filter(|&gain| gain > least)?;
        }
        Some(gain)
    }
}

/// The log-probability of the last of `codes`, given the runs that end before it.
fn step(codes: &[u8], contexts: &Runs, lexicon: &Lexicon) -> (f32, Runs) {
    let mut runs = [0; ORDER + 1];
    runs[0] = contexts[0];
    let mut probability = 1.0 / 64.0;
    for length in (1..=ORDER.min(codes.len())).take_while(|length| contexts[length - 1] > 0) {
        if runs[length - 1] > 0 {
            runs[length] = lexicon.get(Key::Run(&codes[codes.len() - length..]));
        }
        probability = (runs[length] as f32 + SMOOTHING * probability)
            / (contexts[length - 1] as f32 + SMOOTHING);
    }
    (probability.ln().clamp(-20.0, 0.0), runs)
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;

    #[test]
    fn a_gain_is_the_difference_of_the_whole_words() {
        let mut counts = HashMap::from([(Key::Run(&[]).hash(), 60)]);
        for word in ["மாணவர்களுக்காகவும்", "மாணவர்களை", "பெண்களுக்காகவும்"]
        {
            let codes: Vec<u8> = codes(word).collect();
            for run in (1..=ORDER).flat_map(|length| codes.windows(length)) {
                *counts.entry(Key::Run(run).hash()).or_default() += 1;
            }
        }
        let lexicon = Lexicon::new(counts.into_iter().collect());
        let (right, wrong) = ("மாணவர்களுக்காகவும்", "மானவர்களுக்காகவும்");
        let [of_right, of_wrong] = [right, wrong].map(|word| Plausibility::of(word, &lexicon));

        let gain = of_wrong.gain(right, 1.0).unwrap();
        assert!((gain - (of_right.total() - of_wrong.total())).abs() < 1e-3);
        assert_eq!(of_right.gain(wrong, 0.0), None);
    }
}
