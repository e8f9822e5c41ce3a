//! The Semmai desktop app.

fn main() {}
