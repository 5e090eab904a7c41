//! What passes between the window and the rest of the desktop: the clipboard, and dropped files.

use stairwell_app::Replay;
use std::{
    fs::{self, File},
    io::{self, Read},
    path::Path,
};

/// No save is as large as the largest replay.
const LARGEST_FILE: u64 = Replay::MAX_BYTES as u64;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("The clipboard cannot be reached: {0}")]
    Clipboard(#[from] arboard::Error),
    #[error("The dropped file cannot be read: {0}.")]
    Unreadable(#[from] io::Error),
    #[error("That is not a file. Drop a save or a replay.")]
    NotAFile,
    #[error("The dropped file is larger than any save or replay ({} MB at most).", LARGEST_FILE >> 20)]
    TooLarge,
}

/// Opened on first use and then kept, as X11 has a program hold what it has copied.
#[derive(Default)]
pub struct Clipboard(Option<arboard::Clipboard>);

impl Clipboard {
    pub fn copy(&mut self, text: String) -> Result<(), Error> {
        Ok(self.open()?.set_text(text)?)
    }

    /// Nothing, if it holds no text.
    pub fn paste(&mut self) -> Result<String, Error> {
        match self.open()?.get_text() {
            Err(arboard::Error::ContentNotAvailable) => Ok(String::new()),
            text => Ok(text?),
        }
    }

    fn open(&mut self) -> Result<&mut arboard::Clipboard, Error> {
        let clipboard = self.0.take().map_or_else(arboard::Clipboard::new, Ok)?;
        Ok(self.0.insert(clipboard))
    }
}

/// Looks before it opens, as opening a pipe would wait for ever.
pub fn read_dropped(path: &Path) -> Result<Vec<u8>, Error> {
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
        assert!(matches!(read_dropped(&file), Err(Error::Unreadable(_))));
        assert!(matches!(read_dropped(folder.path()), Err(Error::NotAFile)));
        fs::write(&file, "a run").unwrap();
        assert_eq!(read_dropped(&file).unwrap(), b"a run");
        File::create(&file).unwrap().set_len(LARGEST_FILE + 1).unwrap();
        assert!(matches!(read_dropped(&file), Err(Error::TooLarge)));
    }
}
