//! `stairwell backup`, and `stairwell import` of one.

use crate::disk::Disk;
use crate::{CLOCK, overwrite, print_stderr, printable, transfer};
use anyhow::{anyhow, ensure};
use stairwell_app::{restore_settings, settings_for_backup};
use stairwell_catalogue::GAMES;
use stairwell_storage::{Backup, BackupMaker, Restored, claim};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::task::Poll;

pub fn make(file: &Path, yes: bool, data_dir: Option<PathBuf>, out: &mut impl Write) -> anyhow::Result<()> {
    let mut disk = Disk::new(data_dir)?;
    let settings = settings_for_backup(&mut disk, GAMES);
    let Poll::Ready(backup) = BackupMaker::new(&mut disk, GAMES, CLOCK.today(), settings)?.finish(&mut disk)
    else {
        unreachable!("a disk answers at once")
    };
    // Even an earlier backup may hold what this store no longer does.
    overwrite::confirm_unless(file, yes, "empty", |_| false)?;
    transfer::write_out("a backup", &backup.bytes, file, out)?;
    print_stderr(&backup.contents.join(" "));
    Ok(())
}

pub fn restore(
    file: &Path,
    bytes: &[u8],
    data_dir: Option<PathBuf>,
    out: &mut impl Write,
) -> anyhow::Result<()> {
    let backup = Backup::decode(bytes, GAMES)
        .map_err(|cause| anyhow!("{} {cause}. Nothing has been changed.", file.display()))?;
    let mut disk = Disk::new(data_dir)?;
    backup.games().try_for_each(|game| claim(&mut disk, game))?;
    let games = backup.restore(&mut disk);
    let settings = restore_settings(&mut disk, GAMES, &backup.settings).map(|words| ("Settings", words));
    for (part, words) in games.iter().map(|game| (game.game, game.in_words())).chain(settings) {
        writeln!(out, "{part}: {}", printable(&words))?;
    }
    ensure!(!games.iter().any(Restored::has_failed), "the backup was only partly restored");
    Ok(())
}
