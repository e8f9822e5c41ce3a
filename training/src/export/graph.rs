//! Builds an ONNX graph, an operator at a time.

use std::mem;

use prost::Message;

pub use proto::tensor_proto::DataType;
use proto::{
    AttributeProto, GraphProto, ModelProto, NodeProto, OperatorSetIdProto, StringStringEntryProto,
    TensorProto, TensorShapeProto, TypeProto, ValueInfoProto,
    attribute_proto::AttributeType,
    tensor_proto::DataLocation,
    tensor_shape_proto::{Dimension, dimension},
    type_proto,
};

#[allow(dead_code, clippy::all, clippy::pedantic, reason = "generated")]
pub(super) mod proto {
    include!(concat!(env!("OUT_DIR"), "/onnx.rs"));
}

/// Old enough that every operator has long had its CUDA kernel.
const OPSET: i64 = 17;
const IR_VERSION: i64 = 8;
/// ONNX Runtime's own fused operators, which are written as `com.microsoft.Gelu`.
const FUSED: &str = "com.microsoft";

/// A tensor in a [`Graph`].
#[derive(Clone, Copy)]
pub struct Value(usize);

/// An operator's setting.
#[derive(Clone, Copy)]
pub enum Attribute {
    Int(i64),
    Ints(&'static [i64]),
    Float(f32),
}

/// Where a tensor's bytes lie, in a file beside the graph.
#[derive(Clone)]
pub struct Stored {
    pub file: &'static str,
    pub offset: usize,
    pub length: usize,
    pub data_type: DataType,
    pub shape: Vec<usize>,
}

#[derive(Default)]
pub struct Graph {
    proto: GraphProto,
    names: Vec<String>,
}

impl Graph {
    /// Declares the next input. Its dimensions are named, and known only when it is run.
    pub fn input(&mut self, name: &str, data_type: DataType, dimensions: &[&str]) -> Value {
        self.proto.input.push(describe(name, data_type, Some(dimensions)));
        self.names.push(name.to_owned());
        Value(self.names.len() - 1)
    }

    /// Declares the next output.
    pub fn output(&mut self, name: &str, data_type: DataType, value: Value) {
        let old = mem::replace(&mut self.names[value.0], name.to_owned());
        let nodes = self.proto.node.iter_mut();
        let names = nodes.flat_map(|node| node.input.iter_mut().chain(&mut node.output));
        names.filter(|other| **other == old).for_each(|other| name.clone_into(other));
        self.proto.output.push(describe(name, data_type, None));
    }

    pub fn op(&mut self, operator: &str, inputs: &[Value]) -> Value {
        self.op_with(operator, inputs, &[])
    }

    pub fn op_with(
        &mut self,
        operator: &str,
        inputs: &[Value],
        attributes: &[(&str, Attribute)],
    ) -> Value {
        let (domain, operator) = operator.rsplit_once('.').unwrap_or(("", operator));
        let (value, name) = self.fresh(operator);
        self.proto.node.push(NodeProto {
            op_type: Some(operator.to_owned()),
            domain: Some(domain.to_owned()),
            input: inputs.iter().map(|input| self.names[input.0].clone()).collect(),
            output: vec![name],
            attribute: attributes.iter().map(|&(name, value)| attribute(name, value)).collect(),
            ..NodeProto::default()
        });
        value
    }

    pub fn cast(&mut self, value: Value, to: DataType) -> Value {
        self.op_with("Cast", &[value], &[("to", Attribute::Int(to as i64))])
    }

    pub fn reshape(&mut self, value: Value, shape: &[i64]) -> Value {
        let shape = self.integers(shape);
        self.op("Reshape", &[value, shape])
    }

    pub fn transpose(&mut self, value: Value, order: &'static [i64]) -> Value {
        self.op_with("Transpose", &[value], &[("perm", Attribute::Ints(order))])
    }

    pub fn gather(&mut self, table: Value, indices: Value, axis: i64) -> Value {
        self.op_with("Gather", &[table, indices], &[("axis", Attribute::Int(axis))])
    }

    pub fn concat(&mut self, parts: &[Value], axis: i64) -> Value {
        match parts {
            [whole] => *whole,
            _ => self.op_with("Concat", parts, &[("axis", Attribute::Int(axis))]),
        }
    }

    /// Equal parts of `value`, along its first axis.
    pub fn split<const N: usize>(&mut self, value: Value) -> [Value; N] {
        if N == 1 {
            return [value; N];
        }
        self.op("Split", &[value]);
        let parts = [(); N].map(|()| self.fresh("part").0);
        if let Some(node) = self.proto.node.last_mut() {
            node.output = parts.iter().map(|part| self.names[part.0].clone()).collect();
        }
        parts
    }

    pub fn float(&mut self, value: f32) -> Value {
        self.floats(&[value], &[])
    }

    /// A constant that the graph's own file holds.
    pub fn floats(&mut self, values: &[f32], shape: &[usize]) -> Value {
        let tensor = TensorProto { float_data: values.to_vec(), ..TensorProto::default() };
        self.constant("floats", DataType::Float, shape, tensor)
    }

    pub fn integer(&mut self, value: i64) -> Value {
        let tensor = TensorProto { int64_data: vec![value], ..TensorProto::default() };
        self.constant("integer", DataType::Int64, &[], tensor)
    }

    pub fn integers(&mut self, values: &[i64]) -> Value {
        let tensor = TensorProto { int64_data: values.to_vec(), ..TensorProto::default() };
        self.constant("integers", DataType::Int64, &[values.len()], tensor)
    }

    pub fn zero_bytes(&mut self, count: usize) -> Value {
        let tensor = TensorProto { raw_data: Some(vec![0; count]), ..TensorProto::default() };
        self.constant("zeros", DataType::Int8, &[count], tensor)
    }

    /// A constant that stays in its file.
    pub fn stored(&mut self, name: &str, stored: &Stored) -> Value {
        let entry = |key: &str, value: &dyn ToString| StringStringEntryProto {
            key: Some(key.to_owned()),
            value: Some(value.to_string()),
        };
        let tensor = TensorProto {
            data_location: Some(DataLocation::External.into()),
            external_data: vec![
                entry("location", &stored.file),
                entry("offset", &stored.offset),
                entry("length", &stored.length),
            ],
            ..TensorProto::default()
        };
        self.constant(name, stored.data_type, &stored.shape, tensor)
    }

    /// An optional input that is left out.
    pub fn absent(&mut self) -> Value {
        self.names.push(String::new());
        Value(self.names.len() - 1)
    }

    /// The contents of an `.onnx` file.
    pub fn finish(self) -> Vec<u8> {
        let opset = |domain: &str, version| OperatorSetIdProto {
            domain: Some(domain.to_owned()),
            version: Some(version),
        };
        let model = ModelProto {
            ir_version: Some(IR_VERSION),
            opset_import: vec![opset("", OPSET), opset(FUSED, 1)],
            producer_name: Some("semmai".to_owned()),
            graph: Some(GraphProto { name: Some("semmai".to_owned()), ..self.proto }),
            ..ModelProto::default()
        };
        model.encode_to_vec()
    }

    fn constant(
        &mut self,
        name: &str,
        data_type: DataType,
        shape: &[usize],
        contents: TensorProto,
    ) -> Value {
        let (value, name) = self.fresh(name);
        self.proto.initializer.push(TensorProto {
            name: Some(name),
            data_type: Some(data_type.into()),
            dims: shape.iter().copied().map(signed).collect(),
            ..contents
        });
        value
    }

    fn fresh(&mut self, stem: &str) -> (Value, String) {
        let value = Value(self.names.len());
        self.names.push(format!("{stem}:{}", value.0));
        (value, self.names[value.0].clone())
    }
}

/// ONNX counts in `i64`.
pub fn signed(count: usize) -> i64 {
    i64::try_from(count).unwrap_or(i64::MAX)
}

fn describe(name: &str, data_type: DataType, dimensions: Option<&[&str]>) -> ValueInfoProto {
    let dimension = |name: &&str| Dimension {
        value: Some(dimension::Value::DimParam((*name).to_owned())),
        denotation: None,
    };
    let tensor = type_proto::Tensor {
        elem_type: Some(data_type.into()),
        shape: dimensions.map(|all| TensorShapeProto { dim: all.iter().map(dimension).collect() }),
    };
    let value = Some(type_proto::Value::TensorType(tensor));
    ValueInfoProto {
        name: Some(name.to_owned()),
        r#type: Some(TypeProto { value, denotation: None }),
        ..ValueInfoProto::default()
    }
}

fn attribute(name: &str, value: Attribute) -> AttributeProto {
    let of = |kind: AttributeType| AttributeProto {
        name: Some(name.to_owned()),
        r#type: Some(kind.into()),
        ..AttributeProto::default()
    };
    match value {
        Attribute::Int(int) => AttributeProto { i: Some(int), ..of(AttributeType::Int) },
        Attribute::Ints(ints) => AttributeProto { ints: ints.to_vec(), ..of(AttributeType::Ints) },
        Attribute::Float(float) => AttributeProto { f: Some(float), ..of(AttributeType::Float) },
    }
}
