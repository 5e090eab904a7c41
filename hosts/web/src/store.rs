//! The browser's storage: saves in localStorage, replays and the pages of logs in IndexedDB, claims as Web Locks.
//!
//! Saves are in localStorage because it alone can be written while a tab closes.
//! A value there holds one byte a character. The [`Journal`] guards it against a crash of the browser.

use crate::dom::{Fallible, window};
use js_sys::Function;
use stairwell_storage::{AppendError, Claim, Store, StoreError};
use std::task::Poll;
use wasm_bindgen::prelude::*;
use web_sys::Storage;

/// Other sites may share the origin, as they do on game portals.
const KEY_PREFIX: &str = "stairwell:";
const REPLAYS: &str = "replays/";
const LOGS: &str = "logs/";

#[wasm_bindgen]
extern "C" {
    /// From `scripts/locks.ts`.
    pub type Locks;
    #[wasm_bindgen(method)]
    fn claim(this: &Locks, name: &str) -> Option<bool>;
    #[wasm_bindgen(method)]
    fn release(this: &Locks, name: &str);
    #[wasm_bindgen(method, setter = onAnswer)]
    pub fn set_on_answer(this: &Locks, callback: &Function);

    /// From `scripts/replays.ts`.
    pub type Replays;
    #[wasm_bindgen(method, catch)]
    fn append(this: &Replays, name: &str, at: f64, bytes: &[u8]) -> Result<bool, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn remove(this: &Replays, name: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(method)]
    fn names(this: &Replays) -> Vec<String>;
    #[wasm_bindgen(method, catch)]
    fn read(this: &Replays, name: &str) -> Result<Option<Vec<u8>>, JsValue>;
    #[wasm_bindgen(method, setter = onAnswer)]
    pub fn set_on_answer(this: &Replays, callback: &Function);

    /// From `scripts/log-pages.ts`.
    pub type LogPages;
    #[wasm_bindgen(method)]
    fn read(this: &LogPages, name: &str) -> Option<Vec<u8>>;
    #[wasm_bindgen(method, catch)]
    fn write(this: &LogPages, name: &str, bytes: &[u8]) -> Result<(), JsValue>;
    #[wasm_bindgen(method, catch)]
    fn remove(this: &LogPages, name: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(method)]
    fn names(this: &LogPages) -> Vec<String>;

    /// From `scripts/journal.ts`.
    pub type Journal;
    #[wasm_bindgen(method, catch)]
    fn record(this: &Journal, key: &str) -> Result<(), JsValue>;
}

pub struct BrowserStore {
    locks: Locks,
    replays: Replays,
    log_pages: LogPages,
    journal: Journal,
}

impl BrowserStore {
    pub fn new(locks: Locks, replays: Replays, log_pages: LogPages, journal: Journal) -> Self {
        Self { locks, replays, log_pages, journal }
    }

    /// The item is stored, even where there is no room for its record.
    fn record(&self, name: &str) {
        let _ = self.journal.record(&key(name));
    }
}

impl Store for BrowserStore {
    fn claim(&mut self, game: &str) -> Claim {
        match self.locks.claim(&key(game)) {
            Some(true) => Claim::Granted,
            Some(false) => Claim::Elsewhere,
            None => Claim::Pending,
        }
    }

    fn release(&mut self, game: &str) {
        self.locks.release(&key(game));
    }

    fn read(&mut self, name: &str) -> Result<Option<Vec<u8>>, StoreError> {
        if name.starts_with(LOGS) {
            return Ok(self.log_pages.read(name));
        }
        // Storage that is denied holds nothing, and the first write will tell the player.
        let Ok(storage) = storage() else { return Ok(None) };
        Ok(storage.get_item(&key(name)).map_err(failure)?.map(to_bytes))
    }

    fn read_replay(&mut self, name: &str) -> Poll<Result<Option<Vec<u8>>, StoreError>> {
        match self.replays.read(name).map_err(failure)? {
            Some(bytes) => Poll::Ready(Ok((!bytes.is_empty()).then_some(bytes))),
            None => Poll::Pending,
        }
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), StoreError> {
        if name.starts_with(LOGS) {
            return self.log_pages.write(name, bytes).map_err(failure);
        }
        let text: String = bytes.iter().copied().map(char::from).collect();
        storage().and_then(|storage| storage.set_item(&key(name), &text)).map_err(failure)?;
        self.record(name);
        Ok(())
    }

    fn append(&mut self, name: &str, at: u64, bytes: &[u8]) -> Result<(), AppendError> {
        let reached = self.replays.append(name, at as f64, bytes).map_err(failure);
        if reached.map_err(AppendError::Failed)? { Ok(()) } else { Err(AppendError::Gap) }
    }

    fn rename(&mut self, from: &str, to: &str) -> Result<(), StoreError> {
        move_item(&key(from), &key(to)).map_err(failure)?;
        self.record(to);
        self.record(from);
        Ok(())
    }

    fn remove(&mut self, name: &str) -> Result<(), StoreError> {
        let removed = if name.starts_with(REPLAYS) {
            self.replays.remove(name)
        } else if name.starts_with(LOGS) {
            self.log_pages.remove(name)
        } else {
            storage().and_then(|storage| storage.remove_item(&key(name))).inspect(|()| self.record(name))
        };
        removed.map_err(failure)
    }

    fn list(&mut self, prefix: &str) -> Result<Vec<String>, StoreError> {
        if prefix.starts_with(LOGS) {
            return Ok(self.log_pages.names().into_iter().filter(|name| name.starts_with(prefix)).collect());
        }
        let mut names = self.replays.names();
        if let Ok(storage) = storage() {
            let keys = (0..).map_while(|index| storage.key(index).ok().flatten());
            names.extend(keys.filter_map(|key| key.strip_prefix(KEY_PREFIX).map(String::from)));
        }
        names.retain(|name| name.starts_with(prefix));
        Ok(names)
    }
}

fn key(name: &str) -> String {
    format!("{KEY_PREFIX}{name}")
}

fn storage() -> Fallible<Storage> {
    window().local_storage()?.ok_or_else(|| js_sys::Error::new("this browser has no storage").into())
}

/// The old item goes first, as there may be no room for both.
fn move_item(from: &str, to: &str) -> Fallible {
    let storage = storage()?;
    let value = storage.get_item(from)?.ok_or_else(|| js_sys::Error::new("it is not there"))?;
    storage.remove_item(from)?;
    storage.set_item(to, &value).or_else(|cause| storage.set_item(from, &value).and(Err(cause)))
}

/// Text that we cannot have written is passed on as it is, for the app to set aside.
fn to_bytes(text: String) -> Vec<u8> {
    text.chars().map(u8::try_from).collect::<Result<_, _>>().unwrap_or_else(|_| text.into_bytes())
}

/// It names no file, as a player can reach none by its name.
fn failure(thrown: JsValue) -> StoreError {
    let error: js_sys::Error = thrown.unchecked_into();
    StoreError(match String::from(error.name()).as_str() {
        "QuotaExceededError" => {
            "this browser's storage is full. To make room, open a save under Saves and choose Remove for good"
                .into()
        }
        "SecurityError" => "this browser denies the page storage".into(),
        _ => format!("this browser's storage failed ({})", String::from(error.message())),
    })
}
