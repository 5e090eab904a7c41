//! Buttons that mean one thing when tapped and another when held.
//!
//! Invariant: where its release will be reported, such a press does one or the other, never both.

use super::App;
use crate::keys::Source;
use crate::screens::Play;
use stairwell_scene::{Input, Millis};

/// A press that lasts this long is held.
const LONG_PRESS: Millis = 400;

/// A press that has yet to prove short or long.
#[derive(Clone, Copy)]
pub(super) struct Undecided {
    pub by: Source,
    /// None if it has been given already, as no release will come to wait for.
    short: Option<Input>,
    long: Input,
    due: Millis,
}

impl Undecided {
    pub fn wake_at(self) -> Option<Millis> {
        self.short.map(|_| self.due)
    }
}

impl App {
    /// Whether the button for `input` should be reported by [`crate::Signal::Hold`] as it goes down.
    pub fn can_hold(&self, input: Input) -> bool {
        matches!(input, Input::Step(_)) || self.long_press(input).is_some()
    }

    /// Whether a press is waiting to be released or held.
    pub fn is_press_undecided(&self) -> bool {
        self.undecided.is_some_and(|press| press.short.is_some())
    }

    /// Says whether `input` must wait, which it does only if the host `holds` it until its release.
    pub(super) fn begin_press(&mut self, by: Source, input: Input, holds: bool, now: Millis) -> bool {
        let (short, due) = (holds.then_some(input), now + LONG_PRESS);
        self.undecided = self.long_press(input).map(|long| Undecided { by, short, long, due });
        holds && self.undecided.is_some()
    }

    /// Ends the press as a short one. Says whether that gave an input.
    pub(super) fn end_press(&mut self, now: Millis) -> bool {
        self.undecided.take().and_then(|press| press.short).map(|short| self.decide(short, now)).is_some()
    }

    /// Ends the press as a long one, if it has lasted. Says whether it had.
    pub(super) fn prolong_press(&mut self, now: Millis) -> bool {
        self.undecided.take_if(|press| press.due <= now).map(|press| self.decide(press.long, now)).is_some()
    }

    fn decide(&mut self, input: Input, now: Millis) {
        self.deliver(input, false);
        self.follow_question(Some(now));
    }

    fn long_press(&self, input: Input) -> Option<Input> {
        self.stack.top_as::<Play>().filter(|play| !play.is_looking())?;
        self.stack.top().game()?.long_press(input)
    }
}
