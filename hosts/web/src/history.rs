//! Makes the browser's Back button go back in the app.
//!
//! The page has a base entry in the browser's history, with the picker's address. While the app can go
//! back, the page stands on one extra entry, so Back lands on the base and not on another site.

use crate::address;
use crate::dom::{Fallible, window};
use crate::host::Host;
use crate::timer::now;
use stairwell_app::{Address, Signal};
use stairwell_scene::Millis;
use web_sys::Event;

/// The states by which the two entries are known, even after a reload.
const BASE: &str = "stairwell:base";
const EXTRA: &str = "stairwell:extra";
/// The browser may drop a move through its history without a word, so none is awaited for longer.
const MOVE_TIMEOUT: Millis = 2000;

#[derive(Default)]
pub struct History {
    /// The address, and whether the app could go back. Browsers ration writes, so none is repeated.
    shown: Option<(Address, bool)>,
    /// Until when a move of our own is awaited. A write would cancel it.
    moving_until: Option<Millis>,
    /// The player has just gone back from the extra entry, which is therefore still ahead.
    went_back: bool,
}

impl History {
    pub fn follow(&mut self, address: Address, can_go_back: bool) {
        let wanted = (address, can_go_back);
        let is_due = self.shown.as_ref() != Some(&wanted) && self.moving_until.is_none_or(|end| end < now());
        // A sandboxed frame may refuse, and play goes on without.
        if is_due && self.show(&wanted.0, can_go_back).is_ok() {
            self.shown = Some(wanted);
        }
    }

    fn show(&mut self, address: &Address, can_go_back: bool) -> Fallible {
        let (history, url) = (window().history()?, address::url(address)?);
        // A frame shares its history with the page around it, whose Back button it is.
        let wants_extra = can_go_back && window().top()? == Some(window());
        let went_back = std::mem::take(&mut self.went_back);
        self.moving_until = None;
        match (history.state()? == EXTRA, wants_extra) {
            (true, true) => return history.replace_state_with_url(&EXTRA.into(), "", Some(&url)),
            (false, false) => return history.replace_state_with_url(&BASE.into(), "", Some(&url)),
            (true, false) => history.back()?,
            // Chrome's Back button skips a page that adds an entry with no click or key since the last move.
            (false, true) if went_back => history.forward()?,
            (false, true) => {
                history.replace_state_with_url(
                    &BASE.into(),
                    "",
                    Some(&address::url(&Address::default())?),
                )?;
                return history.push_state_with_url(&EXTRA.into(), "", Some(&url));
            }
        }
        self.moving_until = Some(now() + MOVE_TIMEOUT);
        Ok(())
    }
}

/// The page has moved to another of its entries.
pub fn moved(host: &mut Host, _: &Event) -> Fallible {
    let by_player = std::mem::take(&mut host.history).moving_until.is_none();
    let (state, can_go_back) = (window().history()?.state()?, host.app.can_go_back());
    // A link that differs from the address only in its fragment loads no page.
    if by_player && state != BASE && address::offer_challenge(&mut host.app)? {
        return host.draw();
    } else if by_player && state == BASE && can_go_back {
        host.history.went_back = true;
        host.signal(Signal::Back)?;
    } else if by_player && state == EXTRA && !can_go_back && address::names_game()? {
        // Forward from the picker opens the game that was left.
        host.history.moving_until = Some(now() + MOVE_TIMEOUT);
        window().location().reload()?;
    }
    host.history.follow(host.app.address(), host.app.can_go_back());
    Ok(())
}
