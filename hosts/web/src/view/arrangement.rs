//! Where the HUD goes on a screen, and which shape it takes there.

use stairwell_scene::{Dock, Frame, Scene};

/// In CSS pixels at the normal text size. A screen with a shorter side than this is a phone's.
const PHONE_SIDE: f32 = 640.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Arrangement {
    pub dock: Dock,
    /// The parts stand side by side, and not in a column.
    pub is_strip: bool,
    /// The HUD leaves the board all the room it can: it has no heading, and only the log's newest lines.
    pub is_dense: bool,
    /// The list of monsters has the place of the pad.
    pub lists_monsters: bool,
}

impl Arrangement {
    /// Nothing for a page without a board, or for a handheld, whose buttons are on its case.
    pub fn of(scene: &Scene, screen: [f32; 2], is_touch: bool) -> Option<Self> {
        let area = scene.skin.play_area.filter(|area| area.frame != Frame::Handheld)?;
        // Small text frees no room, as buttons keep the size of a finger.
        let [width, height] = screen.map(|side| side * 100.0 / f32::from(scene.text_size.max(100)));
        let dock = area.dock_in(width, height);
        let is_strip = dock == Dock::Below && area.dock == Dock::Below && width >= PHONE_SIDE;
        let is_crowded = !scene.slots.is_empty() && width.min(height) < PHONE_SIDE;
        let is_dense = area.frame == Frame::None || is_strip || is_crowded;
        Some(Self { dock, is_strip, is_dense, lists_monsters: area.lists_monsters && is_strip && !is_touch })
    }
}
