//! The player's steps, leaps and stairs, and who may stand where.

use super::action::Attempt;
use super::{Flow, HeroEvent, Place, Question, Refusal, World, generate};
use crate::content::gear::LEAP;
use crate::content::{Effect, Gear, MonsterKind, TerrainKind};
use stairwell_grid::{Dir, Point};

impl World {
    pub(super) fn step(&mut self, dir: Dir) -> Attempt {
        let (hero, to) = (&self.run.hero, self.at() + dir);
        if !hero.is(Effect::Confused) && self.level().monster_at(to).is_none() {
            if self.level().has_vendor_at(to) {
                self.run.question = Some(Question::Trade);
                return Ok(Ok(()));
            }
            if !self.place().terrain.open.contains(to) && !self.is_upright_brazier(to) {
                return Err(if self.is_on(TerrainKind::Chasm, to) { Refusal::Chasm } else { Refusal::Wall });
            }
        }
        Ok(self.spend_move(|world| {
            let from = world.at();
            let dir =
                if world.run.hero.is(Effect::Confused) { world.run.dice.choose(&Dir::ALL) } else { dir };
            match world.level().monster_at(from + dir) {
                Some(id) => world.strike(id),
                None if world.is_free(from + dir) => world.enter(from + dir, HeroEvent::Stepped { from }),
                None if world.is_upright_brazier(from + dir) => {
                    world.expose_hero();
                    world.tip_brazier(from + dir, dir, true)
                }
                None => {
                    world.emit(HeroEvent::Stumbled);
                    Ok(())
                }
            }
        }))
    }

    /// A masked mimic stops a leap only once it is made, so that no refusal reveals one.
    pub(super) fn leap(&mut self, dir: Dir) -> Attempt {
        let from = self.at();
        let is_chest = self.level().monster_at(from + dir).is_some_and(|id| self.monster(id).masked);
        if !self.run.hero.wears(Gear::BootsOfBlinking) {
            return Err(Refusal::CannotLeap);
        }
        if !self.is_free(from + dir) && !is_chest {
            return Err(Refusal::NoRoomToLeap);
        }
        Ok(self.spend_move(|world| {
            let line = super::strike::ray(from, dir).take(LEAP as usize);
            match (line.take_while(|&at| world.is_free(at)).last(), world.level().monster_at(from + dir)) {
                (Some(to), _) => world.enter(to, HeroEvent::Leapt { from }),
                (None, mimic) => mimic.map_or(Ok(()), |id| world.strike(id)),
            }
        }))
    }

    /// In a pit, the turn is spent on climbing out instead.
    fn spend_move(&mut self, act: impl FnOnce(&mut Self) -> Flow) -> Flow {
        self.spend_turn(|world| {
            if !std::mem::take(&mut world.run.hero.in_pit) {
                return act(world);
            }
            world.emit(HeroEvent::ClimbedOut);
            Ok(())
        })
    }

    pub(super) fn teleport(&mut self, to: Point) -> Flow {
        self.enter(to, HeroEvent::Teleported { from: self.at() })
    }

    pub(super) fn enter(&mut self, to: Point, how: HeroEvent) -> Flow {
        let from = self.at();
        let stays_in_room = self.place().terrain.room_of(to) == self.place().terrain.room_of(self.at());
        let hero = &mut self.run.hero;
        (hero.at, hero.in_pit) = (to, false);
        hero.was_heard &= stays_in_room;
        self.emit(how);
        if self.in_monster_phase || self.trap_at(to).is_some() {
            self.look_around();
        }
        self.hero_meets_terrain(from, matches!(how, HeroEvent::Stepped { .. }));
        if self.rules().takes_gold_underfoot {
            self.take_gold();
        }
        self.hero_steps_on_trap()
    }

    pub(super) fn descend(&mut self) -> Result<(), Refusal> {
        if self.place().terrain.stairs != Some(self.at()) {
            return Err(Refusal::NoStairs);
        }
        if self.are_stairs_sealed() {
            return Err(Refusal::StairsSealed);
        }
        self.go_down();
        Ok(())
    }

    /// The vendor leaves when the player goes down.
    pub(super) fn go_down(&mut self) {
        self.level_mut().vendor = None;
        self.go_down_to(self.run.floor + 1);
    }

    pub(super) fn ascend(&mut self) -> Result<(), Refusal> {
        if self.place().terrain.entrance != self.at() {
            return Err(Refusal::NoStairs);
        }
        if self.run.floor == 1 {
            return Err(Refusal::GateIsShut);
        }
        self.run.floor -= 1;
        self.arrive(self.place().terrain.stairs.unwrap_or(self.place().terrain.entrance), false);
        Ok(())
    }

    /// `floor` is at most one below the deepest reached. It is generated and populated if need be.
    pub(super) fn go_down_to(&mut self, floor: u8) {
        self.run.floor = floor;
        let (index, dungeon) = (self.index(), &mut self.dungeon);
        if dungeon.places.len() == index {
            dungeon.places.push(Place::new(generate::terrain(dungeon, floor)));
        }
        if self.run.levels.len() == index {
            self.run.levels.push(generate::level(dungeon, floor));
        }
        self.arrive(self.place().terrain.entrance, true);
    }

    fn arrive(&mut self, at: Point, down: bool) {
        let hero = &mut self.run.hero;
        (hero.at, hero.in_pit, hero.was_heard, self.run.is_lit) = (at, false, false, false);
        if let Some(id) = self.level().monster_at(at) {
            match self.nearest_free(at) {
                Some(aside) => self.monster_mut(id).at = aside,
                None => self.monster_mut(id).hp = 0,
            }
            self.monster_mut(id).drop_wind_up();
        }
        self.emit(HeroEvent::Arrived { floor: self.run.floor, down });
        self.look_around();
    }

    pub(super) fn is_vacant(&self, at: Point) -> bool {
        at != self.at() && self.level().monster_at(at).is_none() && !self.level().has_vendor_at(at)
    }

    pub(super) fn is_free(&self, at: Point) -> bool {
        self.place().terrain.open.contains(at) && self.is_vacant(at)
    }

    pub(super) fn is_free_for(&self, kind: MonsterKind, at: Point) -> bool {
        self.is_free(at) || (kind.is_ethereal() && super::Tiles::BOUNDS.contains(at) && self.is_vacant(at))
    }

    pub(super) fn pick_free(&mut self, tiles: impl Iterator<Item = Point>) -> Option<Point> {
        let free: Vec<Point> = tiles.filter(|&at| self.is_free(at)).collect();
        self.run.dice.pick(free.into_iter())
    }

    pub(super) fn nearest_free(&self, near: Point) -> Option<Point> {
        let free = self.place().terrain.open.points().filter(|&at| self.is_vacant(at));
        free.min_by_key(|at| (at.chebyshev(near), at.manhattan(near)))
    }
}
