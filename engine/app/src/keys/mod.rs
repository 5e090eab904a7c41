//! From keys to inputs: which key means what, when a held one repeats, and when one is an accident.

mod builtin;
mod cache;
mod caps;
mod changes;
mod guard;
mod keyboard;
mod layout;
#[cfg(test)]
mod manual;
mod map;
mod repeat;
mod repeat_detector;
mod table;
#[cfg(test)]
mod tests;

pub(crate) use builtin::own_help;
pub(crate) use cache::KeyCache;
pub(crate) use caps::cap;
pub(crate) use changes::{is_reserved, key_pressed};
pub(crate) use guard::{Guard, OnScreen};
pub(crate) use keyboard::Keyboard;
pub use layout::resolve;
pub(crate) use map::{Change, KeyMap};
pub(crate) use repeat::{KeyRepeat, Source};
pub(crate) use repeat_detector::{RepeatDetector, Stroke};
pub(crate) use table::{Action, KeySet, Keys};
