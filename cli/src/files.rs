//! Reading and replacing whole files, with a limit on size and no half-written state.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{self, Path, PathBuf};

/// At most one byte more than `limit`: enough for a decoder to refuse the file by its size.
pub fn read_limited(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Goes by way of a [`Draft`], so that `path` is always whole. A link is followed, as a rename would replace it.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = &if path.is_symlink() { fs::canonicalize(path)? } else { path::absolute(path)? };
    let draft = Draft::write(path, path.with_added_extension("stairwell-draft"), bytes)?;
    draft.commit().inspect_err(|_| draft.discard())
}

/// A file's next contents, in another file beside it.
pub struct Draft {
    file: File,
    path: PathBuf,
    target: PathBuf,
}

impl Draft {
    /// Does not wait for the disk. A read-only `target` is refused, as a rename would replace it.
    pub fn write(target: &Path, path: PathBuf, bytes: &[u8]) -> io::Result<Self> {
        if fs::metadata(target).is_ok_and(|old| old.permissions().readonly()) {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "it is read-only"));
        }
        let draft = Self { file: File::create(&path)?, path, target: target.into() };
        match (&draft.file).write_all(bytes) {
            Ok(()) => Ok(draft),
            Err(cause) => {
                draft.discard();
                Err(cause)
            }
        }
    }

    pub fn target(&self) -> &Path {
        &self.target
    }

    /// Puts it in its target's place, so that it outlasts a power cut.
    pub fn commit(&self) -> io::Result<()> {
        flush(&self.file)?;
        fs::rename(&self.path, &self.target)?;
        // Windows cannot flush a folder, and records a rename with the file.
        if cfg!(unix) { self.target.parent().map_or(Ok(()), flush_folder) } else { flush(&self.file) }
    }

    pub fn discard(self) {
        drop(self.file);
        // One that cannot be removed only takes up room.
        let _ = fs::remove_file(self.path);
    }
}

/// Sends a file to the disk, where its file system can. One that cannot, such as SMB on macOS, must still save.
pub fn flush(file: &File) -> io::Result<()> {
    file.sync_data().or_else(|cause| if is_unsupported(&cause) { Ok(()) } else { Err(cause) })
}

/// Makes the renames and removals in a folder last. Only Unix allows that.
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
