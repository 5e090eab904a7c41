//! The system's Back button in a game.
//!
//! Invariant: it takes no Action, and each press either closes something or leaves for the picker.

use super::{Play, leave};
use crate::stack::{Context, Transition};
use stairwell_scene::{Input, StartOptions};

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
        // While the hero is free to step there is nothing to close, and Escape would open something.
        let Some(escape) = escape.filter(|&escape| self.floor().is_none() && !self.may_act(escape)) else {
            return leave();
        };
        let before = self.session.game().scene();
        let is_done = self.give(escape, false, cx).leaves || self.session.game().scene() == before;
        if is_done { leave() } else { Transition::Stay }
    }

    /// Whether `input` would answer a question of the rules, as when cancelling wastes a scroll.
    /// A save holds such a question, so the input is tried on a copy. Leaving keeps the question open.
    fn may_act(&self, input: Input) -> bool {
        let game = self.session.game();
        let copy =
            self.session.slot().factory.open(StartOptions::fresh(game.status().seed).with(&game.save()));
        copy.map_or(true, |mut copy| copy.mode() == game.mode() && copy.input(input, false).action.is_some())
    }
}
