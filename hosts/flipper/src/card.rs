//! Files on the SD card, read and replaced as streams.
//!
//! The firmware's rename deletes, copies and deletes, so it can be cut short too. A file
//! is therefore written beside its place while an empty marker says that it is not whole.
//! Removing the marker commits it, and whoever next comes to the file finishes the move.
//!
//! Invariant: cut off at any byte, a file is later read as it was before or as it is after.

use crate::record::Record;
use core::ffi::CStr;
use flipperzero_sys as sys;

const BUFFER: usize = 128;

/// The three names that one file goes by.
pub struct Names {
    pub place: &'static CStr,
    pub next: &'static CStr,
    pub marker: &'static CStr,
}

/// The card is missing, full or failing.
#[derive(Clone, Copy)]
pub struct Failure;

pub type Source<'a> = &'a mut dyn FnMut() -> Option<u8>;
pub type Sink<'a> = &'a mut dyn FnMut(u8);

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
    pub fn read(&self, names: &Names, read: &mut dyn FnMut(Source)) -> Result<(), Failure> {
        self.settle(names)?;
        self.with_file(names.place, false, &mut || {
            let (mut buffer, mut filled, mut taken, mut is_sound) = ([0; BUFFER], 0, 0, true);
            read(&mut || {
                if taken == filled {
                    // SAFETY: the file is open, and the buffer is as long as is asked for.
                    (filled, taken) =
                        (unsafe { sys::storage_file_read(self.file, buffer.as_mut_ptr().cast(), BUFFER) }, 0);
                    is_sound &= self.last_error() == sys::FSE_OK;
                }
                let byte = *buffer.get(..filled)?.get(taken)?;
                taken += 1;
                Some(byte)
            });
            is_sound
        })
        .map(drop)
    }

    pub fn replace(&self, names: &Names, write: &mut dyn FnMut(Sink)) -> Result<(), Failure> {
        for folder in [c"/ext/apps_data", c"/ext/apps_data/fliprogue"] {
            // SAFETY: the path is a C string. A folder that cannot be made fails the first write.
            unsafe { sys::storage_common_mkdir(self.storage.service, folder.as_ptr()) };
        }
        self.settle(names)?;
        self.with_file(names.marker, true, &mut || true)?;
        self.with_file(names.next, true, &mut || {
            let (mut buffer, mut filled, mut is_sound) = ([0; BUFFER], 0, true);
            // SAFETY: the file is open, and the slice's length is what is written.
            let put = |bytes: &[u8]| unsafe { sys::storage_file_write(self.file, bytes.as_ptr().cast(), bytes.len()) } == bytes.len();
            write(&mut |byte| {
                buffer[filled] = byte;
                filled = (filled + 1) % BUFFER;
                is_sound = is_sound && (filled > 0 || put(&buffer));
            });
            is_sound && put(&buffer[..filled])
        })?;
        self.remove(names.marker)?;
        self.rename(names.next, names.place)
    }

    pub fn rename(&self, from: &CStr, to: &CStr) -> Result<(), Failure> {
        // SAFETY: both are C strings, and neither file is open.
        let error = unsafe { sys::storage_common_rename(self.storage.service, from.as_ptr(), to.as_ptr()) };
        if error == sys::FSE_OK { Ok(()) } else { Err(Failure) }
    }

    fn exists(&self, path: &CStr) -> Result<bool, Failure> {
        self.with_file(path, false, &mut || true)
    }

    /// Undoes or finishes a replacement that was cut short.
    fn settle(&self, names: &Names) -> Result<(), Failure> {
        if self.exists(names.marker)? {
            self.remove(names.next)?;
            self.remove(names.marker)
        } else if self.exists(names.next)? {
            self.rename(names.next, names.place)
        } else {
            Ok(())
        }
    }

    fn remove(&self, path: &CStr) -> Result<(), Failure> {
        // SAFETY: the path is a C string, and the file is not open.
        let error = unsafe { sys::storage_common_remove(self.storage.service, path.as_ptr()) };
        if matches!(error, sys::FSE_OK | sys::FSE_NOT_EXIST) { Ok(()) } else { Err(Failure) }
    }

    /// Says whether the file was there to read. `work` says whether all went well.
    fn with_file(&self, path: &CStr, creates: bool, work: &mut dyn FnMut() -> bool) -> Result<bool, Failure> {
        let (access, mode) = if creates {
            (sys::FSAM_WRITE, sys::FSOM_CREATE_ALWAYS)
        } else {
            (sys::FSAM_READ, sys::FSOM_OPEN_EXISTING)
        };
        // SAFETY: the handle is closed whenever this is not running.
        let is_open = unsafe { sys::storage_file_open(self.file, path.as_ptr(), access, mode) };
        let is_absent = !is_open && !creates && self.last_error() == sys::FSE_NOT_EXIST;
        let has_worked = is_open && work();
        // SAFETY: the firmware wants a close even after a failed open. Closing flushes.
        let has_closed = unsafe { sys::storage_file_close(self.file) };
        if is_absent || (has_worked && has_closed) { Ok(is_open) } else { Err(Failure) }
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
