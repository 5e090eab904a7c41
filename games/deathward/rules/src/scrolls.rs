//! Reading scrolls.

use super::action::Attempt;
use super::{Flow, HeroEvent, Holder, Item, ItemEvent, Monster, MonsterEvent, Question, Refusal, World};
use crate::content::consumables::*;
use crate::content::{Affliction, Effect, MonsterKind, Slot};
use stairwell_grid::{Point, Rect};

const BANISHMENT: Consumable = Consumable::Scroll(Scroll::Banishment);

impl World {
    pub(super) fn read(&mut self, slot: u8, scroll: Scroll) -> Flow {
        let kind = Consumable::Scroll(scroll);
        match scroll {
            Scroll::Banishment => {
                self.emit_item(Item::Consumable(kind), ItemEvent::Used);
                self.run.question = Some(Question::Banish);
                Ok(())
            }
            Scroll::Teleport => {
                self.run.pack.remove(slot, 1);
                self.emit_item(Item::Consumable(kind), ItemEvent::Used);
                self.expose_hero();
                // The turn is spent only when the target is chosen, so the player is exposed in the next one.
                self.run.hero.exposed_on = Some(self.run.turn.saturating_add(1));
                self.run.question = Some(Question::Teleport);
                Ok(())
            }
            _ => self.spend_turn(|world| {
                world.consume(slot, kind, ItemEvent::Used);
                world.cast(scroll)
            }),
        }
    }

    fn cast(&mut self, scroll: Scroll) -> Flow {
        match scroll {
            Scroll::Mapping => self.map_the_floor(),
            Scroll::Identify => self.emit(HeroEvent::Identify),
            Scroll::Firestorm => self.firestorm(),
            Scroll::Escape => {
                let index = self.index();
                let room = self.run.dice.choose(&self.dungeon.places[index].terrain.rooms);
                let to = self.pick_free(room.points());
                return self.teleport_or_fizzle(to);
            }
            Scroll::Summoning => return self.summon(),
            Scroll::Light => self.run.is_lit = true,
            Scroll::Aggravation => self.wake_the_floor(),
            Scroll::DetectTreasure => self.detect_treasure(),
            Scroll::EnchantWeapon => self.enchant(Slot::Weapon),
            Scroll::EnchantArmour => self.enchant(Slot::Armour),
            Scroll::Invisibility => self.vanish(),
            Scroll::Fear => {
                for id in self.monsters_where(|monster| monster.at.chebyshev(self.at()) <= SPELL_RADIUS) {
                    self.afflict(id, Affliction::Afraid, FEAR_ACTIONS);
                }
            }
            Scroll::HoldMonster => self.hold_all(SPELL_RADIUS, HOLD_TURNS),
            Scroll::Descent => {
                let stairs = self.place().terrain.stairs.filter(|&stairs| stairs != self.at());
                return self.teleport_or_fizzle(stairs.and_then(|stairs| self.nearest_free(stairs)));
            }
            Scroll::Thunderclap => self.thunderclap(),
            Scroll::Sanctuary => self.gain_effect(Effect::Sanctuary, SANCTUARY_TURNS),
            Scroll::Teleport | Scroll::Banishment => {}
        }
        Ok(())
    }

    /// Uses only what the player can see. An unseen occupant just moves the landing to a nearby tile.
    pub fn can_teleport_to(&self, at: Point) -> bool {
        let (place, level) = (self.place(), self.level());
        let has_monster = level.monster_at(at).is_some_and(|id| !self.monster(id).masked && self.sees(at));
        let has_vendor = level.has_vendor_at(at) && level.noticed.contains(at);
        place.explored.contains(at)
            && place.terrain.open.contains(at)
            && at != self.at()
            && !has_monster
            && !has_vendor
    }

    pub(super) fn finish_teleport(&mut self, to: Point) -> Attempt {
        if !self.can_teleport_to(to) {
            return Err(Refusal::CannotLand);
        }
        self.run.question = None;
        Ok(self.spend_turn(|world| world.teleport_or_fizzle(world.nearest_free(to))))
    }

    /// Nearest first, each with how many are in sight.
    pub fn kinds_in_sight(&self) -> Vec<(MonsterKind, u8)> {
        let mut seen: Vec<&Monster> =
            self.level().living().filter(|it| !it.masked && self.sees(it.at)).collect();
        seen.sort_by_key(|monster| (monster.at.chebyshev(self.at()), monster.at.y, monster.at.x));
        let mut kinds: Vec<(MonsterKind, u8)> = Vec::new();
        for monster in seen {
            match kinds.iter_mut().find(|(kind, _)| *kind == monster.kind) {
                Some((_, count)) => *count = count.saturating_add(1),
                None => kinds.push((monster.kind, 1)),
            }
        }
        kinds
    }

    pub(super) fn banish(&mut self, row: u8) -> Attempt {
        let (kind, _) = *self.kinds_in_sight().get(usize::from(row)).ok_or(Refusal::Impossible)?;
        let slot = self.run.pack.0.iter().position(|stack| matches!(stack, Some((BANISHMENT, _))));
        self.run.pack.remove(slot.ok_or(Refusal::Impossible)? as u8, 1);
        self.run.question = None;
        Ok(self.spend_turn(|world| {
            world.expose_hero();
            // No screen offers it, but a replay of the first release may have chosen it.
            if kind.is_boss() {
                world.emit(HeroEvent::Fizzled);
                return Ok(());
            }
            for id in world.monsters_where(|monster| monster.kind == kind) {
                world.emit_for(id, MonsterEvent::Banished);
                world.monster_mut(id).hp = 0;
            }
            Ok(())
        }))
    }

    /// The floor and the walls that touch it, but not the rock behind them.
    pub(super) fn map_the_floor(&mut self) {
        let place = self.place_mut();
        place.explored |= &(place.terrain.transparent() | &place.terrain.open).spread_eight_ways();
    }

    fn detect_treasure(&mut self) {
        let index = self.index();
        let (place, level) = (&self.dungeon.places[index], &mut self.run.levels[index]);
        let piles =
            level.piles.iter().filter(|pile| !matches!(pile.holder, Holder::Body(_))).map(|pile| pile.at);
        let mimics = level.monsters.iter().filter(|monster| monster.masked).map(|mimic| mimic.at);
        let relics = place.relics.iter().map(|relic| relic.0);
        piles.chain(mimics).chain(relics).for_each(|at| level.noticed.insert(at));
    }

    fn teleport_or_fizzle(&mut self, to: Option<Point>) -> Flow {
        if to.is_none() {
            self.emit(HeroEvent::Fizzled);
        }
        to.map_or(Ok(()), |to| self.teleport(to))
    }

    fn enchant(&mut self, slot: Slot) {
        let piece = &mut self.run.hero.worn[slot as usize];
        piece.bonus = piece.bonus.saturating_add(1);
        self.emit_item(Item::Piece(self.run.hero.piece(slot)), ItemEvent::Enchanted);
    }

    fn summon(&mut self) -> Flow {
        for _ in 0..summoned_count(self.run.floor) {
            let Some(at) = self.pick_free(Rect::around(self.at(), 1).points()) else { break };
            let kind = self.run.dice.choose(summoned_kinds(self.run.floor));
            let id = self.level().monsters.len();
            self.level_mut().monsters.push(Monster { asleep: false, ..Monster::new(kind, at) });
            self.put_monster(id, at, MonsterEvent::Summoned)?;
        }
        Ok(())
    }
}
