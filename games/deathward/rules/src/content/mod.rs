//! Every tuning number, once.
//!
//! Invariant: saves depend on the numbers and order of these enums' variants, so add new ones at the end.

pub mod attacks;
pub mod bosses;
pub mod consumables;
pub mod dungeon;
pub mod effects;
pub mod finds;
pub mod gear;
pub mod legend;
pub mod monsters;
pub mod regions;
pub mod rulesets;
pub mod set_pieces;
pub mod terrain;
pub mod traps;
pub mod wild;

pub use attacks::AttackKind;
pub use consumables::{Consumable, Potion, Scroll};
pub use effects::{Affliction, Effect};
pub use gear::{Gear, Slot};
pub use monsters::MonsterKind;
pub use regions::Region;
pub use rulesets::{FIRST_REVISION, Rules, Ruleset};
pub use set_pieces::SetPiece;
pub use stairwell_grid::Span;
pub use terrain::TerrainKind;
pub use traps::Trap;

/// A chance, in hundredths.
pub type Percent = u8;

/// `hundredths` of `amount`, to the nearest whole number, halves up.
pub fn scaled(amount: u16, hundredths: u32) -> u16 {
    u16::try_from((u32::from(amount) * hundredths + 50) / 100).unwrap_or(u16::MAX)
}

pub const FLOORS: u8 = 20;
pub const WIDTH: usize = 64;
pub const HEIGHT: usize = 40;
pub const VIEW_COLUMNS: i16 = 36;
pub const VIEW_ROWS: i16 = 18;
pub const SIGHT: i16 = 8;

pub const STARTING_HP: u16 = 26;
/// The energy that an action costs, which is also normal speed.
pub const ACTION: i16 = 100;
pub const SLOWEST: i16 = 30;
pub const PACK_SLOTS: usize = 6;
pub const STACK: u8 = 3;
pub const CORPSE_CONSUMABLES: usize = 18;

/// The kills of a kind that teach its rule, its tell and its counter.
pub const KILLS_TO_LEARN: [u32; 3] = [1, 3, 8];
/// How many times a kind of trap must be sprung, or of terrain met, to teach its rule, and its counter.
pub const SPRINGINGS_TO_LEARN: [u32; 2] = [1, 3];
