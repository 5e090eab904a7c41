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
/// A rename would replace a link or a read-only file, so a link is followed and a read-only file refused.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = &if path.is_symlink() { fs::canonicalize(path)? } else { path.into() };
    if fs::metadata(path).is_ok_and(|old| old.permissions().readonly()) {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "it is read-only"));
    }
    let draft = path.with_added_extension("draft");
    let written = File::create(&draft).and_then(|mut file| {
        file.write_all(bytes)?;
        flush(&file)
    });
    written.and_then(|()| fs::rename(&draft, path)).inspect_err(|_| {
        // The first error is the one to report.
        let _ = fs::remove_file(&draft);
    })
}

/// Sends a file to the disk, where its file system can. One that cannot, such as SMB on macOS, must still save.
pub fn flush(file: &File) -> io::Result<()> {
    file.sync_data().or_else(|cause| if is_unsupported(&cause) { Ok(()) } else { Err(cause) })
}

/// Makes the renames and removals in a folder last. Only Unix needs that, or allows it.
pub fn flush_folder(path: &Path) -> io::Result<()> {
    if cfg!(unix) { flush(&File::open(path)?) } else { Ok(()) }
}

fn is_unsupported(error: &io::Error) -> bool {
    // The standard library has no kind for these two, which macOS gives.
    #[cfg(unix)]
    if let Some(code) = rustix::io::Errno::from_io_error(error)
        && [rustix::io::Errno::NOTSUP, rustix::io::Errno::NOTTY].contains(&code)
    {
        return true;
    }
    matches!(error.kind(), io::ErrorKind::Unsupported | io::ErrorKind::InvalidInput)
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
