//! What has already been seen and walked on this floor, so that only something new stops a walk,
//! and exploring visits each thing once.

use stairwell_scene::{FloorTiles, Gathering, Ground, KnownFloor, Point, Sight, SightKind, Text};
use std::cmp::Reverse;

/// A monster this near to where one was last seen is taken for the same one.
const LONGEST_MOVE: i16 = 3;

#[derive(Clone, Default)]
pub struct Memory {
    floor: Option<u16>,
    stood_on: FloorTiles,
    /// Where there is or was a sight other than a monster.
    things: FloorTiles,
    /// Where a bystander has been seen. One that is seen there again is not new.
    bystanders: FloorTiles,
    /// Those that were in view at the last look.
    monsters: Vec<(Point, SightKind)>,
    /// The things that the hero has stood on with nothing more to gather. One that changes its kind, as
    /// when the pack has room again, is another thing.
    searched: Vec<(Point, SightKind)>,
    /// Where the player has put something down, which must not be gathered up again.
    dropped: Vec<Point>,
    /// The hero's tile at the last look and the loot on it, unless there was something to gather.
    bare_tile: Option<(Point, Vec<Text>)>,
    /// What a walk has stopped short of, and told the player so.
    announced: FloorTiles,
}

impl Memory {
    /// Returns the most urgent sight that has come into view since the last look.
    pub fn observe<'a>(&mut self, floor: &'a KnownFloor) -> Option<&'a Sight> {
        if self.floor != Some(floor.number) {
            *self = Self { floor: Some(floor.number), ..Self::default() };
        }
        let is_new_thing = |sight: &&Sight| {
            !sight.is_monster()
                && sight.kind != SightKind::Terrain
                && !self.things.contains(sight.at)
                && sight.at != floor.hero
        };
        let new_sights = self.new_monsters(floor).chain(floor.sights.iter().filter(is_new_thing));
        let most_urgent = most_urgent(floor, new_sights);

        self.stood_on.insert(floor.hero);
        self.monsters = floor.monsters().map(|monster| (monster.at, monster.kind)).collect();
        for sight in &floor.sights {
            match sight.kind {
                SightKind::Threat | SightKind::Terrain => {}
                SightKind::Bystander => self.bystanders.insert(sight.at),
                _ => self.things.insert(sight.at),
            }
        }
        self.observe_underfoot(floor);
        most_urgent
    }

    fn observe_underfoot(&mut self, floor: &KnownFloor) {
        let prizes = || floor.sights.iter().filter(|it| it.is_prize()).map(|it| (it.at, it.kind));
        self.searched.retain(|&searched| searched.0 != floor.hero && prizes().any(|it| it == searched));
        self.dropped.retain(|&dropped| prizes().any(|(at, _)| at == dropped));
        let has_changed =
            |(at, loot): &(Point, Vec<Text>)| *at == floor.hero && *loot != floor.loot_underfoot;
        if floor.gathering.is_none() {
            self.searched.extend(prizes().filter(|&(at, _)| at == floor.hero));
        } else if self.bare_tile.as_ref().is_some_and(has_changed) {
            self.dropped.push(floor.hero);
        }
        self.bare_tile = floor.gathering.is_none().then(|| (floor.hero, floor.loot_underfoot.clone()));
    }

    /// A threat that was a bystander at the last look, as one that has woken is.
    pub fn new_threat<'a>(&self, floor: &'a KnownFloor) -> Option<&'a Sight> {
        let was_bystander =
            |at| self.nearest_monster(at).is_some_and(|(_, kind)| kind == SightKind::Bystander);
        floor.monsters().find(|monster| monster.kind == SightKind::Threat && was_bystander(monster.at))
    }

    /// What to take underfoot, unless the player has put it there.
    pub fn gathering(&self, floor: &KnownFloor) -> Option<Gathering> {
        floor.gathering.filter(|_| !self.dropped.contains(&floor.hero))
    }

    /// The corpse, loot and chests that the hero has not searched.
    pub fn unsearched<'a>(&self, floor: &'a KnownFloor) -> impl Iterator<Item = &'a Sight> {
        let is_done = |it: &Sight| self.searched.contains(&(it.at, it.kind)) || self.dropped.contains(&it.at);
        floor.sights.iter().filter(move |it| it.is_prize() && it.kind != SightKind::Optional && !is_done(it))
    }

    /// Those of them that exploring has not yet led the player to.
    pub fn unvisited<'a>(&self, floor: &'a KnownFloor) -> impl Iterator<Item = &'a Sight> {
        let is_declined = |at| self.announced.contains(at) && floor.ground(at) != Ground::Open;
        self.unsearched(floor).filter(move |it| !is_declined(it.at))
    }

    /// Notes that the player has been told of what is on a tile. Returns whether that is news.
    pub fn announce(&mut self, at: Point) -> bool {
        let is_news = !self.announced.contains(at);
        self.announced.insert(at);
        is_news
    }

    /// Beside ground that is unknown or unseen. A tile that has been stood on has shown all that it can.
    pub fn is_edge(&self, floor: &KnownFloor, at: Point) -> bool {
        let may_hold_something = |at| match floor.ground(at) {
            Ground::Unknown => true,
            Ground::Blocked => false,
            _ => floor.unseen.contains(at),
        };
        !self.stood_on.contains(at)
            && floor.ground(at) != Ground::Final
            && floor.ways.iter().any(|&way| may_hold_something(at + way))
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

/// By kind, and then the nearest.
pub fn most_urgent<'a>(floor: &KnownFloor, sights: impl Iterator<Item = &'a Sight>) -> Option<&'a Sight> {
    sights.min_by_key(|sight| (sight.kind, sight.at.chebyshev(floor.hero)))
}
