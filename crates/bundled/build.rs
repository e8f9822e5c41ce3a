//! Lists the files of the model for a program that must carry them.

use std::path::Path;
use std::{env, fs, io};

/// Set by `cargo xtask package`, whose installers put the model beside the programs.
const PACKAGING: &str = "SEMMAI_PACKAGING";
const MODEL: &str = "../../models/mbart-small";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-env-changed={PACKAGING}");
    let mut files = Vec::new();
    // A development build stays in its checkout, and should link quickly.
    if env::var_os("PROFILE").is_some_and(|it| it == "release") && env::var_os(PACKAGING).is_none()
    {
        println!("cargo::rerun-if-changed={MODEL}");
        for entry in fs::read_dir(MODEL)? {
            let name = entry?.file_name().to_string_lossy().into_owned();
            let path = format!(r#"concat!(env!("CARGO_MANIFEST_DIR"), "/{MODEL}/{name}")"#);
            files.push(format!("({name:?}, include_bytes!({path}))"));
        }
        files.sort();
    }
    let out = env::var_os("OUT_DIR").expect("Cargo names a folder for build scripts");
    fs::write(Path::new(&out).join("files.rs"), format!("&[{}]", files.join(", ")))
}
