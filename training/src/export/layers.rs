//! The layers that both architectures are made of, and the inputs and outputs that the engine
//! expects.
//!
//! A hidden state is `[tokens, width]`, and keys and values are `[heads, tokens, head width]`.

use std::fmt;

use super::{
    Error,
    graph::{Attribute, DataType, Graph, Value, signed},
    weights::{Quantised, Weights},
};
use crate::ops::Activation;

/// What a graph computes in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Arithmetic {
    /// As the model was trained.
    F32,
    /// Half the memory, and faster on a GPU.
    F16,
    /// Eight-bit matrix products, and f32 between them.
    Int8,
}

impl fmt::Display for Arithmetic {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::F32 => "f32",
            Self::F16 => "f16",
            Self::Int8 => "int8",
        })
    }
}

/// The tokens that a pass reads.
#[derive(Clone, Copy)]
pub struct Tokens {
    pub pieces: Value,
    pub positions: Value,
    /// Added to the scores of self-attention.
    pub mask: Value,
    /// The position of each key that self-attention may see.
    pub key_positions: Value,
}

/// What attention looks at.
#[derive(Clone, Copy)]
pub struct Memory {
    pub keys: Value,
    pub values: Value,
}

/// What the decoder reads besides its tokens.
pub struct Context {
    pub source_mask: Value,
    /// For each layer.
    pub source: Vec<Memory>,
    /// For each layer, with only the slots that the engine keeps.
    pub cache: Vec<Memory>,
}

/// An attention layer, as a checkpoint lays it out.
pub struct Attention {
    /// The names of the query, key, value and output projections.
    pub names: [String; 4],
    pub width: usize,
    pub heads: usize,
    pub head_width: usize,
    pub biased: bool,
    /// Multiplies the scores.
    pub scale: f32,
}

/// A graph that is being built over a checkpoint.
pub struct Layers<'a> {
    pub graph: Graph,
    weights: &'a mut Weights,
    arithmetic: Arithmetic,
    /// The type of hidden states.
    float: DataType,
}

impl<'a> Layers<'a> {
    pub fn new(weights: &'a mut Weights, arithmetic: Arithmetic) -> Self {
        let float = if arithmetic == Arithmetic::F16 { DataType::Float16 } else { DataType::Float };
        Self { graph: Graph::default(), weights, arithmetic, float }
    }

    pub fn encoder_inputs(&mut self) -> Tokens {
        let pieces = self.graph.input("pieces", DataType::Int64, &["tokens"]);
        let positions = self.graph.input("positions", DataType::Int64, &["tokens"]);
        let mask = self.mask_input("mask", "keys");
        Tokens { pieces, positions, mask, key_positions: positions }
    }

    pub fn decoder_inputs(&mut self, layers: usize) -> (Tokens, Context) {
        let tokens = self.encoder_inputs();
        let source_mask = self.mask_input("source_mask", "source");
        let kept = self.graph.input("kept", DataType::Int64, &["kept"]);
        let key_positions = self.graph.input("key_positions", DataType::Int64, &["keys"]);
        let source = self.memory_inputs("source", layers);
        let mut cache = self.memory_inputs("past", layers);
        for Memory { keys, values } in &mut cache {
            *keys = self.graph.gather(*keys, kept, 1);
            *values = self.graph.gather(*values, kept, 1);
        }
        (Tokens { key_positions, ..tokens }, Context { source_mask, source, cache })
    }

    pub fn memory_output(&mut self, stem: &str, layer: usize, memory: Memory) {
        self.graph.output(&format!("{stem}.{layer}.keys"), self.float, memory.keys);
        self.graph.output(&format!("{stem}.{layer}.values"), self.float, memory.values);
    }

    pub fn odds_output(&mut self, logits: Value) {
        let logits = self.convert(logits, self.float, DataType::Float);
        let odds = self.graph.op("LogSoftmax", &[logits]);
        self.graph.output("log_probabilities", DataType::Float, odds);
    }

    /// ONNX Runtime converts it to the graph's type once, when it loads.
    pub fn weight(&mut self, name: &str, shape: &[usize]) -> Result<Value, Error> {
        let stored = self.weights.find(name, shape)?;
        let weight = self.graph.stored(name, &stored);
        Ok(self.convert(weight, stored.data_type, self.float))
    }

    pub fn embed(&mut self, name: &str, shape: [usize; 2], ids: Value) -> Result<Value, Error> {
        if self.arithmetic == Arithmetic::F16 {
            let table = self.weight(name, &shape)?;
            return Ok(self.graph.gather(table, ids, 0));
        }
        // Only the rows that are looked up are converted, so that the table can stay on disk.
        let stored = self.weights.find(name, &shape)?;
        let table = self.graph.stored(name, &stored);
        let rows = self.graph.gather(table, ids, 0);
        Ok(self.convert(rows, stored.data_type, self.float))
    }

    pub fn scale(&mut self, value: Value, factor: f32) -> Value {
        let factor = self.graph.float(factor);
        let factor = self.convert(factor, DataType::Float, self.float);
        self.graph.op("Mul", &[value, factor])
    }

    /// The module `name`, whose weight is `[outputs, inputs]`.
    pub fn linear(
        &mut self,
        name: &str,
        shape: [usize; 2],
        biased: bool,
        input: Value,
    ) -> Result<Value, Error> {
        self.linears(&[name], shape, biased, input)
    }

    /// Modules of one shape, side by side. One wide product costs less than several.
    fn linears(
        &mut self,
        names: &[&str],
        shape: [usize; 2],
        biased: bool,
        input: Value,
    ) -> Result<Value, Error> {
        let tensors = |part| names.iter().map(|name| format!("{name}.{part}")).collect::<Vec<_>>();
        let bias = biased.then(|| self.stacked(&tensors("bias"), &shape[..1])).transpose()?;
        self.product(&tensors("weight"), shape, bias, input)
    }

    /// The product with the matrices `names`, side by side.
    pub fn product(
        &mut self,
        names: &[String],
        shape: [usize; 2],
        bias: Option<Value>,
        input: Value,
    ) -> Result<Value, Error> {
        if self.arithmetic == Arithmetic::Int8 {
            let parts = names.iter().map(|name| self.quantised(name, shape));
            let (matrices, scales): (Vec<_>, Vec<_>) = parts.collect::<Result<_, _>>()?;
            let (matrix, scales) = (self.graph.concat(&matrices, 1), self.graph.concat(&scales, 0));
            let zero_point = self.graph.absent();
            let inputs: Vec<_> =
                [input, matrix, scales, zero_point].into_iter().chain(bias).collect();
            return Ok(self.graph.op("com.microsoft.DynamicQuantizeMatMul", &inputs));
        }
        let inputs: Vec<_> =
            [input, self.stacked(names, &shape)?].into_iter().chain(bias).collect();
        Ok(self.graph.op_with("Gemm", &inputs, &[("transB", Attribute::Int(1))]))
    }

    fn stacked(&mut self, names: &[String], shape: &[usize]) -> Result<Value, Error> {
        let parts: Result<Vec<_>, _> = names.iter().map(|name| self.weight(name, shape)).collect();
        Ok(self.graph.concat(&parts?, 0))
    }

    pub fn activate(&mut self, activation: Activation, value: Value) -> Value {
        let operator = match activation {
            Activation::Relu => "Relu",
            Activation::Gelu => "com.microsoft.Gelu",
            Activation::GeluNew => "com.microsoft.FastGelu",
        };
        self.graph.op(operator, &[value])
    }

    /// The keys and values of `states`.
    pub fn memory(&mut self, attention: &Attention, states: Value) -> Result<Memory, Error> {
        let [_, key, value, _] = &attention.names;
        let [keys, values] = self.heads(attention, [key, value], states)?;
        Ok(Memory { keys, values })
    }

    /// Self-attention, which in the decoder also sees its `cache` and yields the longer one.
    pub fn attend_to_self(
        &mut self,
        attention: &Attention,
        states: Value,
        bias: Value,
        cache: Option<(usize, Memory)>,
    ) -> Result<Value, Error> {
        let [query, key, value, _] = &attention.names;
        let [queries, keys, values] = self.heads(attention, [query, key, value], states)?;
        let mut memory = Memory { keys, values };
        if let Some((layer, past)) = cache {
            memory = Memory {
                keys: self.graph.concat(&[past.keys, keys], 1),
                values: self.graph.concat(&[past.values, values], 1),
            };
            self.memory_output("present", layer, memory);
        }
        self.mix(attention, queries, memory, bias)
    }

    pub fn attend(
        &mut self,
        attention: &Attention,
        states: Value,
        memory: Memory,
        bias: Value,
    ) -> Result<Value, Error> {
        let [queries] = self.heads(attention, [&attention.names[0]], states)?;
        self.mix(attention, queries, memory, bias)
    }

    fn mix(
        &mut self,
        attention: &Attention,
        queries: Value,
        memory: Memory,
        bias: Value,
    ) -> Result<Value, Error> {
        let [.., output] = &attention.names;
        let inner = attention.heads * attention.head_width;
        let scores = self.graph.op_with(
            "com.microsoft.FusedMatMul",
            &[queries, memory.keys],
            &[("transB", Attribute::Int(1)), ("alpha", Attribute::Float(attention.scale))],
        );
        let scores = self.graph.op("Add", &[scores, bias]);
        let shares = self.graph.op("Softmax", &[scores]);
        let mixed = self.graph.op("MatMul", &[shares, memory.values]);
        let mixed = self.graph.transpose(mixed, &[1, 0, 2]);
        let mixed = self.graph.reshape(mixed, &[-1, signed(inner)]);
        self.linear(output, [attention.width, inner], attention.biased, mixed)
    }

    /// A weight in eight bits as `[inputs, outputs]`, and its scales.
    fn quantised(&mut self, name: &str, shape: [usize; 2]) -> Result<(Value, Value), Error> {
        let Quantised { scales, matrix } = self.weights.quantise(name, shape)?;
        let scales = self.graph.floats(&scales, &shape[..1]);
        if let Some(matrix) = matrix {
            return Ok((self.graph.stored(name, &matrix), scales));
        }
        // All of this is constant, so ONNX Runtime computes it once, when it loads.
        let inputs = [self.weight(name, &shape)?, scales, self.graph.zero_bytes(shape[0])];
        let matrix = self.graph.op_with("QuantizeLinear", &inputs, &[("axis", Attribute::Int(0))]);
        Ok((self.graph.transpose(matrix, &[1, 0]), scales))
    }

    fn heads<const N: usize>(
        &mut self,
        attention: &Attention,
        names: [&str; N],
        states: Value,
    ) -> Result<[Value; N], Error> {
        let &Attention { width, heads, head_width, biased, .. } = attention;
        let projected = self.linears(&names, [heads * head_width, width], biased, states)?;
        let by_token = self.graph.reshape(projected, &[-1, signed(N * heads), signed(head_width)]);
        let by_head = self.graph.transpose(by_token, &[1, 0, 2]);
        Ok(self.graph.split(by_head))
    }

    fn mask_input(&mut self, name: &str, keys: &str) -> Value {
        let mask = self.graph.input(name, DataType::Float, &["tokens", keys]);
        self.convert(mask, DataType::Float, self.float)
    }

    fn memory_inputs(&mut self, stem: &str, layers: usize) -> Vec<Memory> {
        let mut input =
            |name: String| self.graph.input(&name, self.float, &["heads", stem, "width"]);
        (0..layers)
            .map(|layer| Memory {
                keys: input(format!("{stem}.{layer}.keys")),
                values: input(format!("{stem}.{layer}.values")),
            })
            .collect()
    }

    fn convert(&mut self, value: Value, from: DataType, to: DataType) -> Value {
        if from == to { value } else { self.graph.cast(value, to) }
    }
}
