//! What holds in every World. Play keeps it true, and a save is tested for it
//! before it is played, so the rest of the crate may rely on it.

use super::generate::INTERIOR;
use super::{Enemy, State, Tiles, World, is_default};
use crate::content::{FULL_HUNGER, Loot, VANISH_TURNS};
use stairwell_grid::Point;

/// Names the first thing that is wrong.
type Checked = Result<(), &'static str>;

impl World {
    pub fn check(&self) -> Checked {
        self.check_hero()?;
        self.check_terrain()?;
        self.check_enemies()?;
        self.check_items()
    }

    fn check_hero(&self) -> Checked {
        let hero = &self.hero;
        require(hero.level > 0, "the level is 0")?;
        require(hero.hp <= hero.max_hp(), "HP is above its maximum")?;
        require((hero.hp == 0) == self.death.is_some(), "HP and death disagree")?;
        require(hero.xp < hero.xp_to_level(), "XP is past the next level")?;
        require(hero.hunger <= FULL_HUNGER, "hunger is above 100%")?;
        require(self.death.is_none() || !self.has_won(), "the run is both won and lost")?;
        let (rules, kit) = (self.rules(), &hero.kit);
        require(rules.has_tricks || is_default(kit), "the survivor has what these rules lack")?;
        require(!rules.has_uncertain_potions || hero.potions == 0, "a potion has no colour")?;
        let is_in_range =
            kit.kills_to_trick <= hero.class.trick().kills_to_ready() && kit.hidden_turns <= VANISH_TURNS;
        require(is_in_range, "the trick is out of range")
    }

    fn check_terrain(&self) -> Checked {
        let (floor, hero) = (&self.floor, self.hero.at);
        require(floor.number >= Self::FIRST_FLOOR, "the floor number is 0")?;
        require(
            self.rules().last_floor.is_none_or(|last| floor.number <= last),
            "the floor is below the last",
        )?;
        require(floor.open.points().all(|at| INTERIOR.contains(at)), "the outer wall has a gap")?;
        require(floor.open.contains(hero), "the survivor is in a wall")?;
        require(floor.seen.contains(hero), "the survivor is in the fog")?;
        require(floor.open.contains(floor.stairs), "the stairs are in a wall")?;
        require(Some(hero) != self.stairs() || self.death.is_some(), "the survivor is on the stairs")?;
        require(floor.open.region_of(hero) == floor.open, "a part of the floor is cut off")
    }

    fn check_enemies(&self) -> Checked {
        let (rules, floor) = (self.rules(), &self.floor);
        require(floor.enemies.len() <= rules.most_enemies.into(), "there are too many enemies")?;
        let mut taken = Tiles::from_iter([self.hero.at]);
        for &Enemy { species, at, hp, state } in &floor.enemies {
            let breed = rules.breed(species);
            require(
                breed.species == species && breed.first_floor <= floor.number,
                "an enemy does not live here",
            )?;
            require(
                (1..=rules.full_hp(species, floor.number)).contains(&hp),
                "an enemy's HP is out of range",
            )?;
            let can_stand = floor.open.contains(at) || breed.passes_walls && INTERIOR.contains(at);
            require(can_stand && claim(&mut taken, at), "an enemy has no tile of its own")?;
            let is_possible = match state {
                State::Ready => true,
                State::Aiming(way) => breed.blast.is_some() && way.is_cardinal() && floor.seen.contains(at),
                State::Reloading(_) => breed.blast.is_some(),
                State::Stunned(_) => rules.has_tricks,
            };
            require(is_possible, "an enemy is doing what it cannot")?;
        }
        Ok(())
    }

    fn check_items(&self) -> Checked {
        let (rules, floor) = (self.rules(), &self.floor);
        require(
            floor.items.len() <= rules.loot.len() + usize::from(rules.bread > 0),
            "there are too many items",
        )?;
        let mut taken = Tiles::from_iter([self.hero.at, floor.stairs]);
        for item in &floor.items {
            let exists = match item.loot {
                Loot::Potion | Loot::Scroll | Loot::Gold => true,
                Loot::GreenPotion | Loot::MilkyPotion => rules.has_uncertain_potions,
                Loot::Bread => rules.bread > 0,
            };
            require(exists, "an item is not of these rules")?;
            require(
                floor.open.contains(item.at) && claim(&mut taken, item.at),
                "an item has no tile of its own",
            )?;
        }
        Ok(())
    }
}

/// Says whether the tile was still vacant.
fn claim(taken: &mut Tiles, at: Point) -> bool {
    let was_vacant = !taken.contains(at);
    taken.insert(at);
    was_vacant
}

fn require(holds: bool, flaw: &'static str) -> Checked {
    if holds { Ok(()) } else { Err(flaw) }
}
