//! Finds and fetches the pinned ONNX Runtime library.
