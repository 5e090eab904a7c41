//! The full paths of the app's files, put together on the stack so that the folder is spelt out once.

use core::ffi::{CStr, c_char};

pub const APPS_FOLDER: &CStr = c"/ext/apps_data";
pub const FOLDER: &CStr = c"/ext/apps_data/fliprogue";
/// The firmware reads it as the folder into which it unpacked the app's files.
pub const ASSETS_FOLDER: &CStr = c"/assets";
/// Room for `fliprogue.save.damaged-` in that folder, ten digits and a null.
const CAPACITY: usize = 60;

pub struct Path {
    /// A null follows the path.
    bytes: [u8; CAPACITY],
    length: usize,
}

impl Path {
    pub fn new(name: &str, ending: &str) -> Self {
        Self::within(FOLDER, name, ending)
    }

    pub fn within(folder: &CStr, name: &str, ending: &str) -> Self {
        let mut path = Self { bytes: [0; CAPACITY], length: 0 };
        path.push(folder.to_bytes());
        path.push(b"/");
        path.push(name.as_bytes());
        path.push(ending.as_bytes());
        path
    }

    pub fn push(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.bytes[..CAPACITY - 1][self.length] = byte;
            self.length += 1;
        }
    }

    pub fn push_number(&mut self, number: u32) {
        if number >= 10 {
            self.push_number(number / 10);
        }
        self.push(&[b'0' + (number % 10) as u8]);
    }

    /// A C string.
    pub fn as_ptr(&self) -> *const c_char {
        self.bytes.as_ptr().cast()
    }
}
