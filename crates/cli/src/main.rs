//! The semmai command.

fn main() {}
