//! What the characters mean in a drawn map: a set piece, an arena, or a test's situation.

use super::{MonsterKind, TerrainKind, Trap};
use strum::VariantArray;

/// In the order of [`MonsterKind`].
pub const MONSTERS: &str = "rRksBwmofegpWtcauzxhyCMOX";
/// In the order of [`Trap`]: dart, pit, gas, alarm, glyph.
const TRAPS: &str = "12345";
/// In the order of [`TerrainKind`]: door, water, chasm, brazier. Fire is never drawn.
const TERRAIN: &str = "+~:&";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Wall,
    Floor,
    Stairs,
    Terrain(TerrainKind),
    Trap(Trap),
    Monster(MonsterKind),
    /// A monster of the floor's usual kinds.
    Guard,
    Gold,
    Chest,
    /// A potion that heals or shields.
    Restorative,
}

impl Mark {
    /// Whether each life finds something on it.
    pub fn is_occupied(self) -> bool {
        matches!(self, Self::Monster(_) | Self::Guard | Self::Gold | Self::Chest | Self::Restorative)
    }
    pub fn of(glyph: char) -> Option<Self> {
        Some(match glyph {
            '#' => Self::Wall,
            '.' => Self::Floor,
            '>' => Self::Stairs,
            '?' => Self::Guard,
            '$' => Self::Gold,
            '=' => Self::Chest,
            '!' => Self::Restorative,
            _ if let Some(index) = TERRAIN.find(glyph) => Self::Terrain(TerrainKind::VARIANTS[index]),
            _ if let Some(index) = TRAPS.find(glyph) => Self::Trap(Trap::VARIANTS[index]),
            _ => Self::Monster(MonsterKind::VARIANTS[MONSTERS.find(glyph)?]),
        })
    }
}
