//! mT5: its configuration, and its tensors under the names that `transformers` gives them.

use candle_core::Result;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::{
    config::{MOST_LAYERS, TOO_LARGE, own_keys},
    layers::{AttentionBlock, FeedForward, Layer, Linear, Order, Stack, Transformer},
    parameter::{Parameter, Role, Start, Supply, deviation},
};
use crate::ops::{Activation, Norm};

const GATED_GELU: &str = "gated-gelu";
const TIED_TO_THE_EMBEDDING: &[&str] =
    &["encoder.embed_tokens.weight", "decoder.embed_tokens.weight"];

/// The keys of an mT5's `config.json`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "`transformers` documents them")]
pub struct Mt5Config {
    pub vocab_size: usize,
    pub d_model: usize,
    pub d_kv: usize,
    pub d_ff: usize,
    pub num_heads: usize,
    pub num_layers: usize,
    pub num_decoder_layers: Option<usize>,
    pub relative_attention_num_buckets: usize,
    #[serde(default = "usual_distance")]
    pub relative_attention_max_distance: usize,
    #[serde(default)]
    pub feed_forward_proj: String,
    pub layer_norm_epsilon: f32,
    #[serde(default)]
    pub dropout_rate: f32,
    /// The other keys, which are written back as they came.
    #[serde(flatten)]
    pub rest: Map<String, Value>,
}

fn usual_distance() -> usize {
    128
}

impl Mt5Config {
    /// Relative positions set no limit, so this is the length that T5 was made for.
    pub(super) const POSITIONS: usize = 512;

    pub(super) fn tiny(vocab_size: usize) -> Self {
        Self {
            vocab_size,
            d_model: 128,
            d_kv: 32,
            d_ff: 256,
            num_heads: 4,
            num_layers: 3,
            num_decoder_layers: Some(2),
            relative_attention_num_buckets: 32,
            relative_attention_max_distance: usual_distance(),
            feed_forward_proj: GATED_GELU.to_owned(),
            layer_norm_epsilon: 1e-6,
            dropout_rate: 0.0,
            rest: own_keys("MT5ForConditionalGeneration", 1),
        }
    }

    pub(super) fn flaw(&self) -> Option<&'static str> {
        let buckets = self.relative_attention_num_buckets;
        if self.feed_forward_proj != GATED_GELU || self.says("scale_decoder_outputs") {
            Some("this is the first T5's architecture; only that of mT5 and T5 1.1 is supported")
        } else if buckets < 4 || self.relative_attention_max_distance <= buckets / 2 {
            Some("relative_attention_num_buckets does not suit relative_attention_max_distance")
        } else {
            let layers = self.num_layers.max(self.num_decoder_layers.unwrap_or(0));
            let span = self.relative_attention_max_distance.max(self.num_heads);
            (layers > MOST_LAYERS || span > Self::POSITIONS).then_some(TOO_LARGE)
        }
    }

    pub(crate) fn decoder_layers(&self) -> usize {
        self.num_decoder_layers.unwrap_or(self.num_layers)
    }

    fn says(&self, key: &str) -> bool {
        self.rest.get(key) == Some(&Value::Bool(true))
    }

    pub(super) fn build(&self, supply: &mut Supply) -> Result<Transformer> {
        let (shape, unit) = ([self.vocab_size, self.d_model], deviation(self.d_model));
        let embedding = Parameter::new("shared.weight", &shape, Role::Table, Start::Noise(0.5));
        let like_it = Start::Like(embedding.name.clone(), unit);
        let head = Parameter::new("lm_head.weight", &shape, Role::Table, like_it);
        // A tied head is untied on loading, since mT5 trains its own.
        let tied: &[&str] = if self.says("tie_word_embeddings") { &["shared.weight"] } else { &[] };

        let embedding = supply(embedding.by_piece(0, TIED_TO_THE_EMBEDDING))?;
        let head = Linear { weight: supply(head.by_piece(0, tied))?, bias: None };
        let mut builder = Builder { config: self, supply };
        let (encoder, decoder) = (builder.stack(false)?, builder.stack(true)?);
        Ok(Transformer { embedding, embedding_scale: 1.0, encoder, decoder, head })
    }

    /// The row of the bias table for a key `offset` tokens after its query. Near offsets have a
    /// row each, and farther ones share rows on a logarithmic scale.
    pub(crate) fn bucket(&self, offset: isize, causal: bool) -> usize {
        let all = self.relative_attention_num_buckets;
        let (first, count, distance) = match offset {
            _ if causal => (0, all, offset.min(0).unsigned_abs()),
            1.. => (all / 2, all / 2, offset.unsigned_abs()),
            _ => (0, all / 2, offset.unsigned_abs()),
        };
        let exact = count / 2;
        if distance < exact {
            return first + distance;
        }
        let log = |distance: usize| (distance as f32 / exact as f32).ln();
        let far =
            log(distance) / log(self.relative_attention_max_distance) * (count - exact) as f32;
        first + (exact + far as usize).min(count - 1)
    }

    /// A bias under which heads start out looking at a neighbour each: one back, one on, two back…
    /// The last looks everywhere.
    fn neighbourly_bias(&self, causal: bool) -> Vec<f32> {
        let heads = self.num_heads;
        let mut bias = vec![0.0; self.relative_attention_num_buckets * heads];
        let offsets = (1..).flat_map(|away| [-away, away]).filter(|&offset| !causal || offset < 0);
        for (head, offset) in (0..heads.saturating_sub(1)).zip(offsets) {
            bias[self.bucket(offset, causal) * heads + head] = 6.0;
        }
        bias
    }
}

struct Builder<'a, 'b> {
    config: &'a Mt5Config,
    supply: &'a mut Supply<'b>,
}

impl Builder<'_, '_> {
    fn stack(&mut self, decodes: bool) -> Result<Stack> {
        let config = self.config;
        let (name, layers) = if decodes {
            ("decoder", config.decoder_layers())
        } else {
            ("encoder", config.num_layers)
        };
        let table = (self.supply)(Parameter::new(
            format!("{name}.block.0.layer.0.SelfAttention.relative_attention_bias.weight"),
            &[config.relative_attention_num_buckets, config.num_heads],
            Role::Offset,
            Start::Values(config.neighbourly_bias(decodes)),
        ))?;
        let reach = config.relative_attention_max_distance.cast_signed();
        let buckets =
            (-reach..=reach).map(|offset| config.bucket(offset, decodes) as u32).collect();

        let layer = |index| {
            let part = |part: u8| format!("{name}.block.{index}.layer.{part}");
            Ok(Layer {
                own: self.attention(&part(0), false)?,
                cross: decodes.then(|| self.attention(&part(1), true)).transpose()?,
                feed_forward: self.feed_forward(&part(1 + u8::from(decodes)))?,
            })
        };
        Ok(Stack {
            order: Order::Relative { table, buckets },
            layers: (0..layers).map(layer).collect::<Result<_>>()?,
            final_norm: self.norm(&format!("{name}.final_layer_norm"))?,
            dropout: config.dropout_rate,
            final_dropout: config.dropout_rate,
        })
    }

    /// Across to the source, the output starts as the values' inverse, so that what is looked at
    /// is copied.
    fn attention(&mut self, part: &str, copies: bool) -> Result<AttentionBlock> {
        let Mt5Config { d_model: width, d_kv, num_heads: heads, .. } = *self.config;
        let name = format!("{part}.{}", if copies { "EncDecAttention" } else { "SelfAttention" });
        let (inner, unit) = (heads * d_kv, deviation(width));
        // Scores are not scaled down, so queries and keys start small instead.
        let small = Start::Noise(unit * deviation(d_kv).sqrt() * 0.5);
        let output = if copies {
            Start::Undoing(format!("{name}.v.weight"), deviation(inner))
        } else {
            Start::Noise(0.3 * deviation(inner))
        };
        let mut linear = |part, shape, start| self.linear(&format!("{name}.{part}"), shape, start);
        Ok(AttentionBlock {
            query: linear("q", [inner, width], small.clone())?,
            key: linear("k", [inner, width], small)?,
            value: linear("v", [inner, width], Start::Noise(unit))?,
            output: linear("o", [width, inner], output)?,
            norm: self.norm(&format!("{part}.layer_norm"))?,
            heads,
            scale: 1.0,
            dropout: self.config.dropout_rate,
        })
    }

    fn feed_forward(&mut self, part: &str) -> Result<FeedForward> {
        let Mt5Config { d_model: width, d_ff: inner, .. } = *self.config;
        let mut linear = |name, shape: [usize; 2], size: f32| {
            let start = Start::Noise(size * deviation(shape[1]));
            self.linear(&format!("{part}.DenseReluDense.{name}"), shape, start)
        };
        Ok(FeedForward {
            up: linear("wi_0", [inner, width], 1.0)?,
            gated: Some(linear("wi_1", [inner, width], 1.0)?),
            down: linear("wo", [width, inner], 0.1)?,
            norm: self.norm(&format!("{part}.layer_norm"))?,
            activation: Activation::GeluNew,
            dropout: self.config.dropout_rate,
        })
    }

    fn linear(&mut self, name: &str, shape: [usize; 2], start: Start) -> Result<Linear> {
        let weight = Parameter::new(format!("{name}.weight"), &shape, Role::Matrix, start);
        Ok(Linear { weight: (self.supply)(weight)?, bias: None })
    }

    fn norm(&mut self, name: &str) -> Result<Norm> {
        let weight = Parameter::constant(format!("{name}.weight"), self.config.d_model, 1.0);
        let epsilon = self.config.layer_norm_epsilon;
        Ok(Norm { weight: (self.supply)(weight)?, bias: None, epsilon })
    }
}
