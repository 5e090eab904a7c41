//! The kills and springings so far, and how many more a lesson needs.

use super::{Entry, Kodex, ladder};
use crate::content::{KILLS_TO_LEARN, SPRINGINGS_TO_LEARN};
use stairwell_deathward_rules::Cause;

impl Entry {
    /// All the entries on the same monster, trap or terrain, in order. Any other entry has none.
    pub fn ladder(self) -> impl Iterator<Item = Self> {
        let cause = match self {
            Self::Monster(kind, _) => Some(Cause::Monster(kind)),
            Self::Trap(trap, _) => Some(Cause::Trap(trap)),
            Self::Terrain(kind, _) => Some(Cause::Terrain(kind)),
            Self::Consumable(_) | Self::Gear(_) | Self::Lore(_) => None,
        };
        cause.into_iter().flat_map(ladder)
    }
}

impl Kodex {
    /// How often the entry's monster has been killed, its trap sprung, or its terrain met.
    pub fn tally(&self, entry: Entry) -> u32 {
        let count = match entry {
            Entry::Monster(kind, _) => self.kills.get(&kind),
            Entry::Trap(trap, _) => self.springings.get(&trap),
            Entry::Terrain(kind, _) => self.meetings.get(&kind),
            Entry::Consumable(_) | Entry::Gear(_) | Entry::Lore(_) => None,
        };
        count.copied().unwrap_or(0)
    }

    /// The kills or springings that would teach an entry, or 0 if it is known or none would.
    pub fn to_go(&self, entry: Entry) -> u32 {
        let needed: &[u32] =
            if matches!(entry, Entry::Monster(..)) { &KILLS_TO_LEARN } else { &SPRINGINGS_TO_LEARN };
        let missing = entry.ladder().zip(needed).filter(|&(rung, _)| !self.knows(rung));
        // Each teaches one entry at most, however many have been counted.
        let found = missing.zip(1..).find(|&((rung, _), _)| rung == entry);
        found.map_or(0, |((_, needed), place)| needed.saturating_sub(self.tally(entry)).max(place))
    }
}
