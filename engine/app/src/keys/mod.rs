//! From keys to inputs: which key means what, when a held one repeats, and when one is an accident.

mod caps;
mod changes;
mod comforts;
mod echo;
mod guard;
mod keyboard;
mod layout;
mod live;
mod map;
#[cfg(test)]
mod tests;
mod walk;

pub(crate) use caps::cap;
pub(crate) use changes::{is_reserved, key_pressed};
pub(crate) use comforts::own_help;
pub(crate) use echo::{Echo, Stroke};
pub(crate) use guard::{Guard, OnScreen};
pub(crate) use keyboard::Keyboard;
pub use layout::resolve;
pub(crate) use live::{Action, Keys};
pub(crate) use map::{Change, KeyMap, Preset};
pub(crate) use walk::{Holder, Walk};
