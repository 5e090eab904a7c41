//! Takes the place of `sound.rs` on a platform that the sound crate cannot be built for.

use stairwell_scene::Beat;

#[derive(Default)]
pub struct Speaker {}

impl Speaker {
    pub fn play(&mut self, _beats: Vec<Beat>, _volume: u8) {}
}
