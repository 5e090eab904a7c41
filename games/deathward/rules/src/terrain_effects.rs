//! What doors, water and chasms do, and what else happens as the hero enters a tile.

use super::monster::MonsterId;
use super::{Cause, DamageSource, Event, Flow, HeroEvent, MonsterEvent, World};
use crate::Hero;
use crate::content::terrain::{BOSS_FALL_DAMAGE, FALL_DAMAGE, WADING};
use crate::content::{Affliction, Effect, Gear, TerrainKind};
use stairwell_grid::{Dir, Point};

impl Hero {
    pub fn is_slowed_by_water(&self) -> bool {
        !self.is(Effect::Levitating) && !self.wears(Gear::Waders)
    }
}

impl World {
    #[inline]
    pub(super) fn is_on(&self, kind: TerrainKind, at: Point) -> bool {
        self.place().terrain.is(kind, at)
    }

    pub(super) fn emit_terrain(&mut self, terrain: TerrainKind, at: Point, by_player: bool) {
        self.events.push(Event::Met { terrain, at, by_player, is_seen: self.sees(at) });
    }

    /// The hero has come from `from`, on foot or not.
    pub(super) fn hero_meets_terrain(&mut self, from: Point, is_on_foot: bool) {
        let (at, terrain) = (self.at(), &self.place().terrain);
        let Some(landscape) = &terrain.landscape else { return };
        let set_piece = landscape.set_piece.filter(|(_, placement)| placement.area.grown(1).contains(at));
        match terrain.kind_at(at) {
            Some(TerrainKind::Door) => self.emit_terrain(TerrainKind::Door, at, true),
            Some(TerrainKind::Water) if is_on_foot && self.run.hero.is_slowed_by_water() => {
                self.run.hero.energy -= WADING;
                if !self.is_on(TerrainKind::Water, from) {
                    self.emit_terrain(TerrainKind::Water, at, true);
                }
            }
            _ => {}
        }
        if let Some((set_piece, _)) = set_piece
            && !std::mem::replace(&mut self.level_mut().has_found_set_piece, true)
        {
            self.emit(HeroEvent::Found(set_piece));
        }
    }

    pub(super) fn monster_meets_water(&mut self, id: MonsterId, is_on_foot: bool) {
        let monster = self.monster(id);
        if monster.kind.is_ethereal() || !self.is_on(TerrainKind::Water, monster.at) {
            return;
        }
        if is_on_foot && !monster.kind.breed().swims {
            self.monster_mut(id).energy -= WADING;
        }
        if std::mem::take(&mut self.monster_mut(id).timers[Affliction::Burning as usize]) > 0 {
            self.emit_for(id, MonsterEvent::Quenched);
        }
    }

    /// The chasm straight behind `target`, for a blow from beside it.
    pub(super) fn drop_behind(&self, attacker: Point, target: Point) -> Option<Point> {
        let behind = target + Dir::of(target - attacker)?;
        (attacker.chebyshev(target) == 1 && self.is_on(TerrainKind::Chasm, behind)).then_some(behind)
    }

    /// After the hero's blow. A boss climbs back out, at its post.
    pub(super) fn knock_monster_over(&mut self, id: MonsterId) -> Flow {
        let monster = self.monster(id);
        let can_fall = monster.is_alive() && !monster.kind.is_ethereal();
        let Some(into) = self.drop_behind(self.at(), monster.at).filter(|_| can_fall) else { return Ok(()) };
        self.emit_terrain(TerrainKind::Chasm, into, true);
        self.emit_for(id, MonsterEvent::Fell { into });
        let arena = self.place().terrain.arena().filter(|_| monster.kind.is_boss());
        let Some(post) = arena.and_then(|arena| self.nearest_free(arena.post)) else {
            self.monster_mut(id).hp = 0;
            self.emit_for(id, MonsterEvent::Died(DamageSource::Fall));
            return Ok(());
        };
        self.monster_mut(id).drop_wind_up();
        self.put_monster(id, post, MonsterEvent::Blinked { from: monster.at })?;
        self.hurt(id, BOSS_FALL_DAMAGE, DamageSource::Fall);
        Ok(())
    }

    /// After a blow that wounded. The hero catches the edge, and ends on the same tile.
    pub(super) fn knock_hero_over(&mut self, attacker: Point) -> Flow {
        let can_fall = !self.run.hero.is(Effect::Levitating);
        let Some(into) = self.drop_behind(attacker, self.at()).filter(|_| can_fall) else { return Ok(()) };
        self.emit_terrain(TerrainKind::Chasm, into, true);
        let damage = self.roll(FALL_DAMAGE);
        self.suffer(damage, Cause::Terrain(TerrainKind::Chasm))
    }
}
