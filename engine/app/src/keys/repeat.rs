//! Repeats a held direction, to walk or to scroll.
//!
//! Invariant: once stopped it stays stopped until a fresh press, so a held key never
//! carries the player on into a danger just seen.

use crate::KeyPress;
use stairwell_scene::{Input, Millis};

const FIRST_REPEAT: Millis = 220;

#[derive(Default)]
pub(crate) struct KeyRepeat {
    held: Option<Held>,
    is_stopped: bool,
}

struct Held {
    input: Input,
    by: Source,
    due: Millis,
}

#[derive(Clone, Copy)]
pub(crate) enum Source {
    Key(KeyPress),
    Pointer,
}

impl Source {
    pub fn is_key(self, key: KeyPress) -> bool {
        // What a key types can change while it is down; where it is cannot.
        let identity = |press: KeyPress| press.place.or(press.typed);
        matches!(self, Self::Key(press) if identity(press) == identity(key))
    }
}

impl KeyRepeat {
    /// Any press ends the repeats of the one before it. A step that is `held` starts its own.
    pub fn press(&mut self, held: Option<Input>, by: Source, now: Millis) {
        let step = held.filter(|input| matches!(input, Input::Step(_)));
        self.held = step.map(|input| Held { input, by, due: now + FIRST_REPEAT });
        self.is_stopped = false;
    }

    pub fn release(&mut self, released: KeyPress) {
        self.held.take_if(|held| held.by.is_key(released));
    }

    pub fn stop(&mut self) {
        (self.held, self.is_stopped) = (None, true);
    }

    /// Whether the last press has been stopped from repeating.
    pub fn is_stopped(&self) -> bool {
        self.is_stopped
    }

    /// The step to repeat now, if one is due. A late tick gives one step, never a backlog.
    pub fn tick(&mut self, now: Millis, interval: Millis) -> Option<Input> {
        let held = self.held.as_mut().filter(|held| held.due <= now)?;
        held.due = now + interval;
        Some(held.input)
    }

    pub fn wake_at(&self) -> Option<Millis> {
        self.held.as_ref().map(|held| held.due)
    }
}
