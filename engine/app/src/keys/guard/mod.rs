//! Ignores presses that were meant for something that is no longer on the screen.
//!
//! Invariant: a press is judged by its time and by whether the screen has changed, never by what a
//! label means. So a new screen needs no guard of its own.

mod double_press;
mod question;
mod surprise;

pub(crate) use double_press::OnScreen;

use double_press::DoublePress;
use question::Question;
use stairwell_scene::Millis;
use surprise::Surprise;

/// A pause this long makes the next press deliberate. It outlasts a terminal's delay before its first repeat.
const PAUSE: Millis = 700;

#[derive(Default)]
pub(crate) struct Guard {
    pub double_press: DoublePress,
    pub question: Question,
    pub surprise: Surprise,
}
