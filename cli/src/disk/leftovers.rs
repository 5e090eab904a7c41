//! The drafts that a killed program left: turns that it showed, and had yet to flush.

use crate::files::{self, Draft};
use stairwell_catalogue::GAMES;
use stairwell_storage::SaveFile;
use std::path::Path;
use std::{fs, io};

const SUFFIX: &str = "draft-";

/// The extension of a program's `number`th draft.
pub fn extension(number: u64) -> String {
    format!("{SUFFIX}{number}")
}

/// Puts each of a game's drafts in its save's place, oldest first, if it is whole and goes on from that save.
/// The game must be claimed.
pub fn recover(folder: &Path, game: &str) -> io::Result<()> {
    let mut drafts = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let is_of_game = path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(game));
        let number = path.extension().and_then(|it| it.to_str()?.strip_prefix(SUFFIX)?.parse::<u64>().ok());
        drafts.extend(number.filter(|_| is_of_game).map(|number| (number, path)));
    }
    drafts.sort();
    for (_, path) in drafts {
        match (read(&path)?, read(&path.with_extension(""))?) {
            (Some(draft), Some(stored)) if draft.continues(&stored) => Draft::reopen(path)?.commit()?,
            _ => fs::remove_file(path)?,
        }
    }
    Ok(())
}

/// None unless it is there and whole.
fn read(path: &Path) -> io::Result<Option<SaveFile>> {
    match files::read_limited(path, SaveFile::MAX_BYTES) {
        Err(cause) if super::is_absence(&cause) => Ok(None),
        bytes => Ok(SaveFile::decode(&bytes?, GAMES).ok()),
    }
}
