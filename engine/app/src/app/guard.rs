//! Gives the [`crate::keys::Guard`] each press, with what was on the screen at the time.

use super::App;
use crate::KeyPress;
use crate::keys::{OnScreen, Source};
use crate::stack::Feedback;
use stairwell_scene::{Input, KeyCode, Millis, Phase};

const ESCAPE: KeyPress = KeyPress { typed: Some(KeyCode::Escape), place: None, shift: false };

impl App {
    /// Whether a press was meant for something that is gone, or came before a question could be read.
    pub(super) fn is_accident(&mut self, by: Source, input: Option<Input>, now: Millis) -> bool {
        if self.is_too_soon(by, input, now) {
            return true;
        }
        // These keys mean the same however often they are pressed.
        if let Source::Key(press) = by
            && (self.is_direction(press) || matches!(input, Some(Input::Menu | Input::Assist(_))))
        {
            self.guard.double_press.forget();
            return false;
        }
        let shown = self.on_screen();
        self.guard.double_press.blocks(by, input, shown, now)
    }

    /// Whether the open card is still too new for this press.
    pub(super) fn is_too_soon(&mut self, by: Source, input: Option<Input>, now: Millis) -> bool {
        // A card that no press opened, such as one for a dropped file, has had no key typed ahead of it.
        self.follow_question(None);
        let back = self.meaning(ESCAPE);
        self.guard.surprise.blocks(by, now)
            || input.is_some_and(|it| self.guard.question.blocks(it, back, now))
    }

    /// `opened` is the time of whatever may just have opened a card.
    pub(super) fn follow_question(&mut self, opened: Option<Millis>) {
        let card = if self.known().is_some() {
            None
        } else {
            self.stack.top().card().or_else(|| self.scene_without_minimap().card)
        };
        self.guard.question.follow(card.as_ref(), opened);
    }

    pub(super) fn inform_guard(&mut self, feedback: &Feedback) {
        if feedback.has_acted {
            self.guard.double_press.note_action(feedback.has_used_supply);
        }
        if let Some(keys_before) = feedback.surprise {
            self.guard.surprise.raise(self.keys(keys_before), self.shared.host.now);
            // A death's card has the tone of a question, but there is nothing left to lose by answering it.
            if self.status().is_some_and(|status| status.phase == Phase::Over) {
                self.follow_question(None);
            }
        }
    }

    /// A step's key, or a leap's.
    pub(super) fn is_direction(&self, press: KeyPress) -> bool {
        matches!(self.meaning(KeyPress { shift: false, ..press }), Some(Input::Step(_)))
    }

    fn on_screen(&self) -> OnScreen {
        let keys = self.stack.top().keys();
        OnScreen {
            scene: self.scene_without_minimap(),
            depth: self.stack.depth(),
            keys,
            hero: self.known().map(|floor| (floor.number, floor.hero)),
            is_auto_moving: self.is_auto_moving(),
            is_between_runs: keys.game().is_some() && self.status().is_some_and(|it| !it.phase.is_waiting()),
        }
    }
}
