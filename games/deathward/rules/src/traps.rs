//! Traps fire whether or not they have been found, and are found one at a time.

use super::monster::MonsterId;
use super::{Cause, DamageSource, Event, Flow, HeroEvent, Monster, World};
use crate::content::traps::*;
use crate::content::{Affliction, Effect, Gear, TerrainKind};
use stairwell_grid::Point;

impl World {
    /// The armed trap on a tile, and its bit among the floor's.
    pub(super) fn trap_at(&self, at: Point) -> Option<(Trap, u32)> {
        let traps = &self.place().terrain.traps;
        let index = traps.iter().position(|&(tile, _)| tile == at)?;
        Some((traps[index].1, 1 << index)).filter(|(_, bit)| self.level().spent & bit == 0)
    }

    /// The player has entered a tile. Passing safely over a trap gives no sign of it.
    pub(super) fn hero_steps_on_trap(&mut self) -> Flow {
        let (hero, at) = (&self.run.hero, self.at());
        let is_light = hero.is(Effect::Levitating) || hero.wears(Gear::PaddedSoles);
        let springs =
            |&(trap, _): &(Trap, u32)| !(hero.wears(Gear::Featherfall) || (is_light && trap.has_plate()));
        let Some((trap, bit)) = self.trap_at(at).filter(springs) else { return Ok(()) };
        self.place_mut().marked |= bit;
        self.spring(trap, bit, at, true);
        self.expose_hero();
        match trap {
            Trap::Dart => {
                let damage = self.roll(DART_DAMAGE).saturating_sub(self.run.hero.defence());
                self.suffer(damage, Cause::Trap(trap))?;
            }
            Trap::Pit => {
                self.run.hero.in_pit = true;
                let damage = self.roll(PIT_DAMAGE);
                self.suffer(damage, Cause::Trap(trap))?;
            }
            Trap::Gas => {
                self.run.poisoner = Some(Cause::Trap(trap));
                self.gain_effect(Effect::Poisoned, GAS_POISON_TURNS);
            }
            Trap::Alarm => self.wake_the_floor(),
            Trap::Glyph => self.glyph_blast(at)?,
        }
        Ok(())
    }

    /// A monster has entered a tile.
    pub(super) fn monster_steps_on_trap(&mut self, id: MonsterId) -> Flow {
        let Monster { kind, at, .. } = self.monster(id);
        let Some((trap, bit)) = self.trap_at(at).filter(|_| !kind.is_ethereal()) else { return Ok(()) };
        if trap == Trap::Alarm {
            return Ok(());
        }
        self.spring(trap, bit, at, false);
        let damage = match trap {
            Trap::Dart => self.roll(DART_DAMAGE),
            Trap::Pit => self.roll(PIT_DAMAGE),
            Trap::Glyph => return self.glyph_blast(at),
            Trap::Gas | Trap::Alarm => GAS_MONSTER_DAMAGE,
        };
        self.hurt(id, damage, DamageSource::Trap(trap));
        if trap == Trap::Pit {
            self.afflict(id, Affliction::Stunned, PIT_STUN);
        }
        Ok(())
    }

    pub(super) fn wake_the_floor(&mut self) {
        self.level_mut().monsters.iter_mut().for_each(Monster::wake);
    }

    fn spring(&mut self, trap: Trap, bit: u32, at: Point, by_player: bool) {
        if trap != Trap::Pit {
            self.level_mut().spent |= bit;
        }
        self.events.push(Event::Sprang { trap, at, by_player, is_seen: self.sees(at) });
    }

    fn glyph_blast(&mut self, centre: Point) -> Flow {
        for id in self.monsters_where(|monster| monster.at.chebyshev(centre) <= GLYPH_RADIUS) {
            let damage = self.roll(GLYPH_DAMAGE);
            self.hurt(id, damage, DamageSource::Trap(Trap::Glyph));
        }
        if self.at().chebyshev(centre) > GLYPH_RADIUS || self.is_on(TerrainKind::Water, self.at()) {
            return Ok(());
        }
        if self.run.hero.wears(Gear::Rimewalkers) {
            self.emit(HeroEvent::GearWorked(Gear::Rimewalkers));
            return Ok(());
        }
        let damage = self.roll(GLYPH_DAMAGE);
        self.suffer(damage, Cause::Trap(Trap::Glyph))
    }
}
