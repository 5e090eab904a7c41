//! From keys to inputs: which key means what, when a held one repeats, and when one is an accident.

mod comforts;
mod echo;
mod guard;
mod layout;
mod live;
mod map;
mod walk;

pub(crate) use echo::Echo;
pub(crate) use guard::Guard;
pub use layout::resolve;
pub(crate) use live::{Action, Keys};
pub(crate) use map::KeyMap;
pub(crate) use walk::{Holder, Stroke, Walk};
