//! Six slots of potions and scrolls. A slot's number changes only when it empties.

use crate::content::{Consumable, PACK_SLOTS, Potion, STACK};
use minicbor::{Decode, Encode};

/// Each slot holds from 1 to [`STACK`] of one kind.
#[derive(Clone, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct Pack(#[n(0)] pub [Option<(Consumable, u8)>; PACK_SLOTS]);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[rustfmt::skip]
pub struct Coat {
    #[n(0)] pub potion: Potion,
    #[n(1)] pub blows: u8,
}

impl Pack {
    pub fn get(&self, slot: u8) -> Option<(Consumable, u8)> {
        self.0.get(usize::from(slot)).copied().flatten()
    }

    pub fn stacks(&self) -> impl Iterator<Item = (Consumable, u8)> + Clone + '_ {
        self.0.iter().copied().flatten()
    }

    pub fn count(&self, wanted: Consumable) -> u8 {
        self.stacks().filter(|&(kind, _)| kind == wanted).map(|(_, count)| count).sum()
    }

    pub(super) fn has_room_for(&self, kind: Consumable) -> bool {
        self.slot_for(kind).is_some()
    }

    /// Does nothing where there is no room.
    pub(super) fn add(&mut self, kind: Consumable) {
        if let Some(slot) = self.slot_for(kind) {
            self.0[slot].get_or_insert((kind, 0)).1 += 1;
        }
    }

    /// Later stacks of the kind then refill earlier ones.
    pub(super) fn remove(&mut self, slot: u8, count: u8) {
        let Some((kind, held)) = self.get(slot) else { return };
        let mut left = self.count(kind) - count.min(held);
        for stack in self.0.iter_mut().filter(|stack| stack.is_some_and(|(other, _)| other == kind)) {
            *stack = (left > 0).then_some((kind, left.min(STACK)));
            left -= left.min(STACK);
        }
    }

    fn slot_for(&self, kind: Consumable) -> Option<usize> {
        let has_room = |stack: &Option<_>| stack.is_some_and(|(other, count)| other == kind && count < STACK);
        self.0.iter().position(has_room).or_else(|| self.0.iter().position(Option::is_none))
    }
}
