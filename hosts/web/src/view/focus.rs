//! Which button asks for what, and where the focus is.

use super::View;
use crate::dom::{Fallible, document};
use crate::scripts::focus_in_place;
use stairwell_scene::{Input, Point};
use web_sys::{HtmlElement, Node};

impl View {
    /// What the button that holds `node` asks for.
    pub fn input_of(&self, node: &Node) -> Option<Input> {
        self.buttons().find(|(button, _)| button.contains(Some(node))).map(|(_, input)| input)
    }

    /// The cell of the monster whose row in the list holds `node`.
    pub fn monster_of(&self, node: &Node) -> Option<Point> {
        self.hud.monsters.cell_of(node)
    }

    /// What the focused button asks for, unless it has the focus only for being under a card's cursor.
    pub fn input_reached_by_player(&self) -> Option<Input> {
        let focused = document().active_element().filter(|_| !self.is_focus_at_rest())?;
        self.input_of(&focused)
    }

    /// What a gamepad's main button asks for: the choice or tile under a cursor, or else the middle of the pad.
    pub fn main_input(&self) -> Input {
        let is_choosing = self.card.is_open() || self.board.cursor().is_some();
        self.hud.controls.middle.filter(|_| !is_choosing).unwrap_or(Input::Confirm)
    }

    /// Whether the focus is where [`View::rest_focus`] puts it, or has yet to be anywhere.
    pub fn is_focus_at_rest(&self) -> bool {
        document().active_element().is_none_or(|focused| {
            focused == *self.play || focused.tag_name() == "BODY" || self.card.placed_focus_on(&focused)
        })
    }

    /// Puts the focus where keys mean what the game says: on a card's cursor, or on no button at all.
    pub fn rest_focus(&mut self) -> Fallible {
        if self.card.is_open() {
            self.card.take_focus();
        } else if document().active_element().as_ref() != Some(&self.play) || !document().has_focus()? {
            focus_in_place(&self.play);
        }
        Ok(())
    }

    /// For when the button that the player had reached may have been rebuilt, or have gone.
    pub(super) fn keep_focus_on(&mut self, reached: Input) -> Fallible {
        if !self.is_focus_at_rest() {
            return Ok(());
        }
        if let Some((button, _)) = self.buttons().find(|(_, input)| *input == reached) {
            focus_in_place(button);
            return Ok(());
        }
        self.rest_focus()
    }

    fn buttons(&self) -> impl Iterator<Item = (&HtmlElement, Input)> {
        let menu = self.menu_buttons.iter().filter_map(|button| Some((&button.element, self.menu_input?)));
        let in_play = self.hud.buttons().chain(self.panels.buttons()).chain(self.spoken_card.buttons());
        menu.chain([(&self.close_button, Input::Menu)]).chain(in_play).chain(self.card.buttons())
    }
}
