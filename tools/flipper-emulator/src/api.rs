//! The firmware's API table, as the `flipperzero-sys` crate lists it.

use std::collections::HashMap;
use std::fs;
use std::path::Path;
use std::process::Command;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Export {
    Function,
    Static,
}

pub fn table() -> HashMap<String, Export> {
    let app = concat!(env!("CARGO_MANIFEST_DIR"), "/../../hosts/flipper/Cargo.toml");
    let metadata =
        Command::new(env!("CARGO")).args(["metadata", "--format-version=1", "--manifest-path", app]).output();
    let metadata: serde_json::Value =
        serde_json::from_slice(&metadata.unwrap().stdout).expect("cargo metadata failed");
    let sys =
        metadata["packages"].as_array().unwrap().iter().find(|package| package["name"] == "flipperzero-sys");
    let manifest = Path::new(sys.unwrap()["manifest_path"].as_str().unwrap());
    let bindings = fs::read_to_string(manifest.with_file_name("src/bindings.rs")).unwrap();
    let export = |line: &str| {
        // Only the items of extern blocks are indented so.
        let function = line.strip_prefix("    pub fn ").map(|rest| (rest, Export::Function));
        let (rest, export) =
            function.or(line.strip_prefix("    pub static ").map(|rest| (rest, Export::Static)))?;
        Some((rest.trim_start_matches("mut ").split(['(', ':']).next()?.to_owned(), export))
    };
    bindings
        .split("unsafe extern \"C\" {\n")
        .skip(1)
        .flat_map(|block| block.lines().take_while(|&line| line != "}"))
        .filter_map(export)
        .collect()
}
