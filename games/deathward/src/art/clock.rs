//! The time since the last Action, and the slow breath that everything in sight shares.
//!
//! Invariant: the breath is full at its start and at rest, so a still board shows every tell at its clearest.

use stairwell_scene::Millis;
use std::cell::Cell;
use std::f32::consts::TAU;

const BREATH: Millis = 1400;
/// After this, nothing moves until the next Action.
pub const REST: Millis = 3 * BREATH;

pub struct Clock {
    pub elapsed: Millis,
    has_breathed: Cell<bool>,
}

impl Clock {
    pub fn at(elapsed: Millis) -> Self {
        Self { elapsed, has_breathed: Cell::new(false) }
    }

    /// Swings between `least` and 1. Whoever asks is painted again, until the board rests.
    pub fn breath(&self, least: f32) -> f32 {
        if self.elapsed >= REST {
            return 1.0;
        }
        self.has_breathed.set(true);
        let phase = (self.elapsed % BREATH) as f32 / BREATH as f32;
        1.0 - (1.0 - least) * (1.0 - (TAU * phase).cos()) / 2.0
    }

    pub fn has_breathed(&self) -> bool {
        self.has_breathed.get()
    }
}
