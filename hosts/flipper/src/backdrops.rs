//! Backdrops, read from the file that the firmware unpacks from the app.
//!
//! Invariant: none is kept between frames, so a failed read never shows an earlier one.

use crate::card::Card;
use crate::path::{ASSETS_FOLDER, Path};
use crate::screen::{LockedFrame, Screen};
use stairwell_fliprogue_core::screens::{BACKDROPS_FILE, Backdrop, StoredBackdrop};

/// While this file is there, the firmware takes the others to be whole.
const SIGNATURE: &str = ".assets.signature";

/// Gives the screen's frame with only the backdrop on it, if there is one.
#[inline(never)] // Or a whole frame would lie on the stack while the game runs.
pub fn begin_frame<'a>(screen: &'a Screen, card: &Card, backdrop: Option<Backdrop>) -> LockedFrame<'a> {
    let Some(backdrop) = backdrop else { return screen.blank_frame() };
    let mut stored: StoredBackdrop = [0; _];
    let offset = u32::from(backdrop.number()) * stored.len() as u32;
    card.read_at(&Path::within(ASSETS_FOLDER, BACKDROPS_FILE, ""), offset, &mut stored);
    let is_whole = backdrop.is_in(&stored);
    if !is_whole {
        // The firmware will unpack the file again at the next start.
        let _ = card.remove(&Path::within(ASSETS_FOLDER, SIGNATURE, ""));
    }
    let locked = screen.blank_frame();
    match stored.first_chunk() {
        Some(dots) if is_whole => locked.frame.set_bytes(dots),
        _ => backdrop.draw_missing(locked.frame),
    }
    locked
}
