//! The firmware's input events as presses.

use crate::now;
use crate::screen::Screen;
use flipperzero_sys as sys;
use stairwell_fliprogue_core::screens::Press;
use stairwell_fliprogue_core::{Dir, Millis};

/// A pause this long makes the next press deliberate.
const GUARD_TIME: Millis = 500;

#[derive(Default)]
pub struct Buttons {
    /// When a screen appeared unasked, or a button was last hammered at it.
    guarded_since: Option<Millis>,
}

impl Buttons {
    /// Ignores the buttons until they have been left alone for a moment.
    pub fn guard(&mut self) {
        self.guarded_since = Some(now());
    }

    /// The next press, or nothing once `timeout` has passed.
    pub fn wait(&mut self, screen: &Screen, timeout: Option<Millis>) -> Option<Press> {
        let start = now();
        loop {
            let left = timeout.map(|timeout| timeout.saturating_sub(now().wrapping_sub(start)));
            let press = screen.next_press(left)?;
            match self.guarded_since.take() {
                Some(since) if now().wrapping_sub(since) < GUARD_TIME => self.guard(),
                _ => return Some(press),
            }
        }
    }
}

/// A direction acts as it goes down. OK and Back wait to learn whether they are short or long.
pub fn press_of(event: &sys::InputEvent) -> Option<Press> {
    let dir = match (event.key, event.type_) {
        (sys::InputKeyOk, sys::InputTypeShort) => return Some(Press::Ok),
        (sys::InputKeyOk, sys::InputTypeLong) => return Some(Press::LongOk),
        (sys::InputKeyBack, sys::InputTypeShort) => return Some(Press::Back),
        (sys::InputKeyBack, sys::InputTypeLong) => return Some(Press::LongBack),
        (sys::InputKeyUp, _) => Dir::Up,
        (sys::InputKeyRight, _) => Dir::Right,
        (sys::InputKeyDown, _) => Dir::Down,
        (sys::InputKeyLeft, _) => Dir::Left,
        _ => return None,
    };
    match event.type_ {
        sys::InputTypePress => Some(Press::Step(dir)),
        sys::InputTypeLong | sys::InputTypeRepeat => Some(Press::Held(dir)),
        _ => None,
    }
}
