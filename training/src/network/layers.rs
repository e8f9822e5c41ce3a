//! The encoder and decoder that mBART and mT5 both are. What only one of them has is optional.

use candle_core::{Result, Tensor};

use crate::ops::{Activation, Attention, Norm, Packed, Pattern, Tape};

/// A network's layers over its weights of the moment.
pub struct Transformer {
    pub(super) embedding: Tensor,
    pub(super) embedding_scale: f64,
    pub(super) encoder: Stack,
    pub(super) decoder: Stack,
    pub(super) head: Linear,
}

/// The encoder or the decoder.
pub struct Stack {
    pub order: Order,
    pub layers: Vec<Layer>,
    pub final_norm: Norm,
    /// Applies to the embeddings, and to whatever a layer adds to them.
    pub dropout: f32,
    pub final_dropout: f32,
}

/// How a stack learns the order of its tokens.
pub enum Order {
    /// A vector for each position is added to the embeddings, and the sum is normalised.
    Absolute { table: Tensor, offset: f64, norm: Norm },
    /// Self-attention is biased by a row of `table`, which `buckets` names for each offset.
    Relative { table: Tensor, buckets: Vec<u32> },
}

pub struct Layer {
    pub own: AttentionBlock,
    pub cross: Option<AttentionBlock>,
    pub feed_forward: FeedForward,
}

pub struct AttentionBlock {
    pub norm: Norm,
    pub query: Linear,
    pub key: Linear,
    pub value: Linear,
    pub output: Linear,
    pub heads: usize,
    pub scale: f32,
    pub dropout: f32,
}

pub struct FeedForward {
    pub norm: Norm,
    pub up: Linear,
    pub activation: Activation,
    /// Multiplies the activated values.
    pub gated: Option<Linear>,
    pub down: Linear,
    pub dropout: f32,
}

pub struct Linear {
    pub weight: Tensor,
    pub bias: Option<Tensor>,
}

impl Transformer {
    /// The odds of each piece after each token of `written`, given `sources`.
    pub fn logits(&self, tape: &Tape, sources: &Packed, written: &Packed) -> Result<Tensor> {
        let embed = |tokens: &Packed| {
            tape.scale(&tape.look_up(&self.embedding, &tokens.ids)?, self.embedding_scale)
        };
        let read = self.encoder.forward(tape, embed(sources)?, sources, None)?;
        let hidden =
            self.decoder.forward(tape, embed(written)?, written, Some((&read, sources)))?;
        self.head.forward(tape, &hidden)
    }

    /// About how many values training holds for one source token and one target token.
    pub fn activations(&self) -> usize {
        let (vocabulary, width) = (self.embedding.dims()[0], self.embedding.dims()[1]);
        let attention = |block: &AttentionBlock| 2 * width + 4 * block.query.outputs();
        let layer = |Layer { own, cross, feed_forward }: &Layer| {
            let inner = if feed_forward.gated.is_some() { 4 } else { 1 };
            let feed_forward = 2 * width + inner * feed_forward.up.outputs();
            attention(own) + cross.as_ref().map_or(0, attention) + feed_forward
        };
        let layers = self.encoder.layers.iter().chain(&self.decoder.layers);
        layers.map(layer).sum::<usize>() + 2 * vocabulary
    }
}

impl Stack {
    /// A decoder is also given what the encoder made of the sources.
    fn forward(
        &self,
        tape: &Tape,
        mut x: Tensor,
        tokens: &Packed,
        read: Option<(&Tensor, &Packed)>,
    ) -> Result<Tensor> {
        let towards = |to: &Packed| Pattern {
            from: tokens.clone(),
            to: to.clone(),
            causal: false,
            bias: None,
        };
        let mut own = Pattern { causal: read.is_some(), ..towards(tokens) };
        match &self.order {
            Order::Absolute { table, offset, norm } => {
                let positions = tape.look_up(table, &(&tokens.positions + *offset)?)?;
                x = tape.norm(&tape.add(&x, &positions)?, norm)?;
            }
            Order::Relative { table, buckets } => {
                own.bias = Some(tape.look_up(table, &Tensor::new(&buckets[..], x.device())?)?);
            }
        }

        x = tape.drop_out(&x, self.dropout)?;
        let add = |x: &Tensor, change: Tensor| tape.add(x, &tape.drop_out(&change, self.dropout)?);
        for layer in &self.layers {
            x = add(&x, layer.own.forward(tape, &x, None, own.clone())?)?;
            if let (Some(cross), Some((read, sources))) = (&layer.cross, read) {
                x = add(&x, cross.forward(tape, &x, Some(read), towards(sources))?)?;
            }
            x = add(&x, layer.feed_forward.forward(tape, &x)?)?;
        }
        tape.drop_out(&tape.norm(&x, &self.final_norm)?, self.final_dropout)
    }
}

impl AttentionBlock {
    /// `x` attends to `other`, or else to itself.
    fn forward(
        &self,
        tape: &Tape,
        x: &Tensor,
        other: Option<&Tensor>,
        pattern: Pattern,
    ) -> Result<Tensor> {
        let x = tape.norm(x, &self.norm)?;
        let other = other.unwrap_or(&x);
        let mixed = tape.attend(&Attention {
            queries: self.query.forward(tape, &x)?,
            keys: self.key.forward(tape, other)?,
            values: self.value.forward(tape, other)?,
            pattern,
            heads: self.heads,
            scale: self.scale,
            dropout: tape.next_dropout(self.dropout),
        })?;
        self.output.forward(tape, &mixed)
    }
}

impl FeedForward {
    fn forward(&self, tape: &Tape, x: &Tensor) -> Result<Tensor> {
        let x = tape.norm(x, &self.norm)?;
        let mut inner = tape.activate(&self.up.forward(tape, &x)?, self.activation)?;
        if let Some(gated) = &self.gated {
            inner = tape.multiply(&inner, &gated.forward(tape, &x)?)?;
        }
        self.down.forward(tape, &tape.drop_out(&inner, self.dropout)?)
    }
}

impl Linear {
    fn forward(&self, tape: &Tape, x: &Tensor) -> Result<Tensor> {
        let product = tape.project(x, &self.weight)?;
        match &self.bias {
            Some(bias) => tape.add_row(&product, bias),
            None => Ok(product),
        }
    }

    fn outputs(&self) -> usize {
        self.weight.dims()[0]
    }
}
