//! The five traps.

use super::Span;
use minicbor::{Decode, Encode};
use strum::{EnumCount, EnumIter, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Encode, Decode)]
#[derive(EnumCount, EnumIter, VariantArray)]
#[cbor(index_only)]
#[rustfmt::skip]
pub enum Trap {
    #[n(0)] Dart,
    #[n(1)] Pit,
    #[n(2)] Gas,
    #[n(3)] Alarm,
    #[n(4)] Glyph,
}

impl Trap {
    /// Whether a pressure plate triggers it.
    pub const fn has_plate(self) -> bool {
        matches!(self, Self::Dart | Self::Pit | Self::Alarm)
    }
}

pub const DART_DAMAGE: Span<u16> = Span(3, 7);
pub const PIT_DAMAGE: Span<u16> = Span(4, 8);
pub const PIT_STUN: u8 = 1;
pub const GAS_POISON_TURNS: u8 = 8;
pub const GAS_MONSTER_DAMAGE: u16 = 2;
pub const GLYPH_DAMAGE: Span<u16> = Span(4, 9);
pub const GLYPH_RADIUS: i16 = 1;
