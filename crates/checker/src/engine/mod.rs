//! Runs an exported sequence-to-sequence model: token ids in, token ids out.

mod framing;

pub use framing::Framing;
