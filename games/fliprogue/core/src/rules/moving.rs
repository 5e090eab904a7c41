//! How monsters get about.

use super::World;
use super::item::Item;
use super::monster::{Monster, MonsterId};
use crate::content::ground::SLIDE_CHANCE;
use crate::content::{Species, Status, Terrain, wild};
use stairwell_grid::{Dir, Point, Rect};

impl World {
    pub(super) fn is_vacant(&self, at: Point) -> bool {
        at != self.hero.at && self.floor.monster_at(at).is_none()
    }

    pub(super) fn is_free_for(&self, species: Species, at: Point) -> bool {
        self.floor.bears(species, at) && self.is_vacant(at)
    }

    pub(super) fn random_way(&mut self) -> Dir {
        self.dice.choose(&Dir::CARDINAL)
    }

    pub(super) fn random_free_tile(&mut self, species: Species, area: Rect) -> Option<Point> {
        let mut dice = self.dice.clone();
        let tile = dice.pick(area.points().filter(|&at| self.is_free_for(species, at)));
        self.dice = dice;
        tile
    }

    pub(super) fn nearest_free_tile(&mut self, species: Species, near: Point) -> Option<Point> {
        self.scratch.open.clone_from(self.floor.ground_of(species));
        let (floor, hero) = (&self.floor, self.hero.at);
        self.scratch
            .nearest(near, &|at| at != hero && floor.bears(species, at) && floor.monster_at(at).is_none())
    }

    /// How far the ice takes whoever steps onto `at`, and whether they go on past its end.
    pub(super) fn slide(&mut self, mut at: Point, dir: Dir) -> (Point, bool) {
        let chance = if self.is_wild() { wild::SLIDE_CHANCE } else { SLIDE_CHANCE };
        let slides = self.floor.map.terrain(at) == Terrain::Ice && self.dice.percent(chance);
        if slides {
            while self.floor.map.terrain(at + dir) == Terrain::Ice
                && self.is_vacant(at + dir)
                && !self.floor.has_closed_chest(at + dir)
            {
                at = at + dir;
            }
        }
        (at, slides && self.is_wild())
    }

    /// Moves a monster to the next tile, which is free, and on over any ice.
    pub(super) fn slide_monster(&mut self, id: MonsterId, dir: Dir) {
        let Monster { species, at, .. } = self.floor.monsters[id];
        let (to, overshoots) = self.slide(at + dir, dir);
        self.put_monster(id, if overshoots && self.is_free_for(species, to + dir) { to + dir } else { to });
        if overshoots {
            self.topple(id, to + dir);
        }
    }

    /// Puts a monster on a free tile, opening any door there.
    pub(super) fn put_monster(&mut self, id: MonsterId, at: Point) {
        self.floor.monsters[id].at = at;
        if self.floor.map.terrain(at) == Terrain::Door {
            self.floor.map.change(at, Terrain::OpenDoor);
        }
        self.tread(id);
    }

    /// Says whether the way was free.
    pub(super) fn step_monster(&mut self, id: MonsterId, dir: Dir) -> bool {
        let Monster { species, at, .. } = self.floor.monsters[id];
        let balks = self.is_wary(id) && self.floor.danger(at + dir) > self.floor.danger(at);
        let is_free = self.is_free_for(species, at + dir) && !balks;
        if is_free {
            self.slide_monster(id, dir);
        }
        is_free
    }

    /// A clever monster in fire or poison makes for thinner air. Says whether it moved.
    pub(super) fn step_out_of_danger(&mut self, id: MonsterId) -> bool {
        let at = self.floor.monsters[id].at;
        self.is_wary(id)
            && Dir::CARDINAL
                .iter()
                .any(|&dir| self.floor.danger(at + dir) < self.floor.danger(at) && self.step_monster(id, dir))
    }

    fn is_wary(&self, id: MonsterId) -> bool {
        let monster = &self.floor.monsters[id];
        !self.floor.map.air().cells().is_empty()
            && monster.species.is_clever()
            && !monster.is(Status::Confused)
    }

    /// By a shortest path round other monsters, or else straight at it. Says whether it moved.
    pub(super) fn step_toward(&mut self, id: MonsterId, goal: Point) -> bool {
        let Monster { species, at, .. } = self.floor.monsters[id];
        let is_wary = self.is_wary(id) && self.floor.danger(at) == 0;
        let open = &mut self.scratch.open;
        open.clone_from(self.floor.ground_of(species));
        self.floor.living().for_each(|monster| open.remove(monster.at));
        let chests = self.floor.items.iter().filter(|loot| matches!(loot.item, Item::Chest { .. }));
        chests.for_each(|chest| open.remove(chest.at));
        if is_wary {
            let harmful = self.floor.map.air().cells().iter().filter(|cell| cell.hazard().is_harmful());
            harmful.for_each(|cell| open.remove(cell.at()));
        }
        match self.scratch.first_step(at, goal) {
            Some(dir) => self.step_monster(id, dir),
            None => self.step_either_way(id, at.steps_toward(goal)),
        }
    }

    /// Straight back from the hero if it can, and else aside. Says whether it moved.
    pub(super) fn step_away(&mut self, id: MonsterId) -> bool {
        let (at, hero) = (self.floor.monsters[id].at, self.hero.at);
        let leads_away = |dir: Dir| (at + dir).manhattan(hero) > at.manhattan(hero);
        self.step_either_way(id, hero.steps_toward(at))
            || Dir::CARDINAL.iter().any(|&dir| leads_away(dir) && self.step_monster(id, dir))
    }

    fn step_either_way(&mut self, id: MonsterId, ways: [Option<Dir>; 2]) -> bool {
        ways.iter().any(|way| way.is_some_and(|dir| self.step_monster(id, dir)))
    }
}
