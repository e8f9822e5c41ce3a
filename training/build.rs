//! Generates the ONNX message types from `onnx/onnx.proto`, which is from the `onnx` 1.24.0 package.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=onnx/onnx.proto");
    let messages = protox::compile(["onnx.proto"], ["onnx"])?;
    // Rustdoc would take the comments' indented examples for tests.
    prost_build::Config::new().disable_comments(["."]).compile_fds(messages)?;
    Ok(())
}
