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
const HIGHER_STOPS: [f32; 3] = [0.7, 0.65, 0.6];
/// Any more would undo habits that are plain.
const SLACKS: [f32; 6] = [0.0, 0.25, 0.5, 0.75, 1.0, 1.25];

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
    let (slack, slider) = quietest(&sightings, slider);
    let mut habits = fit(&sightings.iter().collect::<Vec<_>>());
    for sighting in sightings.iter().filter(|it| it.site.is_vouched) {
        let side = if sighting.is_doubled { 1.0 } else { -1.0 };
        let lacking = (RULED + slack - side * sighting.odds(&habits)).max(0.0);
        *habits.sandhi.entry(sighting.traits[0]).or_default() += side * lacking;
    }
    for (key, weight) in habits.sandhi.into_iter().filter(|(_, weight)| weight.abs() >= SLIGHT) {
        *style.sandhi.entry(key).or_default() += weight;
    }
    style.slack = style.slack.max(slack);
    slider
}

/// The slack and slider that ask for the fewest consonants, yet restore as many of the writer's own
/// as the `old` slider did without their habits. Each part of the text is judged by the others.
fn quietest(sightings: &[Sighting], old: f32) -> (f32, f32) {
    let fold = |at: usize| at * FOLDS / sightings.len();
    let numbered = || sightings.iter().enumerate();
    let mut styles = [(); FOLDS].map(|()| Style::default());
    for (held_out, style) in styles.iter_mut().enumerate() {
        let others = numbered().filter(|&(at, _)| fold(at) != held_out);
        *style = fit(&others.map(|(_, it)| it).collect::<Vec<_>>());
    }
    let doubled = || numbered().filter(|(_, it)| it.is_doubled);
    let before = doubled().filter(|(_, it)| it.site.confidence >= old).count();
    let does_as_well = |&(slack, slider): &(f32, f32)| {
        for style in &mut styles {
            style.slack = slack;
        }
        let is_restored =
            |&(at, it): &(usize, &Sighting)| probability(it.odds(&styles[fold(at)])) >= slider;
        // A tie is no reason to move the slider.
        doubled().filter(is_restored).count() >= before + usize::from(slider > old)
    };
    let higher = HIGHER_STOPS.into_iter().filter(|&stop| stop > old).map(|stop| (0.0, stop));
    let slacker = SLACKS.map(|slack| (slack, old));
    higher.chain(slacker).find(does_as_well).unwrap_or(slacker[SLACKS.len() - 1])
}

impl Sighting {
    fn at(Proof { sentence, notes, .. }: &Proof, at: usize) -> Option<Self> {
        let site = notes[at].site?;
        let traits = Style::traits(site.rule, sentence.word(at)?, sentence.word(at + 1)?);
        Some(Self { traits, site, is_doubled: sentence.items[at].consonant.is_some() })
    }

    fn odds(&self, style: &Style) -> f32 {
        log_odds(self.site.confidence) + style.leaning(&self.traits)
    }

    fn is_undoubted(&self) -> bool {
        matches!(self.site.rule, Rule::Accusative | Rule::Dative)
            && self.site.confidence >= UNDOUBTED
    }
}

/// The likeliest weights, found by a step of Fisher scoring for each in turn.
fn fit(sightings: &[&Sighting]) -> Style {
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
    Style { sandhi: sharing.into_keys().zip(weights).collect(), ..Style::default() }
}
