//! mBART's graphs.

use super::{
    Architecture, Error,
    graph::{Attribute, Value, signed},
    layers::{Arithmetic, Attention, Layers, Tokens},
};
use crate::network::MbartConfig;

const EMBEDDING: &str = "model.shared.weight";
/// The first two rows of a table of positions are never used.
const POSITION_OFFSET: usize = 2;

impl Architecture for MbartConfig {
    const ON_CUDA: Arithmetic = Arithmetic::F16;

    fn encoder(&self, net: &mut Layers) -> Result<(), Error> {
        let tokens = net.encoder_inputs();
        let mut states = self.embed(net, "model.encoder", tokens)?;
        for layer in 0..self.encoder_layers {
            let name = format!("model.encoder.layers.{layer}");
            let attention = self.attention(&name, "self_attn", self.encoder_attention_heads);
            let normed = self.norm(net, &format!("{name}.self_attn_layer_norm"), states)?;
            let attended = net.attend_to_self(&attention, normed, tokens.mask, None)?;
            states = net.graph.op("Add", &[states, attended]);
            states = self.feed_forward(net, &name, self.encoder_ffn_dim, states)?;
        }
        let states = self.norm(net, "model.encoder.layer_norm", states)?;

        for layer in 0..self.decoder_layers {
            let name = format!("model.decoder.layers.{layer}");
            let attention = self.attention(&name, "encoder_attn", self.decoder_attention_heads);
            let memory = net.memory(&attention, states)?;
            net.memory_output("source", layer, memory);
        }
        Ok(())
    }

    fn decoder(&self, net: &mut Layers) -> Result<(), Error> {
        let (tokens, context) = net.decoder_inputs(self.decoder_layers);
        let mut states = self.embed(net, "model.decoder", tokens)?;
        for layer in 0..self.decoder_layers {
            let name = format!("model.decoder.layers.{layer}");

            let attention = self.attention(&name, "self_attn", self.decoder_attention_heads);
            let normed = self.norm(net, &format!("{name}.self_attn_layer_norm"), states)?;
            let cache = Some((layer, context.cache[layer]));
            let attended = net.attend_to_self(&attention, normed, tokens.mask, cache)?;
            states = net.graph.op("Add", &[states, attended]);

            let attention = self.attention(&name, "encoder_attn", self.decoder_attention_heads);
            let normed = self.norm(net, &format!("{name}.encoder_attn_layer_norm"), states)?;
            let attended =
                net.attend(&attention, normed, context.source[layer], context.source_mask)?;
            states = net.graph.op("Add", &[states, attended]);

            states = self.feed_forward(net, &name, self.decoder_ffn_dim, states)?;
        }
        let states = self.norm(net, "model.decoder.layer_norm", states)?;

        let bias = net.weight("final_logits_bias", &[1, self.vocab_size])?;
        let bias = net.graph.reshape(bias, &[-1]);
        let logits =
            net.product(&[EMBEDDING.into()], [self.vocab_size, self.d_model], Some(bias), states)?;
        net.odds_output(logits);
        Ok(())
    }
}

impl MbartConfig {
    fn embed(&self, net: &mut Layers, stack: &str, tokens: Tokens) -> Result<Value, Error> {
        let mut pieces = net.embed(EMBEDDING, [self.vocab_size, self.d_model], tokens.pieces)?;
        if self.scale_embedding {
            pieces = net.scale(pieces, (self.d_model as f32).sqrt());
        }
        let offset = net.graph.integer(signed(POSITION_OFFSET));
        let rows = net.graph.op("Add", &[tokens.positions, offset]);
        let shape = [self.max_position_embeddings + POSITION_OFFSET, self.d_model];
        let positions = net.embed(&format!("{stack}.embed_positions.weight"), shape, rows)?;
        let sum = net.graph.op("Add", &[pieces, positions]);
        self.norm(net, &format!("{stack}.layernorm_embedding"), sum)
    }

    fn attention(&self, layer: &str, kind: &str, heads: usize) -> Attention {
        let head_width = self.d_model / heads;
        Attention {
            names: ["q", "k", "v", "out"].map(|part| format!("{layer}.{kind}.{part}_proj")),
            width: self.d_model,
            heads,
            head_width,
            biased: true,
            scale: (head_width as f32).sqrt().recip(),
        }
    }

    fn feed_forward(
        &self,
        net: &mut Layers,
        layer: &str,
        inner: usize,
        states: Value,
    ) -> Result<Value, Error> {
        let normed = self.norm(net, &format!("{layer}.final_layer_norm"), states)?;
        let wide = net.linear(&format!("{layer}.fc1"), [inner, self.d_model], true, normed)?;
        let wide = net.activate(self.activation_function, wide);
        let narrow = net.linear(&format!("{layer}.fc2"), [self.d_model, inner], true, wide)?;
        Ok(net.graph.op("Add", &[states, narrow]))
    }

    fn norm(&self, net: &mut Layers, name: &str, states: Value) -> Result<Value, Error> {
        let weight = net.weight(&format!("{name}.weight"), &[self.d_model])?;
        let bias = net.weight(&format!("{name}.bias"), &[self.d_model])?;
        let epsilon = [("epsilon", Attribute::Float(1e-5))];
        Ok(net.graph.op_with("LayerNormalization", &[states, weight, bias], &epsilon))
    }
}
