//! The firmware's storage service.

use crate::Card;
use crate::cpu::Cpu;

const OK: u32 = 0;
const NOT_READY: u32 = 1;
const EXISTS: u32 = 2;
const NOT_THERE: u32 = 3;
const INVALID_NAME: u32 = 6;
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
            "storage_file_seek" => {
                let Handle::Reading { position, .. } = &mut self.handle else {
                    panic!("a seek in a file not open for reading")
                };
                assert_eq!(second & 0xff, 1, "the stand-in seeks only from the start");
                *position = first as usize;
                (!self.card.is_removed).into()
            }
            "storage_file_get_error" => self.error,
            _ if self.card.is_removed => NOT_READY,
            "storage_common_mkdir" => match format!("{}/", cpu.text(first)) {
                folder if self.card.files.contains_key(&folder) => EXISTS,
                folder if self.card.create(&folder) => OK,
                _ => NOT_THERE,
            },
            "storage_common_remove" => self.remove(&cpu.text(first)),
            "storage_common_stat" => self.stat(&cpu.text(first), second, cpu),
            "storage_common_copy" => self.copy(&cpu.text(first), &cpu.text(second)),
            "storage_common_rename" => self.rename(&cpu.text(first), &cpu.text(second)),
            _ => panic!("the stand-in does not know {call}"),
        }
    }

    fn open(&mut self, path: String, mode: (u32, u32)) -> bool {
        assert!(self.is_closed(), "{path} was opened on a handle that was not closed");
        (self.handle, self.error) = match mode {
            _ if self.card.is_removed => (Handle::Failed, NOT_READY),
            READ_EXISTING if self.card.find(&path).is_some() => (Handle::Reading { path, position: 0 }, OK),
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
        let rest =
            self.card.find(path).filter(|_| !self.card.is_removed).and_then(|file| file.get(*position..));
        let bytes: Vec<u8> = rest.unwrap_or_default().iter().take(length).copied().collect();
        *position += bytes.len();
        bytes
    }

    fn remove(&mut self, path: &str) -> u32 {
        assert!(self.is_closed(), "{path} was removed while a file was open");
        if self.card.remove(path) { OK } else { NOT_THERE }
    }

    /// It never overwrites. On a full card it stops short, and still reports success.
    fn copy(&mut self, from: &str, to: &str) -> u32 {
        assert!(self.is_closed(), "{from} was copied while a file was open");
        let Some(bytes) = self.card.files.get(from).cloned() else { return NOT_THERE };
        if self.card.files.contains_key(to) {
            return EXISTS;
        }
        if !self.card.create(to) {
            return NOT_THERE;
        }
        self.card.append(to, &bytes);
        OK
    }

    /// It deletes the target, copies, and then deletes the source, even after a short copy.
    fn rename(&mut self, from: &str, to: &str) -> u32 {
        if !self.card.files.contains_key(from) {
            return INVALID_NAME;
        }
        self.remove(to);
        match self.copy(from, to) {
            OK => self.remove(from),
            error => error,
        }
    }

    fn stat(&self, path: &str, file_info: u32, cpu: &mut Cpu) -> u32 {
        let Some(bytes) = self.card.files.get(path) else { return NOT_THERE };
        // The flags, of which a plain file has none, and then the size.
        cpu.write(file_info, [0, bytes.len() as u64].map(u64::to_le_bytes).as_flattened());
        OK
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rename_on_a_full_card_loses_both_files_and_reports_success() {
        let card = Card { capacity: Some(8), ..Card::holding(&[("from", b"whole"), ("to", b"old")]) };
        let mut storage = Storage::new(card);
        let [from, to] = ["from", "to"].map(|name| format!("{}{name}", Card::FOLDER));
        assert_eq!(storage.rename(&from, &to), OK);
        assert_eq!(storage.card.files, Card::holding(&[("to", b"who")]).files);
    }
}
