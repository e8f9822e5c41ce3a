//! Tells a writer's sandhi habits from their carelessness.
//!
//! A writer means to double with the old model's log-odds, plus a weight for each trait of the
//! site, and then forgets to at some rate. That rate is read from the sites that no grammar
//! doubts. So only what is left out more often than that is learnt as a habit, and a writer who
//! never doubles teaches nothing.

use std::collections::BTreeMap;

use semmai_checker::Rule;
use semmai_checker::calibration::{log_odds, probability};
use semmai_checker::speller::Style;

use super::proof::{Proof, Site};

/// The model is this sure of a site that no grammar doubts.
const UNDOUBTED: f32 = 0.98;
/// How strongly each weight is drawn toward zero, which is the old model's opinion.
const PRIOR: f32 = 0.5;
const ROUNDS: usize = 12;
const LONGEST_STEP: f32 = 0.5;
/// A smaller weight is not worth keeping.
const SLIGHT: f32 = 0.03;
/// The log-odds that a site gets, for or against, once the user has ruled on it.
const RULED: f32 = 2.0;
const FOLDS: usize = 4;
/// Any higher, and the slider would hide too much in text that is not like the writer's.
const HIGHER_STOPS: [f32; 3] = [0.6, 0.65, 0.7];

struct Sighting {
    traits: Vec<u64>,
    site: Site,
    is_doubled: bool,
}

/// Adds the writer's habits to `style`, and returns where the `slider` should now stand.
///
/// The rewriter is not taught them, or they would count twice.
pub(super) fn learn(proofs: &[Proof], style: &mut Style, slider: f32) -> f32 {
    let sightings: Vec<Sighting> = proofs
        .iter()
        .flat_map(|it| (0..it.notes.len()).filter_map(|at| Sighting::at(it, at)))
        .collect();
    let mut weights = fit(&sightings.iter().collect::<Vec<_>>());
    for sighting in sightings.iter().filter(|it| it.site.is_vouched) {
        let side = if sighting.is_doubled { 1.0 } else { -1.0 };
        let lacking = (RULED - side * sighting.odds(&weights)).max(0.0);
        *weights.entry(sighting.traits[0]).or_default() += side * lacking;
    }
    weights.retain(|_, weight| weight.abs() >= SLIGHT);
    for (key, weight) in weights {
        *style.sandhi.entry(key).or_default() += weight;
    }
    quietest_slider(&sightings, slider)
}

/// The highest stop that restores as many of the writer's own consonants as the `old` one did
/// without their habits. Each part of the text is judged by the habits of the others.
fn quietest_slider(sightings: &[Sighting], old: f32) -> f32 {
    let fold = |at: usize| at * FOLDS / sightings.len();
    let mut confidences = Vec::new();
    for held_out in 0..FOLDS {
        let (own, others): (Vec<_>, Vec<_>) =
            sightings.iter().zip(0..).partition(|&(_, at)| fold(at) == held_out);
        let weights = fit(&others.into_iter().map(|(it, _)| it).collect::<Vec<_>>());
        let doubled = own.into_iter().filter(|(it, _)| it.is_doubled);
        confidences
            .extend(doubled.map(|(it, _)| (it.site.confidence, probability(it.odds(&weights)))));
    }
    let before = confidences.iter().filter(|(was, _)| *was >= old).count();
    let does_as_well =
        |stop: &f32| confidences.iter().filter(|(_, is)| is >= stop).count() > before;
    HIGHER_STOPS.into_iter().filter(does_as_well).fold(old, f32::max)
}

impl Sighting {
    fn at(Proof { sentence, notes, .. }: &Proof, at: usize) -> Option<Self> {
        let site = notes[at].site?;
        let traits = Style::traits(site.rule, sentence.word(at)?, sentence.word(at + 1)?);
        Some(Self { traits, site, is_doubled: sentence.items[at].consonant.is_some() })
    }

    fn odds(&self, weights: &BTreeMap<u64, f32>) -> f32 {
        let leaning: f32 = self.traits.iter().filter_map(|it| weights.get(it)).sum();
        log_odds(self.site.confidence) + leaning
    }

    fn is_undoubted(&self) -> bool {
        matches!(self.site.rule, Rule::Accusative | Rule::Dative)
            && self.site.confidence >= UNDOUBTED
    }
}

/// The likeliest weights, found by a step of Fisher scoring for each in turn.
fn fit(sightings: &[&Sighting]) -> BTreeMap<u64, f32> {
    let undoubted = || sightings.iter().filter(|it| it.is_undoubted());
    let written = undoubted().filter(|it| it.is_doubled).count();
    let care = (written as f32 + 0.5) / (undoubted().count() as f32 + 1.0);

    let mut sharing = BTreeMap::<u64, Vec<usize>>::new();
    for (at, sighting) in sightings.iter().enumerate() {
        sighting.traits.iter().for_each(|&key| sharing.entry(key).or_default().push(at));
    }
    // One site is no habit.
    sharing.retain(|_, sites| sites.len() > 1);
    let mut odds: Vec<f32> = sightings.iter().map(|it| log_odds(it.site.confidence)).collect();
    let mut weights = vec![0.0; sharing.len()];
    for _ in 0..ROUNDS {
        for (weight, sites) in weights.iter_mut().zip(sharing.values()) {
            let (mut slope, mut curvature) = (-PRIOR * *weight, PRIOR);
            for &at in sites {
                let meant = probability(odds[at]);
                let reach = (1.0 - meant) / (1.0 - care * meant);
                slope += (f32::from(sightings[at].is_doubled) - care * meant) * reach;
                curvature += care * meant * (1.0 - meant) * reach;
            }
            let step = (slope / curvature).clamp(-LONGEST_STEP, LONGEST_STEP);
            *weight += step;
            for &at in sites {
                odds[at] += step;
            }
        }
    }
    sharing.into_keys().zip(weights).collect()
}
