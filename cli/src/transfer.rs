//! `stairwell export` and `stairwell import`.

use crate::{arguments::Game, disk::Disk, files, printable};
use anyhow::{Context, anyhow, ensure};
use stairwell_app::{Import, Replay, SaveFile, stored_replay};
use stairwell_scene::Seed;
use std::fs;
use std::io::{self, BufRead, Read, Write};
use std::path::{Path, PathBuf};
use std::task::Poll;

pub fn export(
    game: Game,
    seed: Option<Seed>,
    file: &Path,
    yes: bool,
    data_dir: Option<PathBuf>,
    out: &mut impl Write,
) -> anyhow::Result<()> {
    let bytes = stairwell_app::export(&mut Disk::new(data_dir)?, game, seed)?;
    if !yes && has_content(file) && !is_save_of(file, game) {
        confirm(&format!("{} exists and is not a save of this game. Overwrite it?", file.display()))?;
    }
    write_out(game.about().name, &bytes, file, out)
}

pub fn export_replay(
    game: Game,
    run: u32,
    file: &Path,
    yes: bool,
    data_dir: Option<PathBuf>,
    out: &mut impl Write,
) -> anyhow::Result<()> {
    let Poll::Ready(stored) = stored_replay(&mut Disk::new(data_dir)?, game, run) else {
        unreachable!("a disk answers at once")
    };
    let bytes = stored
        .map_err(|cause| anyhow!("{cause}. `stairwell history {}` lists the runs.", game.about().id))?;
    if !yes && has_content(file) {
        confirm(&format!("{} exists. Overwrite it?", file.display()))?;
    }
    write_out(&format!("the replay of run {run}"), &bytes, file, out)
}

pub fn import(file: &Path, yes: bool, data_dir: Option<PathBuf>, out: &mut impl Write) -> anyhow::Result<()> {
    let place = file.display();
    let bytes =
        files::read_limited(file, SaveFile::MAX_BYTES).with_context(|| format!("cannot read {place}"))?;
    ensure!(
        !bytes.starts_with(Replay::MAGIC),
        "{place} is a replay, which needs no importing. Watch it with `stairwell replay {place}`."
    );
    let import =
        Import::check(&bytes).map_err(|cause| anyhow!("{place} {cause}. Nothing has been changed."))?;
    let mut disk = Disk::new(data_dir)?;
    import.claim(&mut disk)?;
    if let Some(stored) = import.replaces(&mut disk)?.filter(|_| !yes) {
        confirm(&format!("Importing replaces {stored}, keeping a copy. Go on?"))?;
    }
    let imported = import.describe();
    let kept = import.commit(&mut disk)?.map(|kept| format!(" The save that it replaced is kept as {kept}."));
    Ok(writeln!(out, "{}", printable(&format!("Imported {imported}.{}", kept.unwrap_or_default())))?)
}

fn write_out(what: &str, bytes: &[u8], file: &Path, out: &mut impl Write) -> anyhow::Result<()> {
    let place = file.display();
    // A link or a device is written through; replacing it would put a file in its place.
    let is_special = fs::symlink_metadata(file).is_ok_and(|metadata| !metadata.is_file());
    let written = if is_special { fs::write(file, bytes) } else { files::replace(file, bytes) };
    written.with_context(|| format!("cannot write {place}"))?;
    if !is_special {
        writeln!(out, "{}", printable(&format!("Exported {what} to {place}.")))?;
    }
    Ok(())
}

fn has_content(file: &Path) -> bool {
    fs::metadata(file).is_ok_and(|metadata| metadata.is_file() && metadata.len() > 0)
}

fn is_save_of(file: &Path, game: Game) -> bool {
    let save = || SaveFile::decode(&files::read_limited(file, SaveFile::MAX_BYTES).ok()?).ok();
    save().is_some_and(|save| save.title.about().code == game.about().code)
}

/// Fails unless the answer on standard input is yes.
fn confirm(question: &str) -> anyhow::Result<()> {
    const LONGEST_ANSWER: u64 = 64;
    crate::tell(&format!("{question} [y/N]"));
    let mut answer = Vec::new();
    io::stdin()
        .lock()
        .take(LONGEST_ANSWER)
        .read_until(b'\n', &mut answer)
        .context("cannot read the answer")?;
    let agreed = matches!(answer.trim_ascii().to_ascii_lowercase().as_slice(), b"y" | b"yes");
    ensure!(agreed, "nothing has been changed. Answer y, or pass --yes.");
    Ok(())
}
