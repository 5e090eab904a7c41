//! From keys to inputs: which key means what, when a held one repeats, and when one is an accident.

mod guard;
mod layout;
mod walk;

pub(crate) use guard::Guard;
pub use layout::resolve;
pub(crate) use walk::{Holder, Stroke, Walk};
