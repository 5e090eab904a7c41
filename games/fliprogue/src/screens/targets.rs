//! The parts of the little screen that a finger or a mouse can press.

use super::keys::{self, BACK};
use crate::HandheldGame;
use stairwell_fliprogue_core::art::Frame;
use stairwell_fliprogue_core::screens::{Press, Region, Screen};
use stairwell_scene::{Area, ChoiceId, Input, Surface};

/// Adds them to the screen that has been `painted`.
pub fn add_targets(handheld: &HandheldGame, painted: &mut Surface) {
    let scale = painted.width() as i32 / i32::from(Frame::WIDTH);
    // What these offer is told only for the row under the cursor, and taking it cannot be undone.
    let is_read_first = matches!(handheld.screen(), Screen::Chest | Screen::Trade);
    handheld.read_regions(&mut |dots, region| {
        let input = match region {
            Region::Row(row) if is_read_first && row != handheld.row() => keys::point_at_row(row),
            Region::Row(row) => Input::Choose(ChoiceId(row.into())),
            Region::Tab(tab) => keys::choose_tab(tab),
            Region::Press(Press::Step(dir)) => Input::Step(dir),
            Region::Press(Press::Back) => BACK,
            Region::Press(_) => Input::Confirm,
        };
        let [x, y, width, height] = [dots.x, dots.y, dots.width, dots.height].map(|it| i32::from(it) * scale);
        painted.targets.push((Area::new(x, y, width, height), input));
    });
}
