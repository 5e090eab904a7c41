//! What an Input does to the handheld. A pointer can also pick a row, a tab or a tile, which its buttons cannot.

use super::keys::{BACK, EAT, FIRST_POINTED_ROW, FIRST_TAB, INVENTORY, LOOK, MAP, RETHROW, TITLE};
use crate::HandheldGame;
use crate::perception::View;
use stairwell_fliprogue_core::screens::{Press, Response, Screen, Tab};
use stairwell_grid::Rect;
use stairwell_scene::{ChoiceId, Input, Point};
use strum::VariantArray;

#[derive(Clone, Copy)]
pub enum Gesture {
    Press(Press),
    /// Moves to a row of the menu, and presses OK.
    Row(u8),
    PointAtRow(u8),
    Tab(Tab),
    MoveCursor(Point),
}

impl Gesture {
    pub fn of(input: Input, held: bool, handheld: &HandheldGame) -> Option<Self> {
        Some(match input {
            Input::Step(dir) if !dir.is_cardinal() => return None,
            Input::Step(dir) => Self::Press(if held { Press::Held(dir) } else { Press::Step(dir) }),
            Input::Confirm => Self::Press(Press::Ok),
            BACK => Self::Press(Press::Back),
            INVENTORY => Self::Press(Press::Inventory),
            LOOK => Self::Press(Press::Look),
            MAP => Self::Press(Press::Map),
            EAT => Self::Press(Press::Eat),
            TITLE => Self::Press(Press::LongBack),
            // A second press throws what the first has aimed.
            RETHROW if super::aimed(handheld).is_some() => Self::Press(Press::Ok),
            Input::Choose(ChoiceId(id @ FIRST_POINTED_ROW..)) => {
                Self::PointAtRow(u8::try_from(id - FIRST_POINTED_ROW).ok()?)
            }
            Input::Choose(ChoiceId(row @ ..FIRST_TAB)) => Self::Row(row as u8),
            Input::Choose(ChoiceId(tab)) => Self::Tab(*Tab::VARIANTS.get(usize::from(tab - FIRST_TAB))?),
            Input::Point(cell) => return Self::of_tap(cell, handheld),
            Input::Command(_) | Input::Menu | Input::Assist(_) => return None,
        })
    }

    fn of_tap(cell: Point, handheld: &HandheldGame) -> Option<Self> {
        let view = handheld.run()?.view();
        let window = view.window();
        let tile =
            Rect { x: 0, y: 0, ..window }.contains(cell).then(|| cell + Point::new(window.x, window.y))?;
        match handheld.screen() {
            Screen::Play => Some(Self::Press(step_toward(view, tile))),
            Screen::Cursor(_) if handheld.cursor() == Some(tile) => Some(Self::Press(Press::Ok)),
            Screen::Cursor(_) => Some(Self::MoveCursor(tile)),
            _ => None,
        }
    }

    pub fn perform(self, handheld: &mut HandheldGame) -> Response {
        match self {
            Self::Press(press) => return handheld.press(press),
            Self::Row(row) => return handheld.choose_row(row),
            Self::PointAtRow(row) => handheld.point_at_row(row),
            Self::Tab(tab) => handheld.show_tab(tab),
            Self::MoveCursor(tile) => handheld.move_cursor(tile),
        }
        Response::NOTHING
    }
}

/// A tap on the hero is OK. Elsewhere it is a step that way, round a wall if need be.
fn step_toward(view: View, tile: Point) -> Press {
    let at = view.hero().at;
    let is_open = |dir| view.terrain(at + dir).is_some_and(|terrain| !terrain.is_solid());
    match at.steps_toward(tile) {
        [Some(first), Some(second)] if !is_open(first) && is_open(second) => Press::Step(second),
        [Some(dir), _] | [_, Some(dir)] => Press::Step(dir),
        [None, None] => Press::Ok,
    }
}
