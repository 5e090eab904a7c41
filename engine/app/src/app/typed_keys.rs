//! Keys from a host that cannot see releases, where any press may be the system's repeat.

use super::App;
use crate::KeyPress;
use crate::keys::{KeySet, Keyboard, Source, Stroke};
use stairwell_scene::{AssistCommand, Ground, Input, Millis};

impl App {
    pub(super) fn typed_key(&mut self, press: KeyPress, now: Millis) -> bool {
        if press.place.is_none() {
            self.shared.settings.keys.keyboard = Keyboard::TextOnly;
        }
        let stroke = self.repeat_detector.classify(press, self.must_not_repeat(press), now);
        if stroke == Stroke::Repeat {
            self.repeat_detector.note(press, stroke, now);
            return self.repeat_key(press, now);
        }
        let has_pressed = self.press_delayed_key();
        self.repeat_detector.note(press, stroke, now);
        if stroke == Stroke::Unsure && self.needs_a_fresh_press(press) {
            self.repeat_detector.delay();
            return has_pressed;
        }
        self.key(press, false, now) || has_pressed
    }

    /// The guard judges it by the time when it was typed.
    pub(super) fn press_delayed_key(&mut self) -> bool {
        self.repeat_detector.take_delayed().is_some_and(|(press, typed_at)| self.key(press, false, typed_at))
    }

    /// Only a step repeats. The repeats of a key that has a long press show that it is held.
    fn repeat_key(&mut self, press: KeyPress, now: Millis) -> bool {
        if self.undecided.is_some_and(|it| it.by.is_key(press)) {
            return self.prolong_press(now);
        }
        match self.meaning(press) {
            input if self.is_too_soon(Source::Key(press), input, now) => {}
            Some(step @ Input::Step(_)) if !self.repeat.is_stopped() => self.deliver(step, true),
            _ => return false,
        }
        true
    }

    /// Whether it is better to lose a very fast tap of this key than to take its repeats for taps.
    fn must_not_repeat(&self, press: KeyPress) -> bool {
        let is_walking = self.known().is_some() && !matches!(self.stack.top().keys(), KeySet::Looking(..));
        let starts_auto_move = matches!(
            self.meaning(press),
            Some(Input::Assist(
                AssistCommand::Explore | AssistCommand::Stairs | AssistCommand::Onward | AssistCommand::Rest
            ))
        );
        let may_attack = matches!(self.meaning(press), Some(Input::Command(_)))
            && self
                .known()
                .is_some_and(|floor| floor.monsters().any(|it| floor.is_one_step(floor.hero, it.at)));
        starts_auto_move
            || may_attack
            || (self.is_direction(press) && (is_walking || self.repeat.is_stopped()))
    }

    /// Whether a tap of this key may do what holding it must not.
    fn needs_a_fresh_press(&self, press: KeyPress) -> bool {
        match (self.meaning(press), self.known()) {
            _ if self.is_auto_moving() => true,
            (Some(Input::Confirm), _) => true,
            // A plain step is the same either way, and is not kept waiting.
            (Some(Input::Step(way)), Some(floor))
                if !self.repeat.is_stopped()
                    && floor.hindrance.is_none()
                    && floor.ground(floor.hero + way) == Ground::Open
                    && !floor.has_monster_at(floor.hero + way)
                    && !floor.barred.contains(&way) =>
            {
                false
            }
            _ => self.must_not_repeat(press),
        }
    }
}
