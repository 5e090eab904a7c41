//! Tells a second tap of an errand's key from the system's repeats, where releases go unreported.
//!
//! The first repeat looks just like a tap, so it waits a moment to see whether others follow.
//! A held key thus starts one errand, and neither stops it nor starts it again.

use crate::KeyPress;
use stairwell_scene::{Comfort, Input, Millis};

/// Systems send a first repeat within this time, and the others at least this often.
const FIRST_REPEAT: Millis = 700;
const LATER_REPEATS: Millis = 120;

#[derive(Default)]
pub(crate) struct Echo {
    last: Option<(KeyPress, Millis)>,
    /// When the last key counts as a tap after all.
    due: Option<Millis>,
}

impl Echo {
    /// Whether the key may be a repeat, and so must do nothing for now.
    pub fn holds_back(&mut self, press: KeyPress, meaning: Option<Input>, now: Millis) -> bool {
        let is_errand =
            matches!(meaning, Some(Input::Comfort(Comfort::Explore | Comfort::Stairs | Comfort::Rest)));
        let before = self.last.replace((press, now)).filter(|&(last, _)| is_errand && last == press);
        let gap = before.map(|(_, then)| now.saturating_sub(then)).filter(|&gap| gap < FIRST_REPEAT);
        self.due = gap.filter(|&gap| gap >= LATER_REPEATS).map(|_| now + LATER_REPEATS);
        gap.is_some()
    }

    /// The key that was held back, once no repeat has followed it.
    pub fn tick(&mut self, now: Millis) -> Option<KeyPress> {
        self.due.take_if(|due| *due <= now).and(self.last).map(|(press, _)| press)
    }

    pub fn wake_at(&self) -> Option<Millis> {
        self.due
    }
}
