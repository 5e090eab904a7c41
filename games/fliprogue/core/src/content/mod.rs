//! Every tuning number, once.
//!
//! Invariant: saves store a kind as its place in its list, so lists only grow at the end.
//! A new potion or scroll also moves the bits of what the hero knows, and needs a new save format.

pub mod dungeon;
pub mod elites;
pub mod ground;
pub mod heroes;
pub mod items;
pub mod monsters;
pub mod perks;
pub mod rulesets;
pub mod templates;
pub mod wild;

pub use ground::{Terrain, Trap};
pub use heroes::{Class, Slot, Status};
pub use items::{Charm, Missile, Potion, Scroll, Wand};
pub use monsters::Species;
pub use perks::Perk;
pub use rulesets::{FIRST_REVISION, Rules, Ruleset};
pub use stairwell_grid::Span;
pub use wild::Hazard;

/// A chance, in hundredths.
pub type Percent = u8;

/// A status and its timer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dose(pub Status, pub u8);

pub const FLOORS: u8 = 18;
pub const WIDTH: usize = 64;
pub const HEIGHT: usize = 32;

/// For each floor. The Warden has a place besides.
pub const MAX_MONSTERS: usize = 24;
/// For each floor. Chests count.
pub const MAX_ITEMS: usize = 32;
pub const MAX_TRAPS: usize = 8;
pub const MAX_FIELDS: usize = 3;
pub const MAX_DOORS: usize = 8;

pub const VIEW_COLUMNS: i16 = 21;
pub const VIEW_ROWS: i16 = 8;
/// The tiles that the camera keeps between the hero and the edge of the view.
pub const MARGIN_COLUMNS: i16 = 5;
pub const MARGIN_ROWS: i16 = 2;
pub const SIGHT: i16 = 8;
pub const BLIND_SIGHT: i16 = 2;
