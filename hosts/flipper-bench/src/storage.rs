//! The firmware's storage service.

use crate::Card;
use crate::cpu::Cpu;

const OK: u32 = 0;
const NOT_READY: u32 = 1;
const EXISTS: u32 = 2;
const NOT_THERE: u32 = 3;
const INTERNAL: u32 = 7;
/// Access and mode.
const READ_EXISTING: (u32, u32) = (1, 1);
const WRITE_ANEW: (u32, u32) = (2, 16);

/// With the app's one file handle.
pub struct Storage {
    pub card: Card,
    handle: Handle,
    error: u32,
}

#[derive(PartialEq, Eq)]
enum Handle {
    Closed,
    /// It must still be closed.
    Failed,
    Reading {
        path: String,
        position: usize,
    },
    Writing {
        path: String,
    },
}

impl Storage {
    pub fn new(card: Card) -> Self {
        Self { card, handle: Handle::Closed, error: OK }
    }

    pub fn is_closed(&self) -> bool {
        self.handle == Handle::Closed
    }

    pub fn answer(&mut self, call: &str, cpu: &mut Cpu) -> u32 {
        let [first, second, third] = [1, 2, 3].map(|index| cpu.argument(index));
        match call {
            "storage_file_open" => self.open(cpu.text(first), (second & 0xff, third & 0xff)).into(),
            "storage_file_close" => {
                let handle = std::mem::replace(&mut self.handle, Handle::Closed);
                assert!(handle != Handle::Closed, "a file was closed twice");
                (handle != Handle::Failed && !self.card.is_removed).into()
            }
            "storage_file_read" => {
                let bytes = self.read(second as usize);
                cpu.write(first, &bytes);
                bytes.len() as u32
            }
            "storage_file_write" => {
                let Handle::Writing { path } = &self.handle else {
                    panic!("a write to a file not open for it")
                };
                if self.card.is_removed {
                    0
                } else {
                    self.card.append(path, &cpu.read(first, second as usize)) as u32
                }
            }
            "storage_file_get_error" => self.error,
            _ if self.card.is_removed => NOT_READY,
            "storage_common_mkdir" => match format!("{}/", cpu.text(first)) {
                folder if self.card.files.contains_key(&folder) => EXISTS,
                folder if self.card.create(&folder) => OK,
                _ => NOT_THERE,
            },
            "storage_common_remove" => self.remove(&cpu.text(first)),
            "storage_common_rename" => self.rename(&cpu.text(first), &cpu.text(second)),
            _ => panic!("the stand-in does not know {call}"),
        }
    }

    fn open(&mut self, path: String, mode: (u32, u32)) -> bool {
        assert!(self.is_closed(), "{path} was opened on a handle that was not closed");
        (self.handle, self.error) = match mode {
            _ if self.card.is_removed => (Handle::Failed, NOT_READY),
            READ_EXISTING if self.card.files.contains_key(&path) => {
                (Handle::Reading { path, position: 0 }, OK)
            }
            WRITE_ANEW if self.card.create(&path) => (Handle::Writing { path }, OK),
            READ_EXISTING | WRITE_ANEW => (Handle::Failed, NOT_THERE),
            _ => panic!("the stand-in does not know the mode {mode:?}"),
        };
        self.error == OK
    }

    fn read(&mut self, length: usize) -> Vec<u8> {
        let Handle::Reading { path, position } = &mut self.handle else {
            panic!("a read of a file not open for it")
        };
        self.error = if self.card.is_removed { NOT_READY } else { OK };
        let rest = self.card.files[path].iter().skip(*position).filter(|_| !self.card.is_removed);
        let bytes: Vec<u8> = rest.take(length).copied().collect();
        *position += bytes.len();
        bytes
    }

    fn remove(&mut self, path: &str) -> u32 {
        assert!(self.is_closed(), "{path} was removed while a file was open");
        if self.card.remove(path) { OK } else { NOT_THERE }
    }

    /// It is not atomic: it deletes the target, copies, and then deletes the source.
    fn rename(&mut self, from: &str, to: &str) -> u32 {
        let Some(bytes) = self.card.files.get(from).cloned() else { return NOT_THERE };
        self.remove(to);
        if self.card.create(to) && self.card.append(to, &bytes) == bytes.len() {
            self.remove(from)
        } else {
            INTERNAL
        }
    }
}
