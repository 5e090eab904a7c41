//! The picture behind the title menu.

use super::{Font, Frame};

pub fn title_scene(frame: &mut Frame) {
    frame.text(40, 11, "FlipRogue", Font::Bold);
}
