//! A floor's monsters.
//!
//! Invariant: each starts alone on ground that bears it, off the stairs and clear
//! of the hero's landing. Those with a place of their own come before the spawn
//! table's, so a crowded floor never loses one of them.

use super::Generator;
use super::sites::is_bare;
use crate::content::dungeon::*;
use crate::content::elites::{BANE_SITE, Elite};
use crate::content::{Species, Terrain};
use crate::rules::item::Item;
use crate::rules::map::Map;
use crate::rules::monster::Monster;
use stairwell_grid::{Point, Rect};
use strum::VariantArray;

/// What a monster may be doing when the hero comes.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Habit {
    Waits,
    MayRoam,
    MaySleepOrRoam,
}

impl Generator<'_> {
    pub(super) fn populate(&mut self, elite: Option<&Elite>) {
        if let Some(elite) = elite {
            if let Some(at) = self.find_at(BANE_SITE, &is_bare) {
                self.put_fixture(at, elite.bane);
            }
            let down = self.floor.down;
            self.spawn_pack(elite.species, 1, Rect::around(down, 1), Map::BOUNDS, Habit::MaySleepOrRoam);
        }
        if let Some(chest) = self.plan.chest.filter(|_| self.happens(MIMIC)) {
            self.floor.replace_item(chest, Some(Item::Chest { mimic: true }));
        }
        self.post_guards();
        if let Some(pool) = self.plan.pool.filter(|_| self.happens(EELS)) {
            let (room, eels) = (self.room(pool), self.roll(EEL_PACK) as u8);
            self.spawn_pack(Species::Eel, eels, room.grown(-2), room, Habit::Waits);
        }
        if self.is(Special::Nest) && self.happens(NEST) {
            let room = self.room(Room::C);
            self.spawn_pack(Species::Bat, NEST_BATS, room.grown(-1), room, Habit::Waits);
        }
        self.hide_lurker(self.plan.grass, Terrain::Grass);
        self.hide_lurker(self.plan.puddles, Terrain::Puddle);
        let band = (self.floor.number - 1) / FLOORS_A_BAND;
        for _ in 0..self.roll(SPAWNS) + i16::from(band) {
            self.spawn_from_the_table(band.into());
        }
    }

    fn post_guards(&mut self) {
        if let Some(room) = self.plan.secret_room
            && !self.plan.has_moat
            && self.happens(SECRET_GUARD)
            && let Some(&(_, guard)) = SECRET_GUARDS.iter().find(|(from, _)| self.floor.number >= *from)
        {
            self.spawn_pack(guard, 1, room, room, Habit::MayRoam);
        }
        if let Some(vault) = self.plan.vault.filter(|_| self.happens(PRISONER)) {
            let prisoner = self.dice.choose(&PRISONERS);
            self.spawn_pack(prisoner, 1, vault, vault, Habit::Waits);
        }
    }

    fn hide_lurker(&mut self, room: Option<Room>, cover: Terrain) {
        let is_cover = |generator: &Generator, at| generator.floor.map.terrain(at) == cover;
        if let Some(room) = room.filter(|_| self.happens(LURKER))
            && let Some(at) = self.find_in(self.room(room), &is_cover)
        {
            let lair = Rect::around(at, 0);
            self.spawn_pack(Species::Lurker, 1, lair, lair, Habit::Waits);
        }
    }

    fn spawn_from_the_table(&mut self, band: usize) {
        let (roll, mut sum) = (self.dice.below(SPAWN_WEIGHT) as u8, 0);
        let Some(&species) = Species::VARIANTS.iter().find(|species| {
            sum += species.stats().weights[band];
            roll < sum
        }) else {
            return;
        };
        let escort = match ESCORTS.iter().find(|(leader, ..)| *leader == species) {
            Some(&(_, chance, numbers)) if self.happens(chance) => self.dice.choose(numbers),
            _ => 0,
        };
        let room = self.dice.choose(self.far_rooms());
        let room = self.room(room);
        self.spawn_pack(species, 1 + escort, room.grown(-1), room, Habit::MaySleepOrRoam);
    }

    /// The first goes in `area` if it can, and each of the rest beside the one before.
    fn spawn_pack(&mut self, species: Species, size: u8, mut area: Rect, room: Rect, habit: Habit) {
        self.plan.packs += 1;
        let stats = species.stats();
        for _ in 0..size {
            let Some(at) = self.find_from(area, room, &|generator, at| generator.can_start(species, at))
            else {
                return;
            };
            let mut monster = Monster::new(species, at, self.plan.packs);
            monster.hunter = self.dice.percent(stats.hunts);
            monster.asleep = habit == Habit::MaySleepOrRoam && self.dice.percent(stats.sleeps);
            monster.roams = habit != Habit::Waits && !monster.asleep && self.dice.percent(ROAM_CHANCE);
            self.floor.add_monster(monster);
            area = Rect::around(at, 1);
        }
    }

    fn can_start(&self, species: Species, at: Point) -> bool {
        self.floor.ground_of(species).contains(at)
            && !self.is_claimed(at)
            && at.chebyshev(self.floor.up) > LANDING_RADIUS
            && self.floor.monster_at(at).is_none()
    }
}
