//! The sandhi slider, whose stops are percentages of confidence.

use std::ops::RangeInclusive;

use semmai_checker::{Filter, Findings, Suggestion};

/// The slider's last stop, which turns sandhi suggestions off.
pub const SLIDER_OFF: u8 = 100;

/// A suggestion, and the band of the slider in which it is shown.
///
/// A word that is misspelt and may also want a sandhi consonant has one for each side of the stop
/// at which the consonant drops out. So a front end moves the slider by comparing numbers alone.
#[derive(Clone, Debug)]
pub struct Banded {
    /// What to show.
    pub suggestion: Suggestion,
    /// When to show it.
    pub stops: RangeInclusive<u8>,
}

/// The threshold at a stop, as a [`Filter`] takes it.
pub fn confidence_at(stop: u8) -> Option<f32> {
    (stop < SLIDER_OFF).then(|| f32::from(stop) / 100.0)
}

/// The stop nearest to a threshold.
pub(crate) fn stop(confidence: f32) -> u8 {
    ((confidence * 100.0).round() as u8).min(SLIDER_OFF - 1)
}

/// What `findings` suggests anywhere on the slider, in the order of the text.
pub(crate) fn sweep(findings: &Findings, mut filter: Filter) -> Vec<Banded> {
    let stops: Vec<u8> = (0..=SLIDER_OFF).collect();
    let mut bands = Vec::new();
    for (offset, finding) in findings.styled(&filter).iter() {
        let mut at = |stop| {
            filter.sandhi_confidence = confidence_at(stop);
            finding.suggestion(&filter, offset)
        };
        // The slider changes a suggestion once at most: where its consonant drops out.
        let (low, high) = (at(0), at(SLIDER_OFF));
        let last_low = if low == high {
            SLIDER_OFF
        } else {
            stops.partition_point(|&it| at(it) == low) as u8 - 1
        };
        for (suggestion, stops) in [(low, 0..=last_low), (high, last_low + 1..=SLIDER_OFF)] {
            let suggestion = suggestion.filter(|_| !stops.is_empty());
            bands.extend(suggestion.map(|suggestion| Banded { suggestion, stops }));
        }
    }
    bands
}
