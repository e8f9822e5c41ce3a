//! mBART: its configuration, and its tensors under the names that `transformers` gives them.

use candle_core::Result;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::{
    config::{MOST_LAYERS, TOO_LARGE, own_keys},
    layers::{AttentionBlock, FeedForward, Layer, Linear, Order, Stack, Transformer},
    parameter::{Parameter, Role, Start, Supply, deviation},
};
use crate::ops::{Activation, Norm};

/// The table of positions begins with two rows that are never used.
const POSITION_OFFSET: usize = 2;
const TIED_TO_THE_EMBEDDING: &[&str] =
    &["model.encoder.embed_tokens.weight", "model.decoder.embed_tokens.weight", "lm_head.weight"];

/// The keys of an mBART's `config.json`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "`transformers` documents them")]
pub struct MbartConfig {
    pub vocab_size: usize,
    pub d_model: usize,
    pub encoder_layers: usize,
    pub encoder_attention_heads: usize,
    pub encoder_ffn_dim: usize,
    pub decoder_layers: usize,
    pub decoder_attention_heads: usize,
    pub decoder_ffn_dim: usize,
    pub max_position_embeddings: usize,
    pub activation_function: Activation,
    #[serde(default)]
    pub scale_embedding: bool,
    #[serde(default)]
    pub dropout: f32,
    #[serde(default)]
    pub attention_dropout: f32,
    #[serde(default)]
    pub activation_dropout: f32,
    /// The other keys, which are written back as they came.
    #[serde(flatten)]
    pub rest: Map<String, Value>,
}

impl MbartConfig {
    /// Most of the depth is in the encoder, which judges the sentence and runs only once.
    pub(super) fn small(vocab_size: usize) -> Self {
        Self {
            vocab_size,
            d_model: 128,
            encoder_layers: 3,
            encoder_attention_heads: 4,
            encoder_ffn_dim: 384,
            decoder_layers: 2,
            decoder_attention_heads: 4,
            decoder_ffn_dim: 384,
            max_position_embeddings: 256,
            activation_function: Activation::Relu,
            scale_embedding: true,
            dropout: 0.0,
            attention_dropout: 0.0,
            activation_dropout: 0.0,
            rest: own_keys("MBartForConditionalGeneration", 2),
        }
    }

    pub(super) fn flaw(&self) -> Option<&'static str> {
        let heads = [self.encoder_attention_heads, self.decoder_attention_heads];
        if self.d_model == 0 || !heads.iter().all(|&heads| self.d_model.is_multiple_of(heads)) {
            return Some("d_model is not a multiple of the number of attention heads");
        }
        if self.encoder_layers.max(self.decoder_layers) > MOST_LAYERS {
            return Some(TOO_LARGE);
        }
        (self.rest.get("tie_word_embeddings") == Some(&Value::Bool(false)))
            .then_some("an mBART whose head is not tied to its embedding is not supported")
    }

    pub(super) fn build(&self, supply: &mut Supply) -> Result<Transformer> {
        let (pieces, width) = (self.vocab_size, self.d_model);
        let noise = Start::Noise(deviation(width));
        let embedding = Parameter::new("model.shared.weight", &[pieces, width], Role::Table, noise);
        let embedding = supply(embedding.by_piece(0, TIED_TO_THE_EMBEDDING))?;
        let zeros = Start::Constant(0.0);
        let bias = Parameter::new("final_logits_bias", &[1, pieces], Role::Fixed, zeros);
        let bias = supply(bias.by_piece(1, &[]))?.squeeze(0)?;

        let mut builder = Builder { config: self, supply };
        Ok(Transformer {
            embedding_scale: if self.scale_embedding { (width as f64).sqrt() } else { 1.0 },
            encoder: builder.stack(false)?,
            decoder: builder.stack(true)?,
            head: Linear { weight: embedding.clone(), bias: Some(bias) },
            embedding,
        })
    }
}

struct Builder<'a, 'b> {
    config: &'a MbartConfig,
    supply: &'a mut Supply<'b>,
}

impl Builder<'_, '_> {
    fn stack(&mut self, decodes: bool) -> Result<Stack> {
        let config = self.config;
        let (name, layers, heads, inner) = if decodes {
            let heads = config.decoder_attention_heads;
            ("model.decoder", config.decoder_layers, heads, config.decoder_ffn_dim)
        } else {
            let heads = config.encoder_attention_heads;
            ("model.encoder", config.encoder_layers, heads, config.encoder_ffn_dim)
        };
        let shape = [config.max_position_embeddings + POSITION_OFFSET, config.d_model];
        let positions = format!("{name}.embed_positions.weight");
        let order = Order::Absolute {
            table: (self.supply)(Parameter::new(positions, &shape, Role::Table, Start::Waves))?,
            offset: POSITION_OFFSET as f64,
            norm: self.norm(&format!("{name}.layernorm_embedding"))?,
        };

        let layer = |index| {
            let name = format!("{name}.layers.{index}");
            let own = self.attention(&format!("{name}.self_attn"), heads, false)?;
            let cross =
                decodes.then(|| self.attention(&format!("{name}.encoder_attn"), heads, true));
            Ok(Layer {
                own,
                cross: cross.transpose()?,
                feed_forward: self.feed_forward(&name, inner)?,
            })
        };
        Ok(Stack {
            order,
            layers: (0..layers).map(layer).collect::<Result<_>>()?,
            final_norm: self.norm(&format!("{name}.layer_norm"))?,
            dropout: config.dropout,
            final_dropout: 0.0,
        })
    }

    /// Keys start out as the queries do, so that a token looks at like positions. Across to the
    /// source, the output also starts as the values' inverse, so that what is looked at is copied.
    /// A sharper start copies sooner, but is slow to learn that a stray piece shifts the rest.
    fn attention(&mut self, name: &str, heads: usize, copies: bool) -> Result<AttentionBlock> {
        let width = self.config.d_model;
        let unit = deviation(width);
        let sharp = if copies { 0.6 * unit } else { 0.7 * unit };
        let output = if copies {
            Start::Undoing(format!("{name}.v_proj.weight"), 2.0 * unit)
        } else {
            Start::Noise(0.2 * unit)
        };
        let mut linear = |part, start| self.linear(&format!("{name}.{part}"), [width; 2], start);
        Ok(AttentionBlock {
            query: linear("q_proj", Start::Noise(sharp))?,
            key: linear("k_proj", Start::Like(format!("{name}.q_proj.weight"), sharp))?,
            value: linear("v_proj", Start::Noise(unit))?,
            output: linear("out_proj", output)?,
            norm: self.norm(&format!("{name}_layer_norm"))?,
            heads,
            scale: deviation(width / heads),
            dropout: self.config.attention_dropout,
        })
    }

    fn feed_forward(&mut self, name: &str, inner: usize) -> Result<FeedForward> {
        let width = self.config.d_model;
        let (up, down) = (Start::Noise(deviation(width)), Start::Noise(0.2 * deviation(inner)));
        Ok(FeedForward {
            norm: self.norm(&format!("{name}.final_layer_norm"))?,
            up: self.linear(&format!("{name}.fc1"), [inner, width], up)?,
            activation: self.config.activation_function,
            gated: None,
            down: self.linear(&format!("{name}.fc2"), [width, inner], down)?,
            dropout: self.config.activation_dropout,
        })
    }

    fn linear(&mut self, name: &str, shape: [usize; 2], start: Start) -> Result<Linear> {
        let weight = Parameter::new(format!("{name}.weight"), &shape, Role::Matrix, start);
        let bias = Parameter::constant(format!("{name}.bias"), shape[0], 0.0);
        Ok(Linear { weight: (self.supply)(weight)?, bias: Some((self.supply)(bias)?) })
    }

    fn norm(&mut self, name: &str) -> Result<Norm> {
        let mut part = |part, value| {
            (self.supply)(Parameter::constant(format!("{name}.{part}"), self.config.d_model, value))
        };
        Ok(Norm { weight: part("weight", 1.0)?, bias: Some(part("bias", 0.0)?), epsilon: 1e-5 })
    }
}
