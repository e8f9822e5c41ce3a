//! The trade between restoring sandhi and leaving correct sentences alone, along the slider.

use std::fmt;

use semmai_checker::Filter;
use serde::Serialize;

use super::{Checked, Proportion, Row};

const THRESHOLDS: [f32; 13] = [0.0, 0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95, 0.99];

/// Exact match from the slider's lowest position to off. It displays as a Markdown table.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Curve(pub Vec<Point>);

/// Exact match at one position of the slider.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Point {
    /// The position, or `None` for off.
    pub sandhi_confidence: Option<f32>,
    /// On rows with a mistake whose category has `sandhi` in its name.
    pub sandhi: Proportion,
    /// On rows with no mistake.
    pub identity: Proportion,
    /// On all rows.
    pub all: Proportion,
}

impl Curve {
    /// Moves the slider of `filter`, which runs no model.
    pub fn of(checked: &Checked, filter: &Filter) -> Self {
        let point = |sandhi_confidence| {
            let outputs = checked.outputs(&Filter { sandhi_confidence, ..filter.clone() });
            let exact = |chosen: fn(&Row) -> bool| {
                Proportion::exact(checked.rows.iter().zip(&outputs).filter(|(row, _)| chosen(row)))
            };
            Point {
                sandhi_confidence,
                sandhi: exact(|row| row.source != row.target && row.category.contains("sandhi")),
                identity: exact(|row| row.source == row.target),
                all: exact(|_| true),
            }
        };
        Self(THRESHOLDS.map(Some).into_iter().chain([None]).map(point).collect())
    }
}

impl fmt::Display for Curve {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(
            f,
            "| slider | sandhi | identity |   all |\n| -----: | -----: | -------: | ----: |"
        )?;
        for point in &self.0 {
            let slider = point.sandhi_confidence.map_or("off".into(), |at| format!("{at:.2}"));
            let [sandhi, identity, all] = [point.sandhi, point.identity, point.all].map(|share| {
                if share.total == 0 { "–".into() } else { format!("{:.1}", share.percent) }
            });
            writeln!(f, "| {slider:>6} | {sandhi:>6} | {identity:>8} | {all:>5} |")?;
        }
        Ok(())
    }
}
