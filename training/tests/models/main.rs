//! Checkpoints from Hugging Face, through the export, against what `transformers` does with them.

mod checking;
mod decoding;
mod fixture;
mod graphs;
mod vocabularies;
