//! Shows the guard each press, and what was on the screen for it.

use crate::KeyPress;
use crate::app::{App, Screen};
use crate::keys::{Holder, OnScreen};
use stairwell_scene::{Input, KeyCode, Millis, Mode, Phase};

const ESCAPE: KeyPress = KeyPress { typed: Some(KeyCode::Escape), place: None, shift: false };

impl App {
    /// Whether a press was meant for something that is gone, or came before a question could be read.
    pub(super) fn is_accident(&mut self, by: Holder, input: Option<Input>, now: Millis) -> bool {
        if self.is_too_soon(by, input, now) {
            return true;
        }
        // These keys mean the same however often they are pressed.
        if let Holder::Key(press) = by
            && (self.is_direction(press) || matches!(input, Some(Input::Menu | Input::Assist(_))))
        {
            self.guard.double_press.forget();
            return false;
        }
        let shown = self.on_screen();
        self.guard.double_press.blocks(by, input, shown, now)
    }

    /// Whether the open card is still too new for this press.
    pub(super) fn is_too_soon(&mut self, by: Holder, input: Option<Input>, now: Millis) -> bool {
        // A card that no press opened, such as one for a dropped file, has had no key typed ahead of it.
        self.follow_question(None);
        let back = self.meaning(ESCAPE);
        self.guard.surprise.blocks(by, now)
            || input.is_some_and(|it| self.guard.question.blocks(it, back, now))
    }

    /// `opened` is the time of whatever may just have opened a card.
    pub(super) fn follow_question(&mut self, opened: Option<Millis>) {
        let card = if self.known().is_some() { None } else { self.scene().card };
        self.guard.question.follow(card.as_ref(), opened);
    }

    /// For a card that opened unasked.
    pub(in crate::app) fn raise_guard(&mut self, mode_before: &'static Mode, now: Millis) {
        let Screen::Playing(session) = &self.screen else { return };
        self.guard.surprise.raise(self.settings.keys.in_game(session.slot().title.info(), mode_before), now);
        // A death's card has the tone of a question, but there is nothing left to lose by answering it.
        if session.game().status().phase == Phase::Over {
            self.follow_question(None);
        }
    }

    /// A step's key, or a leap's.
    pub(super) fn is_direction(&self, press: KeyPress) -> bool {
        matches!(self.meaning(KeyPress { shift: false, ..press }), Some(Input::Step(_)))
    }

    fn on_screen(&self) -> OnScreen {
        let is_between_runs = match &self.screen {
            Screen::Playing(session) => self.dialog.is_none() && !session.game().status().phase.is_waiting(),
            _ => false,
        };
        OnScreen {
            scene: self.scene(),
            mode: self.mode().name,
            hero: self.known().map(|floor| (floor.number, floor.hero)),
            is_auto_moving: self.auto_mover.is_busy(),
            is_between_runs,
        }
    }
}
