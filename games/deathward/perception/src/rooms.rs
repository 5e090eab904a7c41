//! What scenery is made from.
//!
//! Invariant: none of it depends on unexplored stone, on a trap, or on anything that a run deals.

use super::Senses;
use crate::content::Region;
use stairwell_deathward_rules::Tiles;
use stairwell_grid::Dice;

impl<'a> Senses<'a> {
    pub fn region(self) -> Region {
        Region::of(self.floor())
    }

    /// The explored floor of each room that has any, with a number that the room keeps for good.
    pub fn rooms(self) -> impl Iterator<Item = (usize, Tiles)> + 'a {
        let walkable = self.walkable();
        let explored_part = move |&room| {
            let mut tiles = Tiles::EMPTY;
            tiles.fill(room);
            tiles & &walkable
        };
        let rooms = self.world.place().terrain.rooms.iter().map(explored_part);
        rooms.enumerate().filter(|(_, tiles)| !tiles.is_empty())
    }

    /// The same in every life, until a winner starts over. The rules never roll them.
    pub fn scenery_dice(self) -> Dice {
        let dungeon = self.world.dungeon();
        Dice::stream(dungeon.seed, "scenery", dungeon.age << u8::BITS | u32::from(self.floor()))
    }
}
