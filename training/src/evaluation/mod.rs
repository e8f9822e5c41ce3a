//! Scores a corrector's output on sets of sentences and their corrections.

mod checked;
mod curve;
mod edits;
mod scores;
mod sets;
mod stages;
mod statistics;

pub use checked::{Checked, Underlines, correct};
pub use curve::{Curve, Point};
pub use edits::is_fixed;
pub use scores::{EditScores, Scores};
pub use sets::{Error, Row, general_set, read_pairs, read_set, write_set};
pub use stages::stage_table;
pub use statistics::{Bin, McNemar, Proportion, Reliability};
