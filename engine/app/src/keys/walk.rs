//! Hold to walk.
//!
//! Invariant: a walk that was stopped stays stopped until a fresh press, so a
//! held key never carries the player on into a danger just seen.

use crate::KeyPress;
use stairwell_scene::{Input, Millis};

const FIRST_REPEAT: Millis = 220;
/// Where releases go unreported, the same key again this soon is the system's repeat.
const SYSTEM_REPEAT: Millis = 60;

#[derive(Default)]
pub(crate) struct Walk {
    held: Option<Held>,
    typed: Option<Typed>,
}

struct Held {
    input: Input,
    by: Holder,
    due: Millis,
}

#[derive(Clone, Copy)]
pub(crate) enum Holder {
    Key(KeyPress),
    Pointer,
}

struct Typed {
    press: KeyPress,
    at: Millis,
    stopped: bool,
}

/// How to take a key from a host that cannot see releases.
#[derive(PartialEq, Eq)]
pub(crate) enum Stroke {
    Fresh,
    Repeat,
    Stopped,
}

impl Walk {
    /// Any press ends the walk before it; a step that is `held` starts another.
    pub fn press(&mut self, held: Option<Input>, by: Holder, now: Millis) {
        let step = held.filter(|input| matches!(input, Input::Step(_)));
        self.held = step.map(|input| Held { input, by, due: now + FIRST_REPEAT });
    }

    pub fn release(&mut self, released: KeyPress) {
        // What a key types can change while it is down; where it is cannot.
        let identity = |press: KeyPress| press.place.or(press.typed);
        self.held
            .take_if(|held| matches!(held.by, Holder::Key(press) if identity(press) == identity(released)));
    }

    pub fn typed(&mut self, press: KeyPress, now: Millis) -> Stroke {
        let before = self.typed.take().filter(|last| last.press == press && now < last.at + SYSTEM_REPEAT);
        let stopped = before.as_ref().map(|last| last.stopped);
        self.typed = Some(Typed { press, at: now, stopped: stopped == Some(true) });
        match stopped {
            None => Stroke::Fresh,
            Some(false) => Stroke::Repeat,
            Some(true) => Stroke::Stopped,
        }
    }

    pub fn stop(&mut self) {
        self.held = None;
        if let Some(typed) = &mut self.typed {
            typed.stopped = true;
        }
    }

    /// The step to repeat now, if one is due. A late tick gives one step, never a backlog.
    pub fn tick(&mut self, now: Millis, stride: Millis) -> Option<Input> {
        let held = self.held.as_mut().filter(|held| held.due <= now)?;
        held.due = now + stride;
        Some(held.input)
    }

    pub fn wake_at(&self) -> Option<Millis> {
        self.held.as_ref().map(|held| held.due)
    }
}
