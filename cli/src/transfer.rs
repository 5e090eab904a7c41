//! `stairwell export` and `stairwell import`.

use crate::{arguments, disk::Disk, files, overwrite, printable, saves};
use anyhow::{Context, anyhow, ensure};
use stairwell_catalogue::GAMES;
use stairwell_storage::{
    Backup, Export, Import, Replacement, Replay, SaveEditor, SaveFile, claim, stored_replay,
};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::task::Poll;

pub fn export(
    asked: arguments::Export,
    data_dir: Option<PathBuf>,
    out: &mut impl Write,
) -> anyhow::Result<()> {
    let arguments::Export { game, file, seed, rules, save, run, yes } = asked;
    let mut disk = Disk::new(data_dir)?;
    if let Some(run) = run {
        let Poll::Ready(stored) = stored_replay(&mut disk, game, run) else {
            unreachable!("a disk answers at once")
        };
        let bytes = stored
            .map_err(|cause| anyhow!("{cause}. `stairwell history {}` lists the runs.", game.info().id))?;
        overwrite::confirm_unless(&file, yes, "an earlier copy of this replay", |old| {
            old.len() <= SaveFile::MAX_BYTES && bytes.starts_with(old)
        })?;
        return write_out(&format!("the replay of run {run}"), &bytes, &file, out);
    }
    let invitation = rules.invite(Some(game), seed)?;
    let export = match save {
        Some(name) => {
            let (list, save) = saves::find(&mut disk, Some(game), &name)?;
            Export::of_stored(&mut disk, &list, &save)?
        }
        None => Export::find(&mut disk, game, invitation.seed.as_ref(), invitation.ruleset)?,
    };
    let held = file.is_file().then(|| files::read_limited(&file, SaveFile::MAX_EXPORT_BYTES).ok()).flatten();
    match held.and_then(|old| SaveFile::decode(&old, GAMES).ok()) {
        Some(old) if yes || export.supersedes(&old) => {}
        Some(old) => overwrite::confirm(&format!(
            "{} holds {}, and this is {}. It is not an earlier copy of the same save. Overwrite it?",
            file.display(),
            old.describe(),
            export.describe()
        ))?,
        None => overwrite::confirm_unless(&file, yes, "a save", |_| false)?,
    }
    let profile = export.describe_profile().map(|profile| format!(", with your profile ({profile}),"));
    write_out(&(export.describe() + &profile.unwrap_or_default()), &export.bytes(), &file, out)
}

pub fn import(file: &Path, yes: bool, data_dir: Option<PathBuf>, out: &mut impl Write) -> anyhow::Result<()> {
    let place = file.display();
    let bytes = files::read_limited(file, SaveFile::MAX_EXPORT_BYTES)
        .with_context(|| format!("cannot read {place}"))?;
    ensure!(
        !bytes.starts_with(Replay::MAGIC),
        "{place} is a replay, which needs no importing. Watch it with `stairwell replay {place}`."
    );
    if bytes.starts_with(Backup::MAGIC) {
        return crate::backup::restore(file, &bytes, data_dir, out);
    }
    let import = Import::check(&bytes, GAMES, crate::CLOCK)
        .map_err(|cause| anyhow!("{place} {cause}. Nothing has been changed."))?;
    let mut disk = Disk::new(data_dir)?;
    claim(&mut disk, import.factory())?;
    let replacement = import.replacement(&mut disk);
    if let Some(replacement) = replacement.as_ref().filter(|_| !yes) {
        confirm_replacement("The file holds", replacement)?;
    }
    let slot = SaveEditor::new(&mut disk, import.factory()).import(&import)?;
    let mut message = vec![format!("Imported {}.", import.describe())];
    message.extend(replacement.into_iter().flat_map(|replacement| replacement.consequences));
    if let Some(slot) = slot.filter(|slot| slot.seed().is_some()) {
        message.push(format!("Play it with `stairwell --save {}`.", slot.file()));
    }
    Ok(writeln!(out, "{}", printable(&message.join(" ")))?)
}

/// `prefix` starts the first sentence.
pub fn confirm_replacement(prefix: &str, replacement: &Replacement) -> anyhow::Result<()> {
    crate::print_stderr(&format!("{prefix} {}.", replacement.incoming));
    crate::print_stderr(&format!("It would replace {}.", replacement.stored));
    replacement.consequences.iter().for_each(|consequence| crate::print_stderr(consequence));
    overwrite::confirm("Go on?")
}

pub fn write_out(what: &str, bytes: &[u8], file: &Path, out: &mut impl Write) -> anyhow::Result<()> {
    overwrite::write(file, bytes)?;
    let message = format!("Exported {what} to {}.", file.display());
    // The file may be standard output itself.
    if overwrite::is_special(file) {
        crate::print_stderr(&message);
        return Ok(());
    }
    Ok(writeln!(out, "{}", printable(&message))?)
}
