//! Reading and replacing whole files, with a limit on size and no half-written state.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

/// At most one byte more than `limit`: enough for a decoder to refuse the file by its size.
pub fn read_limited(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Writes a new file beside `path`, flushes it and renames it, so that `path` is always whole.
/// A rename would undo a link or a ban on writing, so the link is followed and the ban is heeded.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = &if path.is_symlink() { fs::canonicalize(path)? } else { path.into() };
    if fs::metadata(path).is_ok_and(|old| old.permissions().readonly()) {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "it is read-only"));
    }
    let draft = path.with_added_extension("draft");
    let written = File::create(&draft).and_then(|mut file| {
        file.write_all(bytes)?;
        file.sync_data()
    });
    written.and_then(|()| fs::rename(&draft, path)).inspect_err(|_| {
        // The first error is the one to report.
        let _ = fs::remove_file(&draft);
    })
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;
    use std::os::unix::fs::{PermissionsExt, symlink};

    #[test]
    fn a_link_stays_a_link_and_a_read_only_file_stays_as_it_is() {
        let folder = tempfile::tempdir().unwrap();
        let [file, link] = ["file", "link"].map(|name| folder.path().join(name));
        fs::write(&file, "old").unwrap();
        symlink(&file, &link).unwrap();
        replace(&link, b"new").unwrap();

        fs::set_permissions(&file, fs::Permissions::from_mode(0o444)).unwrap();
        assert_eq!(replace(&link, b"newer").unwrap_err().to_string(), "it is read-only");
        assert_eq!((link.is_symlink(), fs::read(&file).unwrap()), (true, b"new".into()));
    }
}
