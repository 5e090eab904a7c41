//! The notice and the alarm, which lie over an edge of the board and move nothing else.

use super::board::CellBox;
use crate::dom::{Fallible, Label, by_id};
use stairwell_scene::Scene;
use web_sys::HtmlElement;

/// They keep to the top until the player is within this share of it.
/// It is short of the middle, so that a view that follows the player never makes them change sides.
const CROWDED: f64 = 0.4;

pub struct BannersView {
    holder: HtmlElement,
    notice: Label,
    alarm: Label,
}

impl BannersView {
    pub fn new() -> Fallible<Self> {
        Ok(Self { holder: by_id("banners")?, notice: Label::by_id("notice")?, alarm: Label::by_id("alarm")? })
    }

    pub fn show(&mut self, scene: &Scene) {
        self.notice.show(scene.notice.as_deref().unwrap_or_default());
        self.alarm.show(scene.alarm.as_deref().unwrap_or_default());
    }

    pub fn keep_clear_of(&self, cell: Option<CellBox>) -> Fallible {
        let is_crowded = cell.is_some_and(|cell| cell.corner[1] < cell.stage[1] * CROWDED);
        self.holder.toggle_attribute_with_force("data-low", is_crowded).map(drop)
    }
}
