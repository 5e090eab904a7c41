//! Reads a file that was dropped on the window.

use stairwell_storage::Replay;
use std::{
    fs::{self, File},
    io::{self, Read},
    path::Path,
};

/// No save is as large as the largest replay.
const LARGEST_FILE: u64 = Replay::MAX_BYTES as u64;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("The dropped file cannot be read: {0}.")]
    Unreadable(#[from] io::Error),
    #[error("That is not a file. Drop a save or a replay.")]
    NotAFile,
    #[error("The dropped file is larger than any save or replay ({} MB at most).", LARGEST_FILE >> 20)]
    TooLarge,
}

/// Looks before it opens, as opening a pipe would wait for ever.
pub fn read(path: &Path) -> Result<Vec<u8>, Error> {
    match fs::metadata(path)? {
        found if !found.is_file() => Err(Error::NotAFile),
        found if found.len() > LARGEST_FILE => Err(Error::TooLarge),
        _ => {
            let mut bytes = Vec::new();
            File::open(path)?.take(LARGEST_FILE).read_to_end(&mut bytes)?;
            Ok(bytes)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_dropped_file_is_read_unless_it_is_missing_a_folder_or_too_large() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("run.save");
        assert!(matches!(read(&file), Err(Error::Unreadable(_))));
        assert!(matches!(read(folder.path()), Err(Error::NotAFile)));
        fs::write(&file, "a run").unwrap();
        assert_eq!(read(&file).unwrap(), b"a run");
        File::create(&file).unwrap().set_len(LARGEST_FILE + 1).unwrap();
        assert!(matches!(read(&file), Err(Error::TooLarge)));
    }
}
