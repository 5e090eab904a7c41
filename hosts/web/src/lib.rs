//! The browser host: real DOM around one canvas.
//!
//! `page/index.html` is the skeleton that [`view`] fills from a Scene. What must
//! work without the module, is asynchronous, or may be missing
//! from a browser, is in `scripts/`.

mod address;
mod dom;
mod events;
mod gamepad;
mod history;
mod host;
mod keyboard;
mod pointer;
mod scripts;
mod sound;
mod store;
mod timer;
mod view;
mod zoom;

use dom::Fallible;
use host::Host;
use scripts::show_failure;
use stairwell_app::{App, Launch, StorageLife};
use store::{BrowserStore, Journal, Locks, LogPages, Replays};
use wasm_bindgen::prelude::*;

/// Opens the game that the address names, or the picker.
#[wasm_bindgen]
pub fn start(
    locks: Locks,
    replays: Replays,
    log_pages: LogPages,
    journal: Journal,
    storage_life: &str,
    offers_restoring: bool,
) -> Fallible {
    std::panic::set_hook(Box::new(|panic| show_failure(&panic.to_string().into())));
    let tick = host::callback(Host::tick);
    locks.set_on_answer(&tick);
    replays.set_on_answer(&tick);
    let storage_life = match storage_life {
        "seven-days" => StorageLife::SevenDays,
        "until-quit" => StorageLife::UntilQuit,
        _ => StorageLife::Lasting,
    };
    let launch = Launch { storage_life, offers_restoring, ..address::launch()? };
    let mut app = App::new(Box::new(BrowserStore::new(locks, replays, log_pages, journal)), launch);
    address::offer_challenge(&mut app)?;
    Host::install(app)?;
    events::listen()
}
