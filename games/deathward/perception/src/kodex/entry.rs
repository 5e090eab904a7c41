//! The entries of the Kodex.

use crate::content::{Consumable, Gear, MonsterKind, Potion, Scroll, Trap};
use crate::content::{Ruleset, TerrainKind};
use minicbor::{Decode, Encode};
use strum::{EnumCount, EnumIter, IntoEnumIterator, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Encode, Decode)]
#[cbor(flat)]
#[rustfmt::skip]
pub enum Entry {
    #[n(0)] Monster(#[n(0)] MonsterKind, #[n(1)] Rung),
    /// A trap has no tell.
    #[n(1)] Trap(#[n(0)] Trap, #[n(1)] Rung),
    #[n(2)] Consumable(#[n(0)] Consumable),
    #[n(3)] Gear(#[n(0)] Gear),
    #[n(4)] Lore(#[n(0)] Lore),
    /// Like a trap, it has no tell.
    #[n(5)] Terrain(#[n(0)] TerrainKind, #[n(1)] Rung),
}

/// The three lessons on a monster, in order: what it does, how it shows what it will do, and how to beat it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Encode, Decode)]
#[derive(EnumIter, VariantArray)]
#[cbor(index_only)]
#[rustfmt::skip]
pub enum Rung {
    #[n(0)] Rule,
    #[n(1)] Tell,
    #[n(2)] Counter,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Encode, Decode, EnumIter)]
#[cbor(index_only)]
#[rustfmt::skip]
pub enum Lore {
    /// What death does.
    #[n(0)] Death,
    /// Having held every magical weapon, every armour, every pair of boots.
    #[n(1)] AllWeapons,
    #[n(2)] AllArmour,
    #[n(3)] AllBoots,
    #[n(4)] WardenSlain,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumIter, EnumCount, VariantArray)]
pub enum Tab {
    Monsters,
    Traps,
    Scrolls,
    Potions,
    Gear,
    Lore,
}

pub const TRAP_RUNGS: [Rung; 2] = [Rung::Rule, Rung::Counter];

impl Entry {
    /// Those of one ruleset: by tab, then in the order of the content tables.
    pub fn all(ruleset: Ruleset) -> impl Iterator<Item = Self> + Clone {
        let monsters =
            ruleset.monsters().flat_map(|kind| Rung::iter().map(move |rung| Self::Monster(kind, rung)));
        let traps = Trap::iter().flat_map(|trap| TRAP_RUNGS.map(|rung| Self::Trap(trap, rung)));
        let terrain = ruleset.terrain().flat_map(|kind| TRAP_RUNGS.map(|rung| Self::Terrain(kind, rung)));
        monsters
            .chain(traps)
            .chain(terrain)
            .chain(Scroll::iter().map(|scroll| Self::Consumable(Consumable::Scroll(scroll))))
            .chain(Potion::iter().map(|potion| Self::Consumable(Consumable::Potion(potion))))
            .chain(ruleset.gear().map(Self::Gear))
            .chain(Lore::iter().map(Self::Lore))
    }

    /// `None` for an entry that stands alone.
    pub fn rung(self) -> Option<Rung> {
        match self {
            Self::Monster(_, rung) | Self::Trap(_, rung) | Self::Terrain(_, rung) => Some(rung),
            Self::Consumable(_) | Self::Gear(_) | Self::Lore(_) => None,
        }
    }

    pub fn tab(self) -> Tab {
        match self {
            Self::Monster(..) => Tab::Monsters,
            Self::Trap(..) | Self::Terrain(..) => Tab::Traps,
            Self::Consumable(Consumable::Scroll(_)) => Tab::Scrolls,
            Self::Consumable(Consumable::Potion(_)) => Tab::Potions,
            Self::Gear(_) => Tab::Gear,
            Self::Lore(_) => Tab::Lore,
        }
    }
}
