//! mT5's graphs.

use super::{
    Architecture, Error,
    graph::{Attribute, Value, signed},
    layers::{Arithmetic, Attention, Layers, Tokens},
};
use crate::{network::Mt5Config, ops::Activation};

const EMBEDDING: &str = "shared.weight";

impl Architecture for Mt5Config {
    /// Its activations overflow in f16.
    const ON_CUDA: Arithmetic = Arithmetic::F32;

    fn encoder(&self, net: &mut Layers) -> Result<(), Error> {
        let tokens = net.encoder_inputs();
        let bias = self.position_bias(net, "encoder", tokens)?;
        let mut states = net.embed(EMBEDDING, [self.vocab_size, self.d_model], tokens.pieces)?;
        for layer in 0..self.num_layers {
            let name = format!("encoder.block.{layer}.layer");
            let attention = self.attention(&format!("{name}.0.SelfAttention"));
            let normed = self.norm(net, &format!("{name}.0.layer_norm"), states)?;
            let attended = net.attend_to_self(&attention, normed, bias, None)?;
            states = net.graph.op("Add", &[states, attended]);
            states = self.feed_forward(net, &format!("{name}.1"), states)?;
        }
        let states = self.norm(net, "encoder.final_layer_norm", states)?;

        for layer in 0..self.decoder_layers() {
            let name = format!("decoder.block.{layer}.layer.1.EncDecAttention");
            let memory = net.memory(&self.attention(&name), states)?;
            net.memory_output("source", layer, memory);
        }
        Ok(())
    }

    fn decoder(&self, net: &mut Layers) -> Result<(), Error> {
        let table = [self.vocab_size, self.d_model];
        let (tokens, context) = net.decoder_inputs(self.decoder_layers());
        let bias = self.position_bias(net, "decoder", tokens)?;
        let mut states = net.embed(EMBEDDING, table, tokens.pieces)?;
        for layer in 0..self.decoder_layers() {
            let name = format!("decoder.block.{layer}.layer");

            let attention = self.attention(&format!("{name}.0.SelfAttention"));
            let normed = self.norm(net, &format!("{name}.0.layer_norm"), states)?;
            let cache = Some((layer, context.cache[layer]));
            let attended = net.attend_to_self(&attention, normed, bias, cache)?;
            states = net.graph.op("Add", &[states, attended]);

            let attention = self.attention(&format!("{name}.1.EncDecAttention"));
            let normed = self.norm(net, &format!("{name}.1.layer_norm"), states)?;
            let attended =
                net.attend(&attention, normed, context.source[layer], context.source_mask)?;
            states = net.graph.op("Add", &[states, attended]);

            states = self.feed_forward(net, &format!("{name}.2"), states)?;
        }
        let states = self.norm(net, "decoder.final_layer_norm", states)?;
        let logits = net.linear("lm_head", table, false, states)?;
        net.odds_output(logits);
        Ok(())
    }
}

impl Mt5Config {
    /// The mask, plus each head's liking for the distance from each token to each key.
    fn position_bias(&self, net: &mut Layers, stack: &str, tokens: Tokens) -> Result<Value, Error> {
        // All distances beyond this one share its bucket.
        let far = self.relative_attention_max_distance.cast_signed();
        let bucket = |distance| signed(self.bucket(distance, stack == "decoder"));
        let buckets: Vec<i64> = (-far..=far).map(bucket).collect();
        let buckets = net.graph.integers(&buckets);
        let name = format!("{stack}.block.0.layer.0.SelfAttention.relative_attention_bias.weight");
        let table =
            net.embed(&name, [self.relative_attention_num_buckets, self.num_heads], buckets)?;

        let graph = &mut net.graph;
        let table = graph.transpose(table, &[1, 0]);
        let [first, middle, last] = [0, far, 2 * far].map(|column| graph.integer(column as i64));
        let queries = graph.reshape(tokens.positions, &[-1, 1]);
        let keys = graph.op("Add", &[tokens.key_positions, middle]);
        let columns = graph.op("Sub", &[keys, queries]);
        let columns = graph.op("Clip", &[columns, first, last]);
        let bias = graph.gather(table, columns, 1);
        Ok(graph.op("Add", &[bias, tokens.mask]))
    }

    fn attention(&self, name: &str) -> Attention {
        Attention {
            names: ["q", "k", "v", "o"].map(|part| format!("{name}.{part}")),
            width: self.d_model,
            heads: self.num_heads,
            head_width: self.d_kv,
            biased: false,
            scale: 1.0,
        }
    }

    fn feed_forward(&self, net: &mut Layers, layer: &str, states: Value) -> Result<Value, Error> {
        let name = |part| format!("{layer}.DenseReluDense.{part}");
        let normed = self.norm(net, &format!("{layer}.layer_norm"), states)?;
        let gate = net.linear(&name("wi_0"), [self.d_ff, self.d_model], false, normed)?;
        let gate = net.activate(Activation::GeluNew, gate);
        let wide = net.linear(&name("wi_1"), [self.d_ff, self.d_model], false, normed)?;
        let wide = net.graph.op("Mul", &[gate, wide]);
        let narrow = net.linear(&name("wo"), [self.d_model, self.d_ff], false, wide)?;
        Ok(net.graph.op("Add", &[states, narrow]))
    }

    fn norm(&self, net: &mut Layers, name: &str, states: Value) -> Result<Value, Error> {
        let weight = net.weight(&format!("{name}.weight"), &[self.d_model])?;
        let epsilon = [("epsilon", Attribute::Float(self.layer_norm_epsilon))];
        Ok(net.graph.op_with("SimplifiedLayerNormalization", &[states, weight], &epsilon))
    }
}
