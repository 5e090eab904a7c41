//! What a lost run leaves for the next.
//!
//! Invariant: a floor has one corpse at most, and no magical piece is ever lost from it.

use super::{Dungeon, Ending, Item, Piece, World};
use crate::content::Slot;
use minicbor::{Decode, Encode};
use stairwell_grid::Point;

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
#[cbor(map)]
#[rustfmt::skip]
pub struct Corpse {
    #[n(0)] pub at: Point,
    /// Never empty.
    #[n(1)] pub items: Vec<Item>,
}

/// What the player would leave, and where. It is stored apart from the run, which may never be resumed.
#[derive(Clone, Copy, Encode, Decode)]
#[cbor(map)]
#[rustfmt::skip]
pub struct Estate {
    #[n(0)] floor: u8,
    #[n(1)] at: Point,
    #[n(2)] gold: u32,
    #[n(3)] worn: [Piece; 3],
}

impl Corpse {
    pub fn gold(&self) -> u32 {
        self.items
            .iter()
            .fold(0, |sum, item| if let Item::Gold(gold) = item { sum.saturating_add(*gold) } else { sum })
    }
}

impl World {
    /// None if there is nothing to leave, or death has already left it.
    pub fn estate(&self) -> Option<Estate> {
        let estate = self.belongings();
        let is_worth_leaving = estate.gold > 0 || estate.worn.iter().any(|piece| !piece.is_worthless());
        (is_worth_leaving && !matches!(self.run.ending, Some(Ending::Died(_)))).then_some(estate)
    }

    pub(super) fn leave_corpse(&mut self) {
        self.dungeon.bury(self.belongings());
    }

    fn belongings(&self) -> Estate {
        let hero = &self.run.hero;
        Estate { floor: self.run.floor, at: hero.at, gold: hero.gold, worn: hero.worn }
    }
}

impl Dungeon {
    /// Joins an estate to its floor's earlier corpse, if there is one. One that lies on no floor is ignored.
    pub fn bury(&mut self, Estate { floor, at, gold, worn }: Estate) {
        let place = self.places.get_mut(usize::from(floor).wrapping_sub(1));
        let Some(place) = place.filter(|place| place.stone.open.contains(at)) else { return };
        let earlier = place.corpse.take();
        let gold = gold.saturating_add(earlier.as_ref().map_or(0, Corpse::gold));
        let held = earlier.map(|corpse| corpse.items).unwrap_or_default();
        let held_pieces =
            held.iter().filter_map(|item| if let Item::Piece(piece) = item { Some(*piece) } else { None });
        let pieces: Vec<Piece> = held_pieces.chain(worn).filter(|piece| !piece.is_worthless()).collect();

        let mut items: Vec<Item> = (gold > 0).then_some(Item::Gold(gold)).into_iter().collect();
        for slot in Slot::ALL {
            let of_slot = pieces.iter().copied().filter(|piece| piece.gear.spec().slot == slot);
            let best =
                of_slot.clone().filter(|piece| !piece.gear.is_magical()).max_by_key(|piece| piece.worth());
            items.extend(of_slot.filter(|piece| piece.gear.is_magical()).chain(best).map(Item::Piece));
        }
        items.extend(held.into_iter().filter(|item| matches!(item, Item::Consumable(_))));
        place.corpse = (!items.is_empty()).then_some(Corpse { at, items });
    }
}
