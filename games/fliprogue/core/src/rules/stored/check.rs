//! What holds between Actions. Loading refuses a world where it does not.

use crate::content::monsters::Ability;
use crate::content::{Scroll, Status, Terrain};
use crate::rules::floor::Floor;
use crate::rules::item::Item;
use crate::rules::map::Map;
use crate::rules::{Ending, Pending, World};

impl World {
    pub fn is_valid(&self) -> bool {
        let Self { hero, floor, pack, .. } = self;
        let is_dead = matches!(self.ending, Some(Ending::Died(_)));
        let own_perks = hero.class.stats().perks.iter().fold(0, |perks, &perk| perks | 1 << perk as u8);
        let wardens = floor.living().filter(|monster| monster.has(Ability::Guards)).count();
        let pursuer_is_valid = self.pursuer.is_none_or(|pursuer| {
            pursuer.floor != floor.number
                && pursuer.steps <= self.pursuit_clock
                && pursuer.warden.has(Ability::Guards)
                && wardens == 0
        });
        let question_is_valid = match self.pending {
            None => true,
            Some(Pending::Chest(at)) => floor.has_closed_chest(at),
            Some(Pending::Brink(at)) => floor.map.terrain(at) == Terrain::Chasm,
            Some(Pending::Stall) => self.is_wild() && self.ware(0).is_some(),
            Some(Pending::Scroll(scroll)) => {
                matches!(scroll, Scroll::Identify | Scroll::FireBloom | Scroll::Blink | Scroll::Fear)
                    && pack.count(Item::Scroll(scroll)) > 0
            }
        };
        floor.is_valid()
            && !self.floor_cache.holds(floor.number)
            && floor.has_footing(hero.at)
            && floor.monster_at(hero.at).is_none()
            && self.window().contains(hero.at)
            && Map::BOUNDS.encloses(self.window())
            && hero.hp <= hero.max_hp
            && (hero.hp == 0) == is_dead
            && (is_dead || !hero.is(Status::Stunned))
            && hero.perks & !own_perks == 0
            && pack.items.iter().all(|item| item.takes_a_place())
            && pack.worn.is_none_or(|place| matches!(pack.get(place), Ok(Item::Charm { .. })))
            && wardens <= 1
            && pursuer_is_valid
            && question_is_valid
    }
}

impl Floor {
    pub fn is_valid(&self) -> bool {
        let stands_alone = |id: usize| self.monster_at(self.monsters[id].at) == Some(id);
        let is_open = |at| self.map.land().contains(at) || self.map.water().contains(at);
        self.monsters.iter().enumerate().all(|(id, it)| stands_alone(id) && self.bears(it.species, it.at))
            && self.items.iter().all(|loot| is_open(loot.at))
            && self.traps.iter().all(|set| is_open(set.at))
            && !self.has_closed_chest(self.up)
            && !self.has_closed_chest(self.down)
    }
}
