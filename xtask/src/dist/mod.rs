//! The release files: the program's archive, the site's zip and the Flipper app, each with its checksum.

mod archive;
mod notices;
#[cfg(test)]
mod tests;

use crate::shell::{answer, built, cargo, command, read, root, run, target_dir, write};
use crate::{fap, site, toolchain::Target, windows};
use anyhow::{Context, Result};
use archive::{Entry, Format};
use clap::ValueEnum;
use sha2::{Digest, Sha256};
use std::fs;
use std::path::{Path, PathBuf};

const VERSIONED: &str = concat!("stairwell-", env!("CARGO_PKG_VERSION"));
/// The README, all that it links to and the fonts' licences, each in the place that it has in the repository.
const PAPERS: [&str; 7] = [
    "README.md",
    "CHANGELOG.md",
    "LICENSE",
    "ARCHITECTURE.md",
    "docs",
    "hosts/window/fonts/OFL.txt",
    "hosts/window/fonts/egui-fonts.txt",
];
const NOTICES: &str = "THIRD-PARTY-LICENSES.txt";
const LAUNCHER: &str = "Play Stairwell.exe";

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Release {
    /// The program for this machine's platform, with its manuals and licences
    Program,
    /// The same for Windows, cross-built with MinGW
    Windows,
    /// The site, zipped for itch.io or any static host
    Site,
    /// The Flipper Zero app
    Fap,
}

pub fn make(only: Option<Release>) -> Result<()> {
    let releases = only.as_ref().map_or(Release::value_variants(), std::slice::from_ref);
    // Only Linux cross-builds for Windows unasked.
    let is_wanted =
        |release: &&Release| only.is_some() || cfg!(target_os = "linux") || **release != Release::Windows;
    let files = releases.iter().filter(is_wanted).map(|release| release.make(&root().join("dist")));
    for file in files.collect::<Result<Vec<_>>>()? {
        println!("{}", file.display());
    }
    Ok(())
}

impl Release {
    fn make(self, folder: &Path) -> Result<PathBuf> {
        let file = match self {
            Self::Program => {
                let launcher = if cfg!(windows) { "--package stairwell-launcher" } else { "" };
                run(&mut cargo(&format!("build --locked --release --package stairwell {launcher}")))?;
                build_manuals()?;
                pack_program(&target_dir().join("release"), &host_platform()?, folder)?
            }
            Self::Windows => {
                let programs = windows::build("release")?;
                build_manuals()?;
                pack_program(&programs, Target::Windows.triple(), folder)?
            }
            Self::Site => pack_site(site::files()?, folder)?,
            Self::Fap => fap::build()?,
        };
        write_checksum(&file)?;
        Ok(file)
    }
}

fn host_platform() -> Result<String> {
    answer(&mut command("rustc", "--print host-tuple")).context("rustc cannot be run")
}

/// Packs what has been built in `programs`, with the manuals, which must have been built too.
/// Everything is in one folder, named as the archive is.
fn pack_program(programs: &Path, platform: &str, folder: &Path) -> Result<PathBuf> {
    let is_for_windows = platform.contains("windows");
    let notices_of = if platform == host_platform()? { notices::of } else { notices::for_windows };
    let program = |built: &str, packed: &str| {
        read(&programs.join(built)).map(|bytes| Entry { is_program: true, ..Entry::new(packed, bytes) })
    };
    let mut entries = match is_for_windows {
        true => vec![
            program("stairwell.exe", "stairwell.exe")?,
            program("stairwell-launcher.exe", LAUNCHER)?,
            Entry::new(
                NOTICES,
                format!("{}\n{LAUNCHER}\n\n{}", notices_of("cli")?, notices_of("cli/launcher")?),
            ),
        ],
        false => vec![program("stairwell", "stairwell")?, Entry::new(NOTICES, notices_of("cli")?)],
    };
    for paper in PAPERS {
        entries.extend(gather(root(), paper)?);
    }
    entries.extend(manuals()?);

    let name = format!("{VERSIONED}-{platform}");
    entries.iter_mut().for_each(|entry| entry.name = format!("{name}/{}", entry.name));
    let format = if is_for_windows { Format::Zip } else { Format::TarGz };
    format.write(folder, &name, &entries)
}

/// The page is at the top, where itch.io looks for it.
fn pack_site(files: Vec<(&str, Vec<u8>)>, folder: &Path) -> Result<PathBuf> {
    let mut entries: Vec<Entry> = files.into_iter().map(|(name, bytes)| Entry::new(name, bytes)).collect();
    entries.push(Entry::new("LICENSE.txt", read(&root().join("LICENSE"))?));
    entries.push(Entry::new(NOTICES, notices::of("hosts/web")? + notices::OF_PAGE_SCRIPT));
    Format::Zip.write(folder, &format!("{VERSIONED}-web"), &entries)
}

fn build_manuals() -> Result<()> {
    run(&mut cargo("build --package stairwell --no-default-features --example manuals"))
}

fn manuals() -> Result<Vec<Entry>> {
    let scratch = tempfile::tempdir_in(target_dir()).context("cannot make a folder for the manuals")?;
    run(command(built("debug/examples/manuals"), "").arg(scratch.path()))?;
    Ok([gather(scratch.path(), "completions")?, gather(scratch.path(), "man")?].concat())
}

/// The file at `name` under `base`, or all the files in that folder, by the order of their names.
fn gather(base: &Path, name: &str) -> Result<Vec<Entry>> {
    let path = base.join(name);
    if !path.is_dir() {
        return Ok(vec![Entry::new(name, read(&path)?)]);
    }
    let mut entries = Vec::new();
    for child in fs::read_dir(&path).with_context(|| format!("cannot list {}", path.display()))? {
        entries.extend(gather(base, &format!("{name}/{}", name_of(&child?.path())?))?);
    }
    entries.sort_by(|one, other| one.name.cmp(&other.name));
    Ok(entries)
}

/// Beside the file, as `sha256sum --check` reads it. So files from several machines can share a folder.
fn write_checksum(file: &Path) -> Result<()> {
    let line = format!("{:x}  {}\n", Sha256::digest(read(file)?), name_of(file)?);
    write(&file.with_added_extension("sha256"), line)
}

fn name_of(file: &Path) -> Result<&str> {
    let name = file.file_name().and_then(|name| name.to_str());
    name.with_context(|| format!("the name of {} is not UTF-8", file.display()))
}
