//! What can lie on a tile.

use crate::content::gear::Spec;
use crate::content::{Consumable, Gear, Slot, Span};
use minicbor::{Decode, Encode};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[cbor(flat)]
#[rustfmt::skip]
pub enum Item {
    #[n(0)] Gold(#[n(0)] u32),
    #[n(1)] Consumable(#[n(0)] Consumable),
    #[n(2)] Piece(#[n(0)] Piece),
}

/// One piece of gear. Each point of bonus adds one to damage or to defence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Encode, Decode)]
#[rustfmt::skip]
pub struct Piece {
    #[n(0)] pub gear: Gear,
    #[n(1)] pub bonus: u16,
}

/// A piece's numbers, with its bonus counted in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GearStats {
    pub min_damage: i32,
    pub max_damage: i32,
    pub defence: i32,
    pub speed: i32,
}

impl Item {
    pub(super) fn piece(self) -> Option<Piece> {
        if let Self::Piece(piece) = self { Some(piece) } else { None }
    }
}

impl Piece {
    pub const fn plain(gear: Gear) -> Self {
        Self { gear, bonus: 0 }
    }

    /// Whether it could replace `other` with no loss: of damage, defence or speed, or of any trait.
    pub fn is_as_good_as(self, other: Self) -> bool {
        let (ours, theirs) = (self.gear.spec(), other.gear.spec());
        let [our_stats, their_stats] =
            [self, other].map(Self::stats).map(|it| [it.min_damage, it.max_damage, it.defence, it.speed]);
        ours.slot == theirs.slot
            && our_stats.into_iter().zip(their_stats).all(|(ours, theirs)| ours >= theirs)
            && theirs.traits.iter().all(|it| ours.traits.contains(it))
            && (self.gear == other.gear || !other.gear.has_own_rule())
    }

    /// As good in every way, and better in one.
    pub fn is_better_than(self, other: Self) -> bool {
        self.is_as_good_as(other) && !other.is_as_good_as(self)
    }

    /// How the first release ranked the pieces of a slot.
    pub(super) const fn tier_and_bonus(self) -> (u8, u16) {
        (self.gear.spec().tier, self.bonus)
    }

    /// Starting gear that was never enchanted, which nobody keeps.
    pub const fn is_worthless(self) -> bool {
        matches!(self.tier_and_bonus(), (0, 0))
    }

    pub fn stats(self) -> GearStats {
        let Spec { slot, damage: Span(least, most), defence, speed, .. } = self.gear.spec();
        let bonus = |raised| if slot == raised { i32::from(self.bonus) } else { 0 };
        GearStats {
            min_damage: i32::from(least) + bonus(Slot::Weapon),
            max_damage: i32::from(most) + bonus(Slot::Weapon),
            defence: i32::from(defence) + bonus(Slot::Armour),
            speed: speed.into(),
        }
    }
}
