//! Keys from a host that cannot see releases, where any press may be the system's repeat.

use crate::KeyPress;
use crate::app::App;
use crate::keys::{Holder, Stroke};
use stairwell_scene::{AssistCommand, Ground, Input, Millis};

impl App {
    pub(super) fn typed_key(&mut self, press: KeyPress, now: Millis) -> bool {
        let stroke = self.echo.classify(press, self.must_not_run_on(press), now);
        if stroke == Stroke::Repeat {
            self.echo.note(press, stroke, now);
            return self.repeat(press, now);
        }
        let has_played = self.play_held_back_key();
        self.echo.note(press, stroke, now);
        if stroke == Stroke::Unsure && self.needs_a_fresh_press(press) {
            self.echo.hold_back();
            return has_played;
        }
        self.key(press, false, now) || has_played
    }

    /// Plays it as of when it was typed, which is what the guard must judge.
    pub(super) fn play_held_back_key(&mut self) -> bool {
        self.echo.take_held_back().is_some_and(|(press, typed_at)| self.key(press, false, typed_at))
    }

    /// Only a step repeats.
    fn repeat(&mut self, press: KeyPress, now: Millis) -> bool {
        match self.meaning(press) {
            input if self.is_too_soon(Holder::Key(press), input, now) => {}
            Some(step @ Input::Step(_)) if !self.walk.is_stopped() => self.deliver(step, true, now),
            _ => return false,
        }
        true
    }

    /// Whether it is better to lose a very fast tap of this key than to take its repeats for taps.
    fn must_not_run_on(&self, press: KeyPress) -> bool {
        let is_afoot = self.known().is_some() && !self.auto_mover.is_looking();
        let starts_a_walk = matches!(
            self.meaning(press),
            Some(Input::Assist(AssistCommand::Explore | AssistCommand::Stairs | AssistCommand::Rest))
        );
        starts_a_walk || (self.is_direction(press) && (is_afoot || self.walk.is_stopped()))
    }

    /// Whether a tap of this key may do what holding it must not.
    fn needs_a_fresh_press(&self, press: KeyPress) -> bool {
        match (self.meaning(press), self.known()) {
            _ if self.auto_mover.is_busy() => true,
            (Some(Input::Confirm), _) => true,
            // A plain step is the same either way, and is not kept waiting.
            (Some(Input::Step(way)), Some(floor))
                if !self.walk.is_stopped()
                    && floor.hindrance.is_none()
                    && floor.ground(floor.hero + way) == Ground::Open
                    && !floor.has_monster_at(floor.hero + way)
                    && !floor.barred.contains(&way) =>
            {
                false
            }
            _ => self.must_not_run_on(press),
        }
    }
}
