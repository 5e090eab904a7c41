//! The most work that a turn can be, for measuring.

use super::{Monster, World};
use crate::content::wild::{MAX_HAZARDS, THICKEST};
use crate::content::{Hazard, Species};

impl World {
    /// Fills every place for a hazard round the hero, and every place for a monster with one that hunts.
    pub fn make_an_inferno(&mut self) {
        (self.hero.hp, self.hero.max_hp) = (u8::MAX, u8::MAX);
        self.hero.at = self.safe_tile_near(crate::rules::Tiles::BOUNDS.centre()).unwrap_or(self.hero.at);
        let hero = self.hero.at;
        let mut tiles: Vec<_> = self.floor.map.land().points().collect();
        tiles.sort_by_key(|at| at.manhattan(hero));
        for &at in tiles.iter().take(MAX_HAZARDS) {
            // Bands of each, so that every edge between two is worked on. Smoke would spare the drawing.
            let hazard = [Hazard::Fire, Hazard::Poison, Hazard::Fire, Hazard::Marsh][at.y as usize % 4];
            self.floor.map.set_hazard(at, hazard, THICKEST);
        }
        for &at in tiles.iter().step_by(3) {
            if self.is_free_for(Species::Wight, at) {
                self.floor.add_monster(Monster {
                    hidden: false,
                    ..Monster::new(Species::Wight, at, Monster::NO_PACK)
                });
            }
        }
        self.floor.monsters.iter_mut().for_each(|monster| monster.pursue(hero, self.hero.heading));
        self.centre_camera();
        self.look_around();
    }
}
