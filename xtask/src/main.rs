//! Set-up, run and test tasks.

fn main() {}
