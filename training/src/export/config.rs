//! The fields of a checkpoint's `config.json` that shape its graphs.

use std::{fs, path::Path};

use serde::Deserialize;

use super::Error;

#[derive(Deserialize)]
#[serde(tag = "model_type", rename_all = "lowercase")]
pub enum Config {
    Mbart(MBart),
    #[serde(alias = "t5")]
    Mt5(Mt5),
}

#[derive(Deserialize)]
pub struct MBart {
    pub vocab_size: usize,
    pub d_model: usize,
    pub encoder_layers: usize,
    pub decoder_layers: usize,
    pub encoder_attention_heads: usize,
    pub decoder_attention_heads: usize,
    pub encoder_ffn_dim: usize,
    pub decoder_ffn_dim: usize,
    pub max_position_embeddings: usize,
    pub activation_function: String,
    pub scale_embedding: bool,
}

#[derive(Deserialize)]
pub struct Mt5 {
    pub vocab_size: usize,
    pub d_model: usize,
    pub d_kv: usize,
    pub d_ff: usize,
    pub num_layers: usize,
    pub num_decoder_layers: usize,
    pub num_heads: usize,
    pub relative_attention_num_buckets: usize,
    pub relative_attention_max_distance: usize,
    pub layer_norm_epsilon: f64,
}

impl Config {
    pub fn read(folder: &Path) -> Result<Self, Error> {
        let path = folder.join("config.json");
        let json = fs::read(&path).map_err(Error::at(&path))?;
        serde_json::from_slice(&json).map_err(|cause| Error::at(&path)(cause.into()))
    }
}

impl Mt5 {
    /// The row of the bias table for a key that lies `distance` after its query.
    pub fn bucket(&self, distance: i64, both_ways: bool) -> usize {
        let count = self.relative_attention_num_buckets / if both_ways { 2 } else { 1 };
        let side = if both_ways && distance > 0 { count } else { 0 };
        let distance = if both_ways { distance.abs() } else { (-distance).max(0) } as usize;
        let exact = count / 2;
        if distance < exact {
            return side + distance;
        }
        let ratio = |length: usize| (length as f32 / exact as f32).ln();
        let share = ratio(distance) / ratio(self.relative_attention_max_distance);
        side + (exact + (share * (count - exact) as f32) as usize).min(count - 1)
    }
}
