//! The static site: one page, one style sheet, a check of the browser, one script that holds the module,
//! and what makes them an app to install.

use crate::shell::{read, root, run, write};
use crate::{icon, node, toolchain::Target};
use anyhow::Result;

use lzma_rust2::{CheckType, XzOptions, XzWriter};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::path::PathBuf;
use wasm_bindgen_cli_support::Bindgen;

/// Its dictionary of 8 MB holds the whole module. A larger one would only cost the page memory.
const XZ_PRESET: u32 = 6;

/// Gives the folder that it wrote.
pub fn build() -> Result<PathBuf> {
    let site = root().join("dist/web");
    files()?.into_iter().try_for_each(|(name, bytes)| write(&site.join(name), bytes))?;
    eprintln!("The site is ready: {}", site.join("index.html").display());
    Ok(site)
}

/// The page and all that it loads carry one hash, by which `worker/worker.ts` keeps builds apart.
pub fn files() -> Result<Vec<(&'static str, Vec<u8>)>> {
    build_module()?;
    node::run_script("bundle")?;
    node::run_script("bundle:check")?;
    let (page, styles) = (text("page/index.html")?, text("build/site/stairwell.css")?);
    let (script, worker) = (text("build/site/stairwell.js")?, text("build/site/worker.js")?);
    let check = text("build/site/browser-check.js")?;
    let mut files = vec![
        ("stairwell.webmanifest", text("page/stairwell.webmanifest")?.into_bytes()),
        ("icon192.png", icon::png(192)?),
        ("icon512.png", icon::png(512)?),
    ];
    let mut hasher = DefaultHasher::new();
    (&page, &styles, &check, &script, &worker, &files).hash(&mut hasher);
    let build = format!("{:016x}", hasher.finish());
    files.extend([
        ("index.html", page.replace("{build}", &build).into_bytes()),
        ("stairwell.css", format!("/* Build {build} */\n{styles}").into_bytes()),
        ("browser-check.js", format!("/* Build {build} */\n{check}").into_bytes()),
        ("stairwell.js", format!("/* Build {build} */\n{script}").into_bytes()),
    ]);
    let names: Vec<_> = files.iter().map(|(name, _)| name).collect();
    let worker = format!("const BUILD = '{build}';\nconst FILES = {names:?};\n{worker}");
    files.push(("worker.js", worker.into_bytes()));
    Ok(files)
}

/// Writes the packed module and its bindings where `scripts/main.ts` imports them from.
fn build_module() -> Result<()> {
    run(&mut Target::Browser.cargo("build --profile web --package stairwell-web")?)?;
    let built = Target::Browser.build_dir().join(Target::Browser.triple()).join("web/stairwell_web.wasm");
    let folder = node::folder().join("build/wasm");
    Bindgen::new()
        .input_path(built)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(&folder)?;
    node::run_script("shrink")?;
    write(&folder.join("stairwell_web.wasm.xz"), pack(&read(&folder.join("stairwell_web_bg.wasm"))?)?)
}

/// The bundle holds the module as base64, which hides most of what a server's compression would find.
/// xz packs it a fifth smaller than gzip can, which pays for its decoder many times over.
fn pack(module: &[u8]) -> Result<Vec<u8>> {
    let mut options = XzOptions::with_preset(XZ_PRESET);
    options.set_check_sum_type(CheckType::Crc32);
    // WebAssembly has no alignment, so a byte's position tells nothing of it, and the byte before tells more.
    (options.lzma_options.pb, options.lzma_options.lc) = (0, 4);
    let mut packer = XzWriter::new(Vec::new(), options)?;
    packer.write_all(module)?;
    Ok(packer.finish()?)
}

fn text(file: &str) -> Result<String> {
    Ok(String::from_utf8(read(&node::folder().join(file))?)?)
}
