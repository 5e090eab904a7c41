//! Times the frames of a fight in the window.

use stairwell_scene::Millis;
use stairwell_window::Offscreen;
use std::time::{Duration, Instant};

pub const FRAME: Millis = 17;
pub const FRAMES_A_KEY: usize = 8;

/// How long `draw` takes, if it paints a frame that has a monster in view and no card.
pub fn fight_frame_time(window: &mut Offscreen, draw: &dyn Fn(&mut Offscreen) -> bool) -> Option<Duration> {
    let start = Instant::now();
    let is_fight = draw(window) && !window.scene().monsters.is_empty() && window.scene().card.is_none();
    is_fight.then(|| start.elapsed())
}
