//! Items as they truly are. The player sees them as [`super::Thing`]s.

use crate::content::{Charm, Missile, Potion, Scroll, Wand};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
// Aligned as a word, it is copied whole rather than in two pieces.
#[repr(align(4))]
pub enum Item {
    Potion(Potion),
    Scroll(Scroll),
    Wand {
        wand: Wand,
        charges: u8,
    },
    Charm {
        charm: Charm,
        cursed: bool,
    },
    Missiles {
        missile: Missile,
        count: u8,
    },
    Ration,
    Gold(u8),
    Arrows(u8),
    Gear,
    Key,
    Orb,
    Chest {
        mimic: bool,
    },
    OpenChest,
    /// A Mimic that looks like treasure.
    Lure(Bait),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bait {
    Gear,
    Wand(Wand),
    Charm(Charm),
}

impl Item {
    /// As it is found.
    pub const fn charm(charm: Charm) -> Self {
        Self::Charm { charm, cursed: charm.is_found_cursed() }
    }

    /// What it passes for.
    pub const fn appearance(self) -> Self {
        match self {
            Self::Lure(Bait::Gear) => Self::Gear,
            Self::Lure(Bait::Wand(wand)) => Self::Wand { wand, charges: wand.max_charges() },
            Self::Lure(Bait::Charm(charm)) => Self::charm(charm),
            _ => self,
        }
    }

    pub const fn takes_a_place(self) -> bool {
        matches!(
            self,
            Self::Potion(_)
                | Self::Scroll(_)
                | Self::Wand { .. }
                | Self::Charm { .. }
                | Self::Missiles { .. }
        )
    }
}
