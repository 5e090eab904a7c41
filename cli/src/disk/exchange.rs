//! The player's own files, outside the data directory: where exports go, and paths as they are typed.

use crate::files;
use stairwell_storage::Replay;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// Where a player would look for a file that a program has handed them.
pub fn folder() -> Option<PathBuf> {
    dirs::download_dir().into_iter().chain(dirs::home_dir()).find(|folder| folder.is_dir())
}

/// Under `name`, or else with the first number that makes it new.
pub fn write_new(folder: &Path, name: &str, bytes: &[u8]) -> io::Result<PathBuf> {
    let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
    let (mut path, mut copies) = (folder.join(name), 1);
    let mut file = loop {
        match File::create_new(&path) {
            Err(cause) if cause.kind() == io::ErrorKind::AlreadyExists => copies += 1,
            created => break created?,
        }
        path = folder.join(format!("{stem}-{copies}.{extension}"));
    };
    file.write_all(bytes).and_then(|()| files::flush(&file)).inspect_err(|_| {
        // The first error is the one to report.
        let _ = fs::remove_file(&path);
    })?;
    Ok(path)
}

pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    // Opening a pipe or a device could wait for ever.
    if !fs::metadata(path)?.is_file() {
        return Err(io::Error::other("it is not a file"));
    }
    files::read_limited(path, Replay::MAX_BYTES)
}

/// Undoes what a shell, a file manager or a drop on a terminal does to a path.
pub fn path_of(typed: &str, home: Option<&Path>) -> PathBuf {
    const QUOTES: [char; 2] = ['"', '\''];
    let typed = typed.trim();
    // A path that is typed as it is may hold spaces and apostrophes, and on Windows backslashes.
    let is_escaped = !cfg!(windows) && (typed.starts_with(QUOTES) || typed.contains('\\'));
    let words = shlex::split(typed).filter(|words| is_escaped && words.len() == 1);
    let bare = Path::new(words.as_ref().map_or(typed.trim_matches(QUOTES), |words| &words[0]));
    crate::home::expand(bare, home)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_typed_path_may_be_quoted_and_start_at_home() {
        for typed in ["/home/ann/my run.save", " '~/my run.save' ", "\"~/my run.save\"", "~/my run.save"] {
            assert_eq!(path_of(typed, Some(Path::new("/home/ann"))), Path::new("/home/ann/my run.save"));
        }
        assert_eq!(path_of("ann's-or-bo's", None), Path::new("ann's-or-bo's"));
        #[cfg(unix)]
        assert_eq!(path_of(r"my\ run\ \(1\).save", None), Path::new("my run (1).save"));
        assert_eq!(path_of("~run", Some(Path::new("/home/ann"))), Path::new("~run"));
    }

    #[test]
    fn an_export_overwrites_nothing_and_only_a_file_is_read() {
        let folder = tempfile::tempdir().unwrap();
        let [first, second] = [b"1", b"2"].map(|bytes| write_new(folder.path(), "ash.save", bytes).unwrap());
        assert_eq!(second, folder.path().join("ash-2.save"));
        assert_eq!([read(&first).unwrap(), read(&second).unwrap()], [b"1", b"2"]);
        assert_eq!(read(folder.path()).unwrap_err().to_string(), "it is not a file");
    }
}
