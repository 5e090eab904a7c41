//! What holds in every World. Play keeps it true, and a save is tested for it
//! before it is played, so the rest of the crate may rely on it.

use super::generate::INTERIOR;
use super::{Tiles, World};
use crate::content::{ENEMY_HP, FULL_HUNGER, LOOT_PER_FLOOR, MOST_ENEMIES};
use stairwell_grid::Point;

/// Names the first thing that is wrong.
type Checked = Result<(), &'static str>;

impl World {
    pub fn check(&self) -> Checked {
        self.check_hero()?;
        self.check_terrain()?;
        self.check_occupants()
    }

    fn check_hero(&self) -> Checked {
        let hero = &self.hero;
        require(hero.level > 0, "the level is 0")?;
        require(hero.hp <= hero.max_hp(), "HP is above its maximum")?;
        require((hero.hp == 0) == self.death.is_some(), "HP and death disagree")?;
        require(hero.xp < hero.xp_to_level(), "XP is past the next level")?;
        require(hero.hunger <= FULL_HUNGER, "hunger is above 100%")
    }

    fn check_terrain(&self) -> Checked {
        let (floor, hero) = (&self.floor, self.hero.at);
        require(floor.number >= Self::FIRST_FLOOR, "the floor number is 0")?;
        require(floor.open.points().all(|at| INTERIOR.contains(at)), "the outer wall has a gap")?;
        require(floor.open.contains(hero), "the survivor is in a wall")?;
        require(floor.seen.contains(hero), "the survivor is in the fog")?;
        require(floor.open.contains(floor.stairs), "the stairs are in a wall")?;
        require(hero != floor.stairs || self.death.is_some(), "the survivor is on the stairs")?;
        require(floor.open.region_of(hero) == floor.open, "a part of the floor is cut off")
    }

    fn check_occupants(&self) -> Checked {
        let (floor, hero) = (&self.floor, self.hero.at);
        let (enemies, items) = (&floor.enemies, &floor.items);
        let healthy = 1..=ENEMY_HP.on(floor.number);
        require(enemies.len() <= MOST_ENEMIES.into(), "there are too many enemies")?;
        require(items.len() <= LOOT_PER_FLOOR.len(), "there are too many items")?;
        require(enemies.iter().all(|enemy| healthy.contains(&enemy.hp)), "an enemy's HP is out of range")?;
        let enemies = enemies.iter().map(|enemy| enemy.at);
        require(self.have_own_tiles(enemies, &[hero]), "an enemy has no tile of its own")?;
        let items = items.iter().map(|item| item.at);
        require(self.have_own_tiles(items, &[hero, floor.stairs]), "an item has no tile of its own")
    }

    /// Whether `places` are all open, all different, and none of them `taken`.
    fn have_own_tiles(&self, mut places: impl Iterator<Item = Point>, taken: &[Point]) -> bool {
        let mut vacant = !&Tiles::from_iter(taken.iter().copied()) & &self.floor.open;
        places.all(|at| {
            let was_vacant = vacant.contains(at);
            vacant.remove(at);
            was_vacant
        })
    }
}

fn require(holds: bool, flaw: &'static str) -> Checked {
    if holds { Ok(()) } else { Err(flaw) }
}
