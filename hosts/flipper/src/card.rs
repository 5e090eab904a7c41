//! Files on the SD card, read and replaced as streams.
//!
//! The card has no atomic rename. A file is therefore written beside its place while an empty
//! marker says that it is not whole. Removing the marker commits it, and whoever next comes to
//! the file finishes the move. Until there is room for that, it is read where it was written.
//!
//! Invariant: cut off at any byte, or with the card full at any byte, a file is later read as it
//! was before or as it is after.

use crate::path::{APPS_FOLDER, FOLDER, Path};
use crate::record::Record;
use flipperzero_sys as sys;
use stairwell_fliprogue_core::{Sink, Source};

const BUFFER: usize = 128;
/// The endings of a file itself, its next version, its marker, and a copy that could not be read.
const PLACE: &str = "";
const NEXT: &str = ".new";
const MARKER: &str = ".part";
const DAMAGED: &str = ".damaged";

/// The card is missing, full or failing.
#[derive(Clone, Copy)]
pub struct Failure;

pub struct Card {
    storage: Record<sys::Storage>,
    file: *mut sys::File,
}

impl Card {
    pub fn open() -> Self {
        // SAFETY: that is the storage service's name.
        unsafe {
            let storage = Record::open(c"storage");
            Self { file: sys::storage_file_alloc(storage.service), storage }
        }
    }

    /// Does not call `read` if there is no such file.
    pub fn read(&self, name: &str, read: &mut dyn FnMut(Source)) -> Result<(), Failure> {
        let path = Path::new(name, if self.recover(name)? { NEXT } else { PLACE });
        if self.size(&path)?.is_none() {
            return Ok(());
        }
        let mut is_ok = self.open_file(&path, sys::FSAM_READ, sys::FSOM_OPEN_EXISTING);
        if is_ok {
            let (mut buffer, mut filled, mut taken) = ([0; BUFFER], 0, 0);
            read(&mut || {
                if taken == filled {
                    // SAFETY: the file is open, and the buffer is as long as is asked for.
                    (filled, taken) =
                        (unsafe { sys::storage_file_read(self.file, buffer.as_mut_ptr().cast(), BUFFER) }, 0);
                    is_ok &= self.last_error() == sys::FSE_OK;
                }
                let byte = *buffer.get(..filled)?.get(taken)?;
                taken += 1;
                Some(byte)
            });
        }
        self.close_file(is_ok)?;
        // The file has been read, so a card too full for the move is no failure until the next save.
        let _ = self.settle(name);
        Ok(())
    }

    /// Fills as much of `bytes` as can be read from `offset` on.
    pub fn read_at(&self, path: &Path, offset: u32, bytes: &mut [u8]) {
        // SAFETY: the file is open, and the slice's length is what is asked for.
        unsafe {
            if self.open_file(path, sys::FSAM_READ, sys::FSOM_OPEN_EXISTING)
                && sys::storage_file_seek(self.file, offset, true)
            {
                sys::storage_file_read(self.file, bytes.as_mut_ptr().cast(), bytes.len());
            }
        }
        let _ = self.close_file(true);
    }

    pub fn replace(&self, name: &str, write: &mut dyn FnMut(Sink)) -> Result<(), Failure> {
        for folder in [APPS_FOLDER, FOLDER] {
            // SAFETY: the path is a C string. A folder that cannot be made fails the first write.
            unsafe { sys::storage_common_mkdir(self.storage.service, folder.as_ptr()) };
        }
        self.settle(name)?;
        let marker = Path::new(name, MARKER);
        self.close_file(self.create_file(&marker))?;
        let mut is_ok = self.create_file(&Path::new(name, NEXT));
        if is_ok {
            let (mut buffer, mut filled) = ([0; BUFFER], 0);
            // SAFETY: the file is open, and the slice's length is what is written.
            let put = |bytes: &[u8]| unsafe { sys::storage_file_write(self.file, bytes.as_ptr().cast(), bytes.len()) } == bytes.len();
            write(&mut |byte| {
                buffer[filled] = byte;
                filled = (filled + 1) % BUFFER;
                is_ok = is_ok && (filled > 0 || put(&buffer));
            });
            is_ok = is_ok && put(&buffer[..filled]);
        }
        self.close_file(is_ok)?;
        self.remove(&marker)?;
        self.settle(name)
    }

    /// Moves a file to the first free name of `NAME.damaged`, `NAME.damaged-2` and so on.
    pub fn set_aside(&self, name: &str) -> Result<(), Failure> {
        self.settle(name)?;
        let place = Path::new(name, PLACE);
        // The player may have deleted it since, to make room.
        if self.size(&place)?.is_none() {
            return Ok(());
        }
        let mut number = 1;
        loop {
            let mut aside = Path::new(name, DAMAGED);
            if number > 1 {
                aside.push(b"-");
                aside.push_number(number);
            }
            if self.size(&aside)?.is_none() {
                return self.move_file(&place, &aside);
            }
            number += 1;
        }
    }

    /// Undoes or finishes a replacement.
    fn settle(&self, name: &str) -> Result<(), Failure> {
        if self.recover(name)? {
            self.move_file(&Path::new(name, NEXT), &Path::new(name, PLACE))?;
        }
        Ok(())
    }

    /// Undoes a replacement that was never committed. Says whether a committed one waits to be moved.
    fn recover(&self, name: &str) -> Result<bool, Failure> {
        let (next, marker) = (Path::new(name, NEXT), Path::new(name, MARKER));
        if self.size(&marker)?.is_some() {
            self.remove(&next)?;
            self.remove(&marker)?;
        }
        Ok(self.size(&next)?.is_some())
    }

    /// Replaces `to`. After a failure `from` is still whole.
    ///
    /// On a full card the firmware's copy stops short and reports success. Its rename then
    /// deletes the source as well, so it must never be used.
    fn move_file(&self, from: &Path, to: &Path) -> Result<(), Failure> {
        self.remove(to)?;
        // SAFETY: both are C strings, and neither file is open.
        let error = unsafe { sys::storage_common_copy(self.storage.service, from.as_ptr(), to.as_ptr()) };
        if error == sys::FSE_OK && self.size(to)? == self.size(from)? {
            self.remove(from)
        } else {
            self.remove(to).and(Err(Failure))
        }
    }

    /// Nothing if there is no such file. The low 32 bits are enough to tell a short copy.
    fn size(&self, path: &Path) -> Result<Option<u32>, Failure> {
        let mut info = sys::FileInfo { flags: 0, size: 0 };
        // SAFETY: the path is a C string, and `info` outlives the call.
        match unsafe { sys::storage_common_stat(self.storage.service, path.as_ptr(), &raw mut info) } {
            sys::FSE_OK => Ok(Some(info.size as u32)),
            sys::FSE_NOT_EXIST => Ok(None),
            _ => Err(Failure),
        }
    }

    pub fn remove(&self, path: &Path) -> Result<(), Failure> {
        // SAFETY: the path is a C string, and the file is not open.
        let error = unsafe { sys::storage_common_remove(self.storage.service, path.as_ptr()) };
        if matches!(error, sys::FSE_OK | sys::FSE_NOT_EXIST) { Ok(()) } else { Err(Failure) }
    }

    fn create_file(&self, path: &Path) -> bool {
        self.open_file(path, sys::FSAM_WRITE, sys::FSOM_CREATE_ALWAYS)
    }

    /// The firmware wants [`Self::close_file`] to follow even if this fails.
    fn open_file(&self, path: &Path, access: sys::FS_AccessMode, mode: sys::FS_OpenMode) -> bool {
        // SAFETY: the path is a C string, and the handle is closed.
        unsafe { sys::storage_file_open(self.file, path.as_ptr(), access, mode) }
    }

    /// `is_ok` says whether all has gone well since the opening.
    fn close_file(&self, is_ok: bool) -> Result<(), Failure> {
        // SAFETY: it follows an attempt to open. Closing flushes.
        let has_closed = unsafe { sys::storage_file_close(self.file) };
        if is_ok && has_closed { Ok(()) } else { Err(Failure) }
    }

    fn last_error(&self) -> sys::FS_Error {
        // SAFETY: the handle is ours.
        unsafe { sys::storage_file_get_error(self.file) }
    }
}

impl Drop for Card {
    fn drop(&mut self) {
        // SAFETY: it is closed, and is not used again.
        unsafe { sys::storage_file_free(self.file) }
    }
}
