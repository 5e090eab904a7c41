//! The terminal host: Scenes as coloured text, keys and clicks as Signals. Or, for
//! screen readers, the same App as plain lines in and out.
//!
//! Invariant: the host never asks the terminal a question, so a slow or silent
//! one cannot delay it, and it sleeps until an event or the app's next Tick.
//!
//! This crate is a part of the `stairwell` binary and has no stable interface.

mod backlog;
mod colour;
mod events;
mod host;
mod keyboard;
mod output;
mod paste;
mod plain;
mod theme;
mod tty;
mod view;

pub use plain::run_plain;

use stairwell_app::App;
use std::io;

/// Plays until the player quits, a signal says to stop or the terminal closes,
/// and leaves the terminal as it was. Call it once: its threads go on listening.
pub fn run(app: &mut App) -> io::Result<()> {
    let events = events::Events::new()?;
    let tty = tty::Tty::take(events.stopper())?;
    events.read_terminal()?;
    match host::Host::new(app, &tty).run(&events) {
        Err(error) if tty::is_hang_up(&error) => Ok(()),
        result => result,
    }
}
