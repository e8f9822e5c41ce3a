//! Checks that CUDA has a kernel for every node of the graphs meant for it. Without one, ONNX
//! Runtime would run that node on the CPU, and say nothing.

use std::{collections::HashMap, fs, path::Path};

use candle_core::Device;
use prost::Message;
use semmai_checker::engine::Inventory;

use super::graph::{
    DataType::{self, Float, Float16, Int64},
    proto::{ModelProto, type_proto::Value},
};
use crate::network::{Config, Network};

const FLOATS: &[DataType] = &[Float, Float16];
const ALL: &[DataType] = &[Float, Float16, Int64];

/// Which of our three types CUDA takes as each operator's first input at opset 17, according to
/// `docs/OperatorKernels.md` in ONNX Runtime's repository.
#[expect(clippy::match_same_arms, reason = "it is a table")]
fn cuda_types(domain: &str, operator: &str) -> &'static [DataType] {
    match (domain, operator) {
        ("", "Add" | "Clip" | "Mul" | "Sub") => ALL,
        ("", "Cast" | "Concat" | "Gather" | "Reshape" | "Split" | "Transpose") => ALL,
        ("", "Gemm" | "MatMul" | "Relu" | "Softmax" | "LogSoftmax") => FLOATS,
        ("", "LayerNormalization" | "SimplifiedLayerNormalization") => FLOATS,
        ("com.microsoft", "FastGelu" | "FusedMatMul" | "Gelu") => FLOATS,
        _ => &[],
    }
}

/// Follows types through a graph, and returns those that its matrix products have.
fn check(path: &Path) -> Vec<DataType> {
    let graph = ModelProto::decode(&*fs::read(path).unwrap()).unwrap().graph.unwrap();
    let mut types: HashMap<&str, i32> = HashMap::new();
    types.extend(graph.initializer.iter().map(|tensor| (tensor.name(), tensor.data_type())));
    for input in &graph.input {
        if let Some(Value::TensorType(tensor)) = &input.r#type.as_ref().unwrap().value {
            types.insert(input.name(), tensor.elem_type());
        }
    }

    let mut products = Vec::new();
    for node in &graph.node {
        let (operator, input) =
            (node.op_type(), DataType::try_from(types[&*node.input[0]]).unwrap());
        assert!(cuda_types(node.domain(), operator).contains(&input), "{operator} of {input:?}");
        let output = if operator == "Cast" { node.attribute[0].i() as i32 } else { input.into() };
        types.extend(node.output.iter().map(|name| (&**name, output)));
        products.extend((operator == "Gemm").then_some(input));
    }
    products.dedup();
    products
}

#[test]
fn cuda_runs_all_of_mbart_in_f16_and_all_of_mt5_in_f32() {
    for (config, float) in [(Config::mbart_small(8), Float16), (Config::mt5_tiny(8), Float)] {
        let folder = tempfile::tempdir().unwrap();
        Network::fresh(&config, 0, &Device::Cpu).unwrap().save(folder.path()).unwrap();
        super::graphs(folder.path()).unwrap();

        let graphs = Inventory::read(folder.path()).unwrap().cuda;
        assert_eq!(check(&folder.path().join(graphs.encoder)), [float]);
        assert_eq!(check(&folder.path().join(graphs.decoder)), [float]);
    }
}
