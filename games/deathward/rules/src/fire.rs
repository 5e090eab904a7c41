//! Braziers, and fire on the ground.
//!
//! Invariant: fire lies only on open tiles that are not water, and on each at most once.

use super::monster::MonsterId;
use super::strike::spill;
use super::{Cause, DamageSource, Flow, HeroEvent, World};
use crate::content::terrain::{FIRE_DAMAGE, FIRE_TURNS, SPILL_DAMAGE};
use crate::content::{Gear, Span, TerrainKind};
use stairwell_grid::{Dir, Point};

impl World {
    pub fn is_upright_brazier(&self, at: Point) -> bool {
        self.is_on(TerrainKind::Brazier, at) && !self.level().tipped.contains(&at)
    }

    pub(super) fn tip_brazier(&mut self, at: Point, dir: Dir, by_player: bool) -> Flow {
        self.level_mut().tipped.push(at);
        self.emit_terrain(TerrainKind::Brazier, at, by_player);
        let terrain = &self.place().terrain;
        let tiles = spill(at, dir, |tile| terrain.lets_missiles_by(tile));
        for &tile in &tiles {
            if self.kindle(tile)
                && let Some(id) = self.level().monster_at(tile)
            {
                self.burn_monster(id, SPILL_DAMAGE);
            }
        }
        if tiles.contains(&self.at()) && self.level().is_on_fire(self.at()) {
            self.burn_hero(SPILL_DAMAGE, TerrainKind::Brazier)?;
        }
        Ok(())
    }

    /// Returns whether the tile can burn.
    pub(super) fn kindle(&mut self, at: Point) -> bool {
        let can_burn = self.place().terrain.open.contains(at) && !self.is_on(TerrainKind::Water, at);
        if can_burn {
            let fires = &mut self.level_mut().fires;
            fires.retain(|&(tile, _)| tile != at);
            fires.push((at, FIRE_TURNS));
        }
        can_burn
    }

    /// Once a turn, after the hero has acted.
    pub(super) fn run_fires(&mut self) -> Flow {
        if self.level().is_on_fire(self.at()) {
            self.emit_terrain(TerrainKind::Fire, self.at(), true);
            self.burn_hero(FIRE_DAMAGE, TerrainKind::Fire)?;
        }
        self.level_mut().fires.retain_mut(|(_, turns)| {
            *turns -= 1;
            *turns > 0
        });
        Ok(())
    }

    /// After each of a monster's actions.
    pub(super) fn burn_if_in_fire(&mut self, id: MonsterId) {
        if self.level().is_on_fire(self.monster(id).at) {
            self.burn_monster(id, FIRE_DAMAGE);
        }
    }

    fn burn_monster(&mut self, id: MonsterId, damage: Span<u16>) {
        if self.monster(id).kind.fears_fire() {
            let damage = self.roll(damage);
            self.hurt(id, damage, DamageSource::Fire);
        }
    }

    fn burn_hero(&mut self, damage: Span<u16>, cause: TerrainKind) -> Flow {
        if self.run.hero.wears(Gear::Rimewalkers) {
            self.emit(HeroEvent::GearWorked(Gear::Rimewalkers));
            return Ok(());
        }
        let damage = self.roll(damage);
        self.suffer(damage, Cause::Terrain(cause))
    }
}
