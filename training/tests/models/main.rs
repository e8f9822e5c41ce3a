//! Checkpoints from Hugging Face, through the export, against what `transformers` does with them.

mod decoding;
mod fixture;
