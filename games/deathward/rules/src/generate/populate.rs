//! Places a floor's monsters, loot and vendor.
//!
//! Invariant: whatever finds no spot is left out, so any terrain can be populated.

use super::spots::{Spots, away_from_doorways};
use super::terrain::{area, arena};
use super::{gear, loot, weighted};
use crate::content::dungeon::{
    ARENA_CHEST_FLOOR, ARENA_CHESTS, CHESTS, FIRST_UPGRADES, HALL, HOARD_IN_A_HALL, LOOSE_LOOT, MIMIC_CHANCE,
    NEST, ORC_PACK, ORC_PACKS, SMALLEST_ORC_CAMP, hoard, monster_count, spawn_weights, vendor_chance,
};
use crate::content::{MonsterKind, Slot};
use crate::level::{Pile, Vendor};
use crate::{Holder, Item, Level, Monster, Piece, Place, Terrain, Tiles};
use stairwell_grid::{Dice, Point, Rect};
use strum::IntoEnumIterator;

pub const ANYWHERE: Rect = Tiles::BOUNDS;

/// New magical pieces join `place.relics`, and are noted in `made`.
pub fn populate(dice: &mut Dice, floor: u8, place: &mut Place, made: &mut u64) -> Level {
    let terrain = &place.terrain;
    let mut populator = Populator::new(dice, floor, terrain);
    match arena(terrain) {
        Some(arena) => populator.last_floor(arena),
        None if floor == 1 => populator.first_floor(),
        None => populator.middle_floor(),
    }

    populator.make_way_for(&place.tiles_kept());
    if floor == 1 {
        populator.first_upgrade();
    }
    populator.vendor();
    place.relics.extend(populator.magical_gear(made));
    populator.level
}

pub struct Populator<'a> {
    pub dice: &'a mut Dice,
    pub floor: u8,
    pub terrain: &'a Terrain,
    spots: Spots,
    pub level: Level,
}

impl<'a> Populator<'a> {
    pub fn new(dice: &'a mut Dice, floor: u8, terrain: &'a Terrain) -> Self {
        Self { dice, floor, terrain, spots: Spots::of(terrain), level: Level::EMPTY }
    }
    fn first_floor(&mut self) {
        self.monsters();
        self.chests_and_loot(0);
    }

    /// Groups come first, while there are rooms to hold them whole.
    fn middle_floor(&mut self) {
        self.hoard();
        self.orcs();
        self.monsters();
        let has_mimic = self.dice.percent(MIMIC_CHANCE);
        if has_mimic {
            self.spawn(MonsterKind::Mimic, ANYWHERE);
        }
        self.chests_and_loot(has_mimic.into());
        self.ordinary_gear();
    }

    pub fn ordinary_gear(&mut self) {
        for slot in Slot::iter() {
            if let Some(piece) = gear::ordinary(self.dice, slot, self.floor) {
                self.lay(Holder::Ground, vec![Item::Piece(piece)], ANYWHERE);
            }
        }
    }

    /// Each is noted in `made`.
    pub fn magical_gear(&mut self, made: &mut u64) -> Vec<(Point, Piece)> {
        let relic = |slot| {
            let gear = gear::magical(self.dice, slot, self.floor, *made)?;
            let at = self.spots.take(self.dice, ANYWHERE)?;
            *made |= gear.bit();
            Some((at, Piece::plain(gear)))
        };
        Slot::iter().filter_map(relic).collect()
    }

    fn last_floor(&mut self, arena: Rect) {
        self.level.monsters.push(Monster::new(MonsterKind::Warden, arena.centre()));
        self.monsters();
        (0..ARENA_CHESTS).for_each(|_| self.chest(ARENA_CHEST_FLOOR, ANYWHERE));
    }

    fn monsters(&mut self) {
        let count = monster_count(self.floor).roll(self.dice);
        let kinds = (0..count).map(|_| weighted(self.dice, spawn_weights(self.floor))).collect();
        self.spawn_all(kinds);
    }

    /// Plague rats are made up into nests.
    pub fn spawn_all(&mut self, kinds: Vec<MonsterKind>) {
        let (rats, loners): (Vec<MonsterKind>, Vec<MonsterKind>) =
            kinds.into_iter().partition(|&kind| kind == MonsterKind::PlagueRat);

        let mut nests = Vec::new();
        for litter in rats.chunks(*NEST.end()) {
            let count = litter.len().max(*NEST.start());
            let Some(room) = self.room_for(count, |room| !nests.contains(&room)) else { break };
            nests.push(room);
            self.spawn_group(count, room, |at| Monster::new(MonsterKind::PlagueRat, at));
        }
        loners.into_iter().for_each(|kind| self.spawn(kind, ANYWHERE));
    }

    pub fn orcs(&mut self) {
        let entrance = self.terrain.entrance;
        for ((floors, chance), pack) in ORC_PACKS.into_iter().zip(1..) {
            if floors.contains(&self.floor) && self.dice.percent(chance) {
                let count = ORC_PACK.roll(self.dice).into();
                let suits = |room: Rect| area(room) >= SMALLEST_ORC_CAMP && !room.contains(entrance);
                if let Some(camp) = self.room_for(count, suits) {
                    self.spawn_group(count, camp, |at| Monster {
                        pack,
                        ..Monster::new(MonsterKind::Orc, at)
                    });
                }
            }
        }
    }

    fn hoard(&mut self) {
        let (hoard, terrain) = (hoard(self.floor), self.terrain);
        let needed = usize::from(hoard.piles + hoard.guards) + 1;
        let is_aside = |room: Rect| {
            !room.contains(terrain.entrance) && !terrain.stairs.is_some_and(|at| room.contains(at))
        };
        let is_hall = |room: Rect| room.width >= HALL.width.0 as i16 && room.height >= HALL.height.0 as i16;
        let wants_hall = self.dice.percent(HOARD_IN_A_HALL);
        let preferred = self.room_for(needed, |room| is_aside(room) && is_hall(room) == wants_hall);
        let Some(room) = preferred.or_else(|| self.room_for(needed, is_aside)) else { return };

        self.chest(hoard.chest_floor, room);
        for _ in 0..hoard.piles {
            let gold = Item::Gold(hoard.gold.roll(self.dice).into());
            self.lay(Holder::Ground, vec![gold], room);
        }
        for _ in 0..hoard.guards {
            let kind = weighted(self.dice, spawn_weights(self.floor));
            self.spawn(kind, room);
        }
    }

    /// Something else stands in for `fewer` of the floor's chests.
    pub fn chests_and_loot(&mut self, fewer: u16) {
        (fewer..CHESTS.roll(self.dice)).for_each(|_| self.chest(self.floor, ANYWHERE));
        for _ in 0..LOOSE_LOOT.roll(self.dice) {
            let item = loot::loot(self.dice, self.floor);
            self.lay(Holder::Ground, vec![item], ANYWHERE);
        }
    }

    /// Moves aside whatever was placed on `kept`. It rolls no dice, so nothing else changes.
    pub fn make_way_for(&mut self, kept: &Tiles) {
        let (spots, terrain) = (&mut self.spots, self.terrain);
        spots.forbid(kept);
        let mut settle = |at: &mut Point| {
            if kept.contains(*at) {
                let room = terrain.rooms.iter().copied().find(|room| room.contains(*at)).unwrap_or(ANYWHERE);
                *at = spots
                    .take_nearest(*at, room)
                    .or_else(|| spots.take_nearest(*at, ANYWHERE))
                    .unwrap_or(*at);
            }
            !kept.contains(*at)
        };
        self.level.monsters.retain_mut(|monster| settle(&mut monster.at));
        self.level.piles.retain_mut(|pile| settle(&mut pile.at));
    }

    fn first_upgrade(&mut self) {
        let items = vec![Item::Piece(Piece::plain(self.dice.choose(&FIRST_UPGRADES)))];
        let at = self.spots.take_farthest(self.terrain);
        self.level.piles.extend(at.map(|at| Pile { at, holder: Holder::Ground, items }));
    }

    fn vendor(&mut self) {
        if self.dice.percent(vendor_chance(self.floor)) {
            let at = self.spots.take_among(self.dice, &away_from_doorways(self.terrain));
            self.level.vendor = at.map(|at| Vendor::new(at, loot::stock(self.dice)));
        }
    }

    /// A room that `suits`, and has `count` spots left.
    fn room_for(&mut self, count: usize, suits: impl Fn(Rect) -> bool) -> Option<Rect> {
        let rooms = self.terrain.rooms.iter().copied();
        self.dice.pick(rooms.filter(|&room| suits(room) && self.spots.count_in(room) >= count))
    }

    fn spawn_group(&mut self, count: usize, room: Rect, member: impl Fn(Point) -> Monster) {
        let middle = self.dice.point_in(room);
        let places = (0..count).filter_map(|_| self.spots.take_nearest(middle, room));
        self.level.monsters.extend(places.map(member));
    }

    pub fn spawn(&mut self, kind: MonsterKind, area: Rect) {
        self.level.monsters.extend(self.spots.take(self.dice, area).map(|at| Monster::new(kind, at)));
    }

    fn chest(&mut self, as_for_floor: u8, area: Rect) {
        let items = loot::chest(self.dice, as_for_floor);
        self.lay(Holder::Chest, items, area);
    }

    pub fn lay(&mut self, holder: Holder, items: Vec<Item>, area: Rect) {
        self.level.piles.extend(self.spots.take(self.dice, area).map(|at| Pile { at, holder, items }));
    }
}
