//! What has already been seen and walked on this floor, so that only something new stops a walk.

use super::Tiles;
use stairwell_scene::{Ground, KnownFloor, Point, Sight, SightKind};
use std::cmp::Reverse;

/// A monster this near to where one was last seen is taken for the same one.
const LONGEST_MOVE: i16 = 3;

#[derive(Clone)]
pub struct Memory {
    floor: Option<u16>,
    visited: Tiles,
    /// Where there is or was a sight other than a monster.
    things: Tiles,
    /// Where a bystander has been seen. One that is seen there again is not new.
    bystanders: Tiles,
    /// Those that were in view at the last look.
    monsters: Vec<(Point, SightKind)>,
}

impl Default for Memory {
    fn default() -> Self {
        Self {
            floor: None,
            visited: Tiles::EMPTY,
            things: Tiles::EMPTY,
            bystanders: Tiles::EMPTY,
            monsters: Vec::new(),
        }
    }
}

impl Memory {
    /// Returns the most urgent sight that has come into view since the last look.
    pub fn observe<'a>(&mut self, floor: &'a KnownFloor) -> Option<&'a Sight> {
        if self.floor != Some(floor.number) {
            *self = Self { floor: Some(floor.number), ..Self::default() };
        }
        let is_new_thing =
            |sight: &&Sight| !sight.is_monster() && !self.things.contains(sight.at) && sight.at != floor.hero;
        let new_sights = self.new_monsters(floor).chain(floor.sights.iter().filter(is_new_thing));
        let most_urgent = new_sights.min_by_key(|sight| (sight.kind, sight.at.chebyshev(floor.hero)));

        self.visited.insert(floor.hero);
        self.monsters = floor.monsters().map(|monster| (monster.at, monster.kind)).collect();
        for sight in &floor.sights {
            match sight.kind {
                SightKind::Threat => {}
                SightKind::Bystander => self.bystanders.insert(sight.at),
                SightKind::Loot | SightKind::Feature => self.things.insert(sight.at),
            }
        }
        most_urgent
    }

    /// A threat that was a bystander at the last look, as one that has woken is.
    pub fn new_threat<'a>(&self, floor: &'a KnownFloor) -> Option<&'a Sight> {
        let was_bystander =
            |at| self.nearest_monster(at).is_some_and(|(_, kind)| kind == SightKind::Bystander);
        floor.monsters().find(|monster| monster.kind == SightKind::Threat && was_bystander(monster.at))
    }

    /// Loot, or the edge of the unknown. A tile that has been stood on has shown all that it can.
    pub fn is_worth_a_visit(&self, floor: &KnownFloor, at: Point) -> bool {
        let has_loot = || floor.sights.iter().any(|sight| sight.at == at && sight.kind == SightKind::Loot);
        let is_edge = || floor.ways.iter().any(|&way| floor.ground(at + way) == Ground::Unknown);
        !self.visited.contains(at) && floor.ground(at) != Ground::Final && (is_edge() || has_loot())
    }

    /// Monsters have no ids, so they are told apart by place: those far from any that was in view are new.
    /// Where there are more than there were, the farthest are new however near they are.
    fn new_monsters<'a>(&self, floor: &'a KnownFloor) -> impl Iterator<Item = &'a Sight> {
        let distance = |at| self.nearest_monster(at).map_or(i16::MAX, |(distance, _)| distance);
        let mut monsters: Vec<_> = floor.monsters().map(|monster| (distance(monster.at), monster)).collect();
        monsters.sort_by_key(|&(distance, _)| Reverse(distance));
        let added = monsters.len().saturating_sub(self.monsters.len());
        let far = monsters.partition_point(|&(distance, _)| distance > LONGEST_MOVE);
        let new = monsters.into_iter().take(added.max(far)).map(|(_, monster)| monster);
        new.filter(|monster| monster.kind == SightKind::Threat || !self.bystanders.contains(monster.at))
    }

    /// The distance and the kind of the nearest one at the last look.
    fn nearest_monster(&self, at: Point) -> Option<(i16, SightKind)> {
        self.monsters.iter().map(|&(seen_at, kind)| (seen_at.chebyshev(at), kind)).min()
    }
}
