//! The static site: one page, one style sheet, and one script that holds the module.

use crate::shell::{root, run};
use crate::{node, toolchain::Target};
use anyhow::{Context, Result};
use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::{Compression, write::GzEncoder};
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use wasm_bindgen_cli_support::Bindgen;

/// In the order of the cascade.
const STYLES: &[&str] = &[
    "page/base.css",
    "page/panel.css",
    "page/beside.css",
    "page/device.css",
    "page/handheld.css",
    "page/card.css",
    "page/blocks.css",
    "page/below.css",
    "page/strip.css",
    "page/engraved.css",
    "page/asides.css",
];
/// The loader starts everything, so it is last.
const SCRIPTS: &[&str] = &[
    "build/scripts/cues.js",
    "build/scripts/locks.js",
    "build/scripts/replays.js",
    "build/scripts/loader.js",
];

/// Gives the folder that it wrote.
pub fn build() -> Result<PathBuf> {
    node::run_script("compile:page")?;
    let script = module_script()? + &join(SCRIPTS)?;
    let site = root().join("dist/web");
    fs::create_dir_all(&site).with_context(|| format!("cannot create {}", site.display()))?;
    for (name, text) in [
        ("index.html", join(&["page/index.html"])?),
        ("stairwell.css", join(STYLES)?),
        ("stairwell.js", script),
    ] {
        let file = site.join(name);
        fs::write(&file, text).with_context(|| format!("cannot write {}", file.display()))?;
    }
    eprintln!("The site is ready: {}", site.join("index.html").display());
    Ok(site)
}

/// The module and its bindings, as `scripts/loader.ts` expects them.
fn module_script() -> Result<String> {
    run(&mut Target::Browser.cargo("build --profile web --package stairwell-web")?)?;
    let built = Target::Browser.build_dir().join(Target::Browser.triple()).join("web/stairwell_web.wasm");
    let mut bound = Bindgen::new()
        .input_path(built)
        .no_modules(true)?
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate_output()?;
    // Gzip comes first because base64 hides most of what a server's compression would find.
    let mut packed = GzEncoder::new(Vec::new(), Compression::best());
    packed.write_all(&bound.wasm_mut().emit_wasm())?;
    let packed = BASE64_STANDARD.encode(packed.finish()?);
    Ok(format!("{}\nconst PACKED_MODULE = '{packed}';\n", bound.js()))
}

fn join(files: &[&str]) -> Result<String> {
    files.iter().map(|file| read(&node::folder().join(file))).collect()
}

fn read(file: &Path) -> Result<String> {
    fs::read_to_string(file).with_context(|| format!("cannot read {}", file.display()))
}
