//! What a lost run leaves for the next.
//!
//! Invariant: a floor has one corpse at most, and no unique piece is ever lost from it.

use super::{Dungeon, Ending, Item, Piece, World};

use crate::content::{Rules, Slot};
use minicbor::{Decode, Encode};
use stairwell_grid::Point;
use strum::IntoEnumIterator;

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
#[cbor(map)]
#[rustfmt::skip]
pub struct Corpse {
    #[n(0)] pub at: Point,
    /// Empty only after a death with nothing to leave. Taking the last thing removes the corpse.
    #[n(1)] pub items: Vec<Item>,
}

/// What the player would leave, and where. It is stored apart from the run, which may never be resumed.
#[derive(Clone, Copy, Encode, Decode)]
#[cbor(map)]
#[rustfmt::skip]
pub struct Belongings {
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
    pub fn unburied_belongings(&self) -> Option<Belongings> {
        let belongings = self.current_belongings();
        let is_worth_leaving =
            belongings.gold > 0 || belongings.worn.iter().any(|piece| !piece.is_worthless());
        (is_worth_leaving && !matches!(self.run.ending, Some(Ending::Died(_)))).then_some(belongings)
    }

    pub(super) fn leave_corpse(&mut self) {
        self.dungeon.bury(self.current_belongings(), self.rules());
    }

    fn current_belongings(&self) -> Belongings {
        let hero = &self.run.hero;
        Belongings { floor: self.run.floor, at: hero.at, gold: hero.gold, worn: hero.worn }
    }
}

impl Dungeon {
    /// Uses the newest rules, whatever the run's own were, as no replay continues past a lost run.
    pub fn bury_lost_run(&mut self, belongings: Belongings) {
        self.bury(belongings, self.ruleset.rules(self.ruleset.newest_revision()));
    }

    /// Merges belongings into the floor's corpse. Those at an invalid position are ignored.
    fn bury(&mut self, Belongings { floor, at, gold, worn }: Belongings, rules: &Rules) {
        let place = self.places.get_mut(usize::from(floor).wrapping_sub(1));
        let Some(place) = place.filter(|place| place.terrain.open.contains(at)) else { return };
        let earlier = place.corpse.take();
        let gold = gold.saturating_add(earlier.as_ref().map_or(0, Corpse::gold));
        let held = earlier.map(|corpse| corpse.items).unwrap_or_default();
        let held_pieces = held.iter().copied().filter_map(Item::piece);
        let pieces: Vec<Piece> = held_pieces.chain(worn).filter(|piece| !piece.is_worthless()).collect();

        let mut items: Vec<Item> = (gold > 0).then_some(Item::Gold(gold)).into_iter().collect();
        for slot in Slot::iter() {
            let of_slot = pieces.iter().copied().filter(|piece| piece.gear.spec().slot == slot);
            let (mut kept, ordinary): (Vec<_>, Vec<_>) = of_slot.partition(|piece| piece.gear.is_unique());
            if rules.corpse_keeps_unmatched_gear {
                ordinary.into_iter().for_each(|piece| keep_if_unmatched(&mut kept, piece));
            } else {
                kept.extend(ordinary.into_iter().max_by_key(|piece| piece.tier_and_bonus()));
            }
            items.extend(kept.into_iter().map(Item::Piece));
        }
        items.extend(held.into_iter().filter(|item| matches!(item, Item::Consumable(_))));
        place.corpse = (rules.leaves_empty_corpse || !items.is_empty()).then_some(Corpse { at, items });
    }
}

/// Keeps at most one piece of each kind, so a corpse stays bounded through any number of deaths.
fn keep_if_unmatched(kept: &mut Vec<Piece>, piece: Piece) {
    if !kept.iter().any(|other| other.is_as_good_as(piece)) {
        kept.retain(|&other| other.gear.is_unique() || !piece.is_as_good_as(other));
        kept.push(piece);
    }
}
