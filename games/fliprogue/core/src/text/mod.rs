//! All that the game says.
//!
//! Invariant: every string is ASCII and fits where it is shown, and none names what the
//! hero has yet to identify. Tables are indexed by kind, in the order of `content`.

pub(crate) mod compressed;
mod creatures;
mod ground;
mod help;
mod heroes;
mod line;
mod log;
pub(crate) mod table;
#[cfg(test)]
pub(crate) mod tests;
mod things;

pub use creatures::{cause, flavour, species, status};
pub use ground::{hazard, terrain, trap};
pub use help::TOPICS;
pub use heroes::{class, perk, perk_effect, ruleset};
pub use line::Line;
pub use log::{Mood, Phrase, phrase, refusal};
pub use things::{thing, wand};

pub(crate) use creatures::{cause_label, species_short, status_short};
pub(crate) use help::topic_title;
pub(crate) use heroes::{class_blurb, class_initial, gear_lines, ruleset_blurb};
pub(crate) use things::hint;

/// Stands for the space at which the device breaks a line within a paragraph. A newline ends a paragraph.
pub const WRAP: char = '|';
