//! The system's Back button in a game.
//!
//! Invariant: it takes no Action, and each press either closes something or leaves for the picker.

use super::Play;
use crate::stack::{Context, Transition};
use stairwell_scene::Input;

impl Play {
    pub(super) fn go_back(&mut self, cx: &mut Context) -> Transition {
        if self.is_looking() {
            return self.play(Input::Menu, false, cx);
        }
        if self.is_auto_moving() {
            self.stop();
            return Transition::Stay;
        }
        let escape = cx.settings.keys.table(self.game_keys()).on_escape();
        let before = self.session.game().scene();
        // While the hero is free to step in the live run there is nothing to close, and Escape would open something.
        let has_something_open = self.floor().is_none() || before.ribbon.is_some();
        let Some(escape) = escape.filter(|&escape| has_something_open && !self.may_act(escape)) else {
            return self.leave();
        };
        let is_done = self.give(escape, false, cx).leaves || self.session.game().scene() == before;
        if is_done { self.leave() } else { Transition::Stay }
    }

    /// Whether `input` would answer a question of the rules, as when cancelling wastes a scroll.
    /// It is tried on a copy of the game.
    fn may_act(&self, input: Input) -> bool {
        dyn_clone::clone_box(self.session.game()).input(input, false).action.is_some()
    }
}
