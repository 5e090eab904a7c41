//! All that there is to learn.

use crate::content::{Consumable, Gear, Kind, Potion, Scroll, Trap, listed};
use minicbor::{Decode, Encode};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Encode, Decode)]
#[cbor(flat)]
#[rustfmt::skip]
pub enum Entry {
    #[n(0)] Monster(#[n(0)] Kind, #[n(1)] Rung),
    /// A trap has no tell.
    #[n(1)] Trap(#[n(0)] Trap, #[n(1)] Rung),
    #[n(2)] Consumable(#[n(0)] Consumable),
    #[n(3)] Gear(#[n(0)] Gear),
    #[n(4)] Lore(#[n(0)] Lore),
}

listed! { Rung { Rule, Tell, Counter } }

listed! {
    Lore {
        /// What death does.
        Death,
        /// Having held every magical weapon, every armour, every pair of boots.
        Armoury, Wardrobe, Cobblery,
        WardenSlain,
    }
}

listed! { Tab { Monsters, Traps, Scrolls, Potions, Gear, Lore } }

pub const TRAP_RUNGS: [Rung; 2] = [Rung::Rule, Rung::Counter];

impl Entry {
    /// By tab, then in the order of the content tables.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        let monsters = Kind::ALL.into_iter().flat_map(|kind| Rung::ALL.map(|rung| Self::Monster(kind, rung)));
        let traps = Trap::ALL.into_iter().flat_map(|trap| TRAP_RUNGS.map(|rung| Self::Trap(trap, rung)));
        monsters
            .chain(traps)
            .chain(Scroll::ALL.map(|scroll| Self::Consumable(Consumable::Scroll(scroll))))
            .chain(Potion::ALL.map(|potion| Self::Consumable(Consumable::Potion(potion))))
            .chain(Gear::ALL.map(Self::Gear))
            .chain(Lore::ALL.map(Self::Lore))
    }

    pub fn tab(self) -> Tab {
        match self {
            Self::Monster(..) => Tab::Monsters,
            Self::Trap(..) => Tab::Traps,
            Self::Consumable(Consumable::Scroll(_)) => Tab::Scrolls,
            Self::Consumable(Consumable::Potion(_)) => Tab::Potions,
            Self::Gear(_) => Tab::Gear,
            Self::Lore(_) => Tab::Lore,
        }
    }
}
