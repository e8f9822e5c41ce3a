//! Essays, marks, reports and worksheets.
//!
//! A [`Classroom`] takes essays into the library. A [`Marker`] reads them as [`Papers`], in which
//! the checker's suggestions have met the teacher's decisions. Every table, chart, copy and
//! worksheet is made from those.

mod archive;
mod classroom;
mod error;
mod intake;
mod marking;
mod messages;
mod print;
mod report;

pub use archive::ARCHIVE_EXTENSION;
pub use classroom::Classroom;
pub use error::Error;
pub use intake::{Watch, watch};
pub use marking::{Action, Mark, Marker, Papers, Piece, Ruling, Script, Topic, is_on_by_default};
pub use print::{CopyFormat, Handout, file_name};
pub use report::{Cluster, Count, Example, Report, Row, Table, Tally};
pub use semmai_library::classes::Id;

/// A hash that is the same on every computer.
fn digest(bytes: impl AsRef<[u8]>) -> String {
    format!("{:016x}", xxhash_rust::xxh3::xxh3_64(bytes.as_ref()))
}
