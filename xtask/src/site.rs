//! The static site: one page, one style sheet, one script that holds the module, and what makes
//! them an app to install.

use crate::shell::{read, root, run, write};
use crate::{icon, node, toolchain::Target};
use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::num::NonZeroU64;
use std::path::PathBuf;
use wasm_bindgen_cli_support::Bindgen;

/// More would take longer, and save under a kilobyte.
const SQUEEZES: NonZeroU64 = NonZeroU64::new(3).unwrap();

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
    "page/banners.css",
    "page/transport.css",
    "page/access.css",
];
/// The loader starts everything, so it is last.
const SCRIPTS: &[&str] = &[
    "build/scripts/access.js",
    "build/scripts/cues.js",
    "build/scripts/favours.js",
    "build/scripts/gamepad.js",
    "build/scripts/install.js",
    "build/scripts/locks.js",
    "build/scripts/replays.js",
    "build/scripts/loader.js",
];

/// Gives the folder that it wrote.
pub fn build() -> Result<PathBuf> {
    let site = root().join("dist/web");
    files()?.into_iter().try_for_each(|(name, bytes)| write(&site.join(name), bytes))?;
    eprintln!("The site is ready: {}", site.join("index.html").display());
    Ok(site)
}

/// The page and all that it loads carry one hash, by which `worker/worker.ts` keeps builds apart.
pub fn files() -> Result<Vec<(&'static str, Vec<u8>)>> {
    node::run_script("compile:page")?;
    let (page, styles) = (join(&["page/index.html"])?, join(STYLES)?);
    let (script, worker) = (module_script()? + &join(SCRIPTS)?, join(&["build/worker/worker.js"])?);
    let mut files = vec![
        ("stairwell.webmanifest", join(&["page/stairwell.webmanifest"])?.into_bytes()),
        ("icon192.png", icon::png(192)?),
        ("icon512.png", icon::png(512)?),
    ];
    let mut hasher = DefaultHasher::new();
    (&page, &styles, &script, &worker, &files).hash(&mut hasher);
    let build = format!("{:016x}", hasher.finish());
    files.extend([
        ("index.html", page.replace("{build}", &build).into_bytes()),
        ("stairwell.css", format!("/* Build {build} */\n{styles}").into_bytes()),
        ("stairwell.js", format!("/* Build {build} */\n{script}").into_bytes()),
    ]);
    let names: Vec<_> = files.iter().map(|(name, _)| name).collect();
    let worker = format!("const BUILD = '{build}';\nconst FILES = {names:?};\n{worker}");
    files.push(("worker.js", worker.into_bytes()));
    Ok(files)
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
    let (mut packed, effort) =
        (Vec::new(), zopfli::Options { iteration_count: SQUEEZES, ..Default::default() });
    zopfli::compress(effort, zopfli::Format::Gzip, bound.wasm_mut().emit_wasm().as_slice(), &mut packed)?;
    let packed = BASE64_STANDARD.encode(packed);
    Ok(format!("{}\nconst PACKED_MODULE = '{packed}';\n", bound.js()))
}

fn join(files: &[&str]) -> Result<String> {
    files.iter().map(|file| Ok(String::from_utf8(read(&node::folder().join(file))?)?)).collect()
}
