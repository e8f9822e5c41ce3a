//! The sandhi slider, whose stops are percentages of confidence.

use std::collections::HashMap;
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
pub(crate) fn confidence(stop: u8) -> Option<f32> {
    (stop < SLIDER_OFF).then(|| f32::from(stop) / 100.0)
}

/// The stop nearest to a threshold.
pub(crate) fn stop(confidence: f32) -> u8 {
    ((confidence * 100.0).round() as u8).min(SLIDER_OFF - 1)
}

/// What `findings` suggests anywhere on the slider, in the order of the text.
pub(crate) fn sweep(findings: &Findings, mut filter: Filter) -> Vec<Banded> {
    let mut bands: Vec<Banded> = Vec::new();
    let mut latest_at: HashMap<usize, usize> = HashMap::new();
    for stop in 0..=SLIDER_OFF {
        filter.sandhi_confidence = confidence(stop);
        for suggestion in findings.suggestions(&filter) {
            match latest_at.get(&suggestion.span.start).map(|&latest| &mut bands[latest]) {
                Some(band) if band.stops.end() + 1 == stop && band.suggestion == suggestion => {
                    band.stops = *band.stops.start()..=stop;
                }
                _ => {
                    latest_at.insert(suggestion.span.start, bands.len());
                    bands.push(Banded { suggestion, stops: stop..=stop });
                }
            }
        }
    }
    bands.sort_by_key(|band| band.suggestion.span.start);
    bands
}
