//! All that the game says.
//!
//! Invariant: every string is ASCII and fits where it is shown, and none names what the
//! hero has yet to identify. Tables are indexed by kind, in the order of `content`.

mod creatures;
mod ground;
mod help;
mod heroes;
mod line;
mod log;
pub(crate) mod squeezed;
#[cfg(test)]
mod tests;
pub(crate) mod texts;
mod things;

pub use creatures::{cause, cause_label, species, species_short, status, status_short};
pub use ground::{hazard, terrain, trap};
pub use help::TOPICS;
pub use heroes::{class, class_blurb, class_initial, gear_lines, perk, ruleset, ruleset_blurb};
pub use line::Line;
pub use log::{Mood, Phrase, phrase, refusal};
pub use things::{hint_line, sort, thing};

pub(crate) use creatures::read_flavour;
pub(crate) use help::{read_topic, topic_icons, topic_title};
pub(crate) use heroes::read_perk_effect;
#[cfg(test)]
use {creatures::flavour, heroes::perk_effect, things::hint};
