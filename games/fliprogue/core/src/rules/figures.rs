//! The health that each Event cost, for a log with room to say so. The device keeps none of it.

use super::{Event, MAX_EVENTS, World};

const KEPT: usize = if cfg!(target_os = "none") { 0 } else { MAX_EVENTS };

/// One for each Event, the newest first.
#[derive(Clone)]
pub(super) struct Figures([u8; KEPT]);

impl Figures {
    pub const NONE: Self = Self([0; KEPT]);

    /// Makes way for a new Event, which has cost nothing yet.
    pub fn advance(&mut self) {
        if KEPT > 0 {
            self.0.rotate_right(1);
            self.note(0);
        }
    }

    /// Of the newest Event.
    pub fn note(&mut self, damage: u8) {
        if let Some(newest) = self.0.first_mut() {
            *newest = damage;
        }
    }
}

impl World {
    /// [`World::events`], each with the damage that it did to the hero or to its monster, or 0.
    pub fn events_with_damage(&self) -> impl Iterator<Item = (Event, u8)> {
        self.events().zip(self.figures.0.iter().copied().take(self.events.len()).rev())
    }
}
