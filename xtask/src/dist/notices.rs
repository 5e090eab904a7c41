//! The licences of the crates that are built into a program, most of which ask to go with it.

use crate::shell::{answer, cargo, read};
use anyhow::{Context, Result};
use serde::Deserialize;
use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

const OPENING: &str =
    "This program is built with the crates below. Each text follows those that it covers.\n";
const NO_TEXT: &str = "These come with no text of their licences. See https://spdx.org/licenses/ for each.";
const LEGAL_NAMES: [&str; 5] = ["LICENSE", "LICENCE", "COPYING", "NOTICE", "UNLICENSE"];
const RULE_WIDTH: usize = 80;

#[derive(Deserialize)]
struct Metadata {
    packages: Vec<Package>,
}

#[derive(Deserialize)]
struct Package {
    name: String,
    version: String,
    license: Option<String>,
    /// Nothing for our own.
    source: Option<String>,
    manifest_path: PathBuf,
}

/// For `package`, as it is built for `platform`. A text that many crates share is given once.
pub fn of(package: &str, platform: &str) -> Result<String> {
    let mut covered: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for linked in linked_into(package, platform)? {
        let terms = linked.license.as_deref().unwrap_or("its own terms");
        for text in linked.legal_texts()? {
            covered.entry(text).or_default().push(format!("{} {} ({terms})", linked.name, linked.version));
        }
    }
    let rule = "=".repeat(RULE_WIDTH);
    let sections =
        covered.iter().map(|(text, crates)| format!("\n{rule}\n{}\n\n{text}\n", crates.join("\n")));
    Ok(OPENING.to_owned() + &sections.collect::<String>())
}

/// The metadata says where each crate is, but only the tree knows which of them one package uses.
fn linked_into(package: &str, platform: &str) -> Result<Vec<Package>> {
    let ask = |question: String| answer(&mut cargo(&question)).context(format!("`cargo {question}` failed"));
    let tree = ask(format!(
        "tree --package {package} --target {platform} --edges normal,no-proc-macro --prefix none"
    ))?;
    let used: HashSet<&str> = tree.lines().map(|line| line.trim_end_matches(" (*)")).collect();
    let metadata = ask(format!("metadata --format-version 1 --filter-platform {platform}"))?;
    let mut all = serde_json::from_str::<Metadata>(&metadata)?.packages;
    all.retain(|it| it.source.is_some() && used.contains(&*format!("{} v{}", it.name, it.version)));
    Ok(all)
}

impl Package {
    /// Never none. egui keeps the licences of its fonts beside them.
    fn legal_texts(&self) -> Result<Vec<String>> {
        let folder = self.manifest_path.parent().context("a manifest is in a folder")?;
        let is_legal = |file: &PathBuf| {
            let name = file.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
            LEGAL_NAMES.iter().any(|start| name.starts_with(start))
        };
        let of_fonts =
            files_in(&folder.join("fonts")).filter(|file| file.extension() == Some("txt".as_ref()));
        let text = |file: PathBuf| Ok(String::from_utf8_lossy(&read(&file)?).trim().replace("\r\n", "\n"));
        let texts =
            files_in(folder).filter(is_legal).chain(of_fonts).map(text).collect::<Result<Vec<_>>>()?;
        Ok(if texts.is_empty() { vec![NO_TEXT.into()] } else { texts })
    }
}

fn files_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path())
        .filter(|path| path.is_file())
}
