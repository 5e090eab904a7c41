//! Wild's five kinds of terrain. Each treats the hero and the monsters alike.

use super::{ACTION, Span};
use minicbor::{Decode, Encode};
use strum::{EnumCount, EnumIter, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Encode, Decode)]
#[derive(EnumCount, EnumIter, VariantArray)]
#[cbor(index_only)]
#[rustfmt::skip]
pub enum TerrainKind {
    /// It can be walked through, and stops sight and every line of attack.
    #[n(0)] Door,
    /// It slows a step and puts out fire.
    #[n(1)] Water,
    /// It can be seen and shot across. Whoever is struck with it at their back goes over.
    #[n(2)] Chasm,
    /// It blocks a step, and once in a life it can be tipped.
    #[n(3)] Brazier,
    /// It lies on other ground for a few turns.
    #[n(4)] Fire,
}

/// The energy that a step into water costs, on top of the step's own.
pub const WADING: i16 = ACTION;
/// To the hero, who catches the edge. An ordinary monster does not come back.
pub const FALL_DAMAGE: Span<u16> = Span(3, 6);
pub const BOSS_FALL_DAMAGE: u16 = 14;
/// For each turn or action that ends in fire.
pub const FIRE_DAMAGE: Span<u16> = Span(3, 5);
pub const FIRE_TURNS: u8 = 7;
/// How far a brazier's coals spill, and what they do to whoever is there.
pub const SPILL_RANGE: i16 = 3;
pub const SPILL_DAMAGE: Span<u16> = Span(7, 11);
