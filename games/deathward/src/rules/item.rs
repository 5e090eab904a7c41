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

/// One piece of gear. Each point of bonus is one of damage or of defence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Encode, Decode)]
#[rustfmt::skip]
pub struct Piece {
    #[n(0)] pub gear: Gear,
    #[n(1)] pub bonus: u16,
}

impl Piece {
    pub const fn plain(gear: Gear) -> Self {
        Self { gear, bonus: 0 }
    }

    /// Whether it could replace `other` with no loss: of damage, defence or speed, or of any trait.
    pub fn is_as_good_as(self, other: Self) -> bool {
        let (ours, theirs) = (self.gear.spec(), other.gear.spec());
        ours.slot == theirs.slot
            && self.figures().into_iter().zip(other.figures()).all(|(ours, theirs)| ours >= theirs)
            && ours.traits.contains(theirs.traits)
            && (self.gear == other.gear || !other.gear.has_own_rule())
    }

    /// As good in every way, and better in one.
    pub fn is_better_than(self, other: Self) -> bool {
        self.is_as_good_as(other) && !other.is_as_good_as(self)
    }

    /// How the first release ranked the pieces of a slot.
    pub const fn tier_and_bonus(self) -> (u8, u16) {
        (self.gear.spec().tier, self.bonus)
    }

    /// Starting gear that was never enchanted, which nobody keeps.
    pub const fn is_worthless(self) -> bool {
        matches!(self.tier_and_bonus(), (0, 0))
    }

    /// Least damage, most damage, defence and speed, with the bonus counted in.
    fn figures(self) -> [i32; 4] {
        let Spec { slot, damage: Span(least, most), defence, speed, .. } = self.gear.spec();
        let plus =
            |figure: u16, raised| i32::from(figure) + if slot == raised { self.bonus.into() } else { 0 };
        [plus(least, Slot::Weapon), plus(most, Slot::Weapon), plus(defence, Slot::Armour), speed.into()]
    }
}
