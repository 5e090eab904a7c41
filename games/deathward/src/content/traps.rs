//! The five traps.

use super::Span;

listed! { Trap { Dart, Pit, Gas, Alarm, Glyph } }

impl Trap {
    /// Whether it waits for a weight on a plate.
    pub const fn has_plate(self) -> bool {
        matches!(self, Self::Dart | Self::Pit | Self::Alarm)
    }
}

pub const DART_DAMAGE: Span = Span(3, 7);
pub const PIT_DAMAGE: Span = Span(4, 8);
pub const PIT_STUN: u8 = 1;
pub const GAS_POISON_TURNS: u8 = 8;
pub const GAS_MONSTER_DAMAGE: u16 = 2;
pub const GLYPH_DAMAGE: Span = Span(4, 9);
pub const GLYPH_RADIUS: i16 = 1;
