//! The slow pulse that idle animations share, for a while after each Action.
//!
//! Invariant: the pulse is at its peak at the start and at rest, so a still board shows every tell clearly.

use stairwell_scene::Millis;
use std::cell::Cell;
use std::f32::consts::TAU;

const PULSE: Millis = 1400;
/// After this, nothing moves until the next Action.
pub const REST: Millis = 3 * PULSE;

pub struct Clock {
    elapsed: Millis,
    has_pulsed: Cell<bool>,
}

impl Clock {
    pub fn at(elapsed: Millis) -> Self {
        Self { elapsed, has_pulsed: Cell::new(false) }
    }

    /// The start of a clock that pulses for a while longer, in step with one that started at `began`.
    pub fn wound(began: Option<Millis>, now: Millis) -> Millis {
        let elapsed = began.and_then(|began| now.checked_sub(began)).filter(|&elapsed| elapsed < REST);
        now - elapsed.unwrap_or(0) % PULSE
    }

    /// Swings between `least` and 1. Calling it asks for another frame, until the board rests.
    pub fn pulse(&self, least: f32) -> f32 {
        if self.elapsed >= REST {
            return 1.0;
        }
        self.has_pulsed.set(true);
        let phase = (self.elapsed % PULSE) as f32 / PULSE as f32;
        1.0 - (1.0 - least) * (1.0 - (TAU * phase).cos()) / 2.0
    }

    pub fn has_pulsed(&self) -> bool {
        self.has_pulsed.get()
    }
}
