//! What can lie on a tile.

use crate::content::{Consumable, Gear};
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

    /// For comparing pieces of one slot.
    pub const fn worth(self) -> (u8, u16) {
        (self.gear.spec().tier, self.bonus)
    }

    /// Starting gear that was never enchanted, which nobody keeps.
    pub const fn is_worthless(self) -> bool {
        matches!(self.worth(), (0, 0))
    }
}
