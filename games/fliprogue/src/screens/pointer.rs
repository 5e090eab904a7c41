//! Clicks and taps, which the device does not have.

use super::{HandheldGame, Press, Screen, Tab};
use crate::rules::Action;
use stairwell_grid::Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tap {
    Row(u8),
    Tab(Tab),
    Tile(Point),
}

impl HandheldGame {
    pub(super) fn tap(&mut self, tap: Tap) {
        match (tap, self.screen) {
            (Tap::Tile(at), Screen::Play) => self.play(self.action_toward(at)),
            (Tap::Tile(at), Screen::Cursor(aim)) if at == self.cursor => self.press_on_cursor(aim, Press::Ok),
            (Tap::Tile(at), Screen::Cursor(_)) => self.move_cursor(at),
            (Tap::Tab(tab), Screen::Inventory(_)) => self.show(Screen::Inventory(tab)),
            (Tap::Row(row), _) if usize::from(row) < self.choices().len() => {
                self.row = row;
                self.press_in_menu(Press::Ok)
            }
            _ => {}
        }
    }

    /// A tap on the hero is OK. Elsewhere it is a step that way, round a wall if need be.
    fn action_toward(&self, tile: Point) -> Action {
        let (view, at) = (self.view(), self.view().hero().at);
        let is_open = |dir| view.terrain(at + dir).is_some_and(|terrain| !terrain.is_solid());
        match at.steps_toward(tile) {
            [Some(first), Some(second)] if !is_open(first) && is_open(second) => Action::Go(second),
            [Some(dir), _] | [_, Some(dir)] => Action::Go(dir),
            _ => Action::Interact,
        }
    }
}
