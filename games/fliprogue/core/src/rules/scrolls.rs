//! Scrolls.
//!
//! Invariant: they fail closed. One that does nothing is not spent, does not become
//! known and takes no turn, and every failure reads alike.

use super::action::Attempt;
use super::item::Item;
use super::monster::MonsterId;
use super::pack::Pack;
use super::{Cause, Event, Flow, Pending, Place, Refusal, World};
use crate::content::heroes::GEAR_CAP;
use crate::content::items::*;
use crate::content::{Class, Slot, Terrain};
use heapless::Vec;
use stairwell_grid::{Dir, Point, Rect};

impl World {
    pub(super) fn read(&mut self, scroll: Scroll) -> Flow {
        let weapon = self.hero.class.stats().weapon;
        let has_unknown = (0..PACK_PLACES as u8).any(|place| self.can_identify(Place(place)));
        let worked = match scroll {
            Scroll::FireBloom | Scroll::Blink | Scroll::Fear => return self.ask(Pending::Scroll(scroll)),
            Scroll::Identify if has_unknown => return self.ask(Pending::Scroll(scroll)),
            Scroll::Identify => false,
            Scroll::EnchantWeapon => self.enchant(weapon),
            Scroll::EnchantArmor => self.enchant(Slot::Body),
            Scroll::Charge => self.recharge(),
            Scroll::Decurse => self.decurse(),
            Scroll::RevealSecrets => self.reveal(Rect::around(self.hero.at, SCROLL_REVEAL_RADIUS)),
            Scroll::Mapping => {
                self.map_the_floor();
                true
            }
            Scroll::Call => {
                for monster in &mut self.floor.monsters {
                    monster.asleep = false;
                    monster.pursue(self.hero.at, self.hero.heading);
                }
                true
            }
            Scroll::Phase if self.hero.is_engulfed() => false,
            Scroll::Phase => match self.phase_walk() {
                Some(to) => return self.cast(scroll, |world| world.teleport(to)),
                None => false,
            },
        };
        if worked { self.cast(scroll, |_| Ok(())) } else { self.fizzle() }
    }

    pub(super) fn aim_scroll(&mut self, scroll: Scroll, at: Point) -> Attempt {
        if scroll == Scroll::Identify || !self.window().contains(at) {
            return Err(Refusal::Impossible);
        }
        Ok(match (scroll, self.seen_monster_at(at)) {
            (Scroll::FireBloom, _) if self.sees(at) => {
                self.cast(scroll, |world| world.burst(at, Cause::Fire))
            }
            (Scroll::Blink, None) if self.seems_able_to_blink(at) => {
                self.cast(scroll, |world| world.discharge(Wand::Blink, at))
            }
            (Scroll::Fear, Some(id)) => self.cast(scroll, |world| {
                world.rouse(id);
                world.afflict(id, SCROLL_FEAR);
                Ok(())
            }),
            _ => self.fizzle(),
        })
    }

    /// Failing is free, so it must tell of no unexplored tile and no unseen monster.
    /// Such a monster in the way makes the jump fall short.
    fn seems_able_to_blink(&self, target: Point) -> bool {
        let seems_vacant = |world: &Self, at| at != world.hero.at && world.seen_monster_at(at).is_none();
        !self.hero.is_engulfed()
            && self.floor.map.explored.contains(target)
            && self.floor.has_footing(target)
            && self.blink_toward(target, seems_vacant).is_some()
    }

    fn seen_monster_at(&self, at: Point) -> Option<MonsterId> {
        self.floor.shown_monster_at(at).filter(|_| self.sees(at))
    }

    pub(super) fn identify(&mut self, scroll: Scroll, place: Place) -> Attempt {
        if scroll != Scroll::Identify || !self.can_identify(place) {
            return Err(Refusal::Impossible);
        }
        let item = self.pack.get(place)?;
        Ok(self.cast(scroll, |world| {
            world.knowledge.learn(item);
            world.emit(Event::Identified(world.knowledge.perceive(item)));
            Ok(())
        }))
    }

    pub(super) fn can_identify(&self, place: Place) -> bool {
        self.pack
            .get(place)
            .is_ok_and(|item| !self.knowledge.knows(item) && item != Item::Scroll(Scroll::Identify))
    }

    fn cast(&mut self, scroll: Scroll, effect: impl FnOnce(&mut Self) -> Flow) -> Flow {
        self.use_up(scroll);
        effect(self)?;
        self.pass_turn()
    }

    fn use_up(&mut self, scroll: Scroll) {
        self.pending = None;
        if let Some(place) = self.pack.place_of(Item::Scroll(scroll)) {
            self.spend(place);
        }
        // The reading comes before whatever trying the scroll has already told.
        self.events.insert(0, Event::Read(scroll)).ok();
    }

    fn fizzle(&mut self) -> Flow {
        self.pending = None;
        self.emit(Event::NothingHappened);
        Ok(())
    }

    fn enchant(&mut self, slot: Slot) -> bool {
        let can = self.hero.plus(slot) < GEAR_CAP;
        if can {
            self.improve(slot);
        }
        can
    }

    fn recharge(&mut self) -> bool {
        for item in &mut self.pack.items {
            if let Item::Wand { wand, charges } = item
                && *charges < wand.max_charges()
            {
                *charges = wand.max_charges();
                return true;
            }
        }
        let has_staff = self.hero.class == Class::Mage;
        if has_staff {
            self.hero.gain_shots(SCROLL_STAFF_CHARGES);
        }
        has_staff
    }

    fn decurse(&mut self) -> bool {
        let lift = |item: &mut Item| match item {
            Item::Charm { cursed, .. } => core::mem::take(cursed),
            _ => false,
        };
        let Pack { items, worn } = &mut self.pack;
        worn.is_some_and(|place| lift(&mut items[usize::from(place.0)])) || items.iter_mut().any(lift)
    }

    /// The last free tile of a long walk away from here, which uncovers the hidden doors that it crosses.
    fn phase_walk(&mut self) -> Option<Point> {
        let (start, mut dice) = (self.hero.at, self.dice.clone());
        let (mut at, mut landing) = (start, None);
        for _ in 0..PHASE_STEPS {
            let strays = dice.percent(PHASE_STRAY);
            let (mut ways, mut farthest) = (Vec::<Point, { Dir::CARDINAL.len() }>::new(), 0);
            for &dir in &Dir::CARDINAL {
                let to = at + dir;
                let is_passable =
                    self.floor.has_footing(to) || self.floor.map.terrain(to) == Terrain::HiddenDoor;
                let distance = if strays { 0 } else { to.manhattan(start) };
                if is_passable && distance >= farthest {
                    if distance > farthest {
                        ways.clear();
                    }
                    farthest = distance;
                    ways.push(to).ok();
                }
            }
            at = *ways.get(dice.below(ways.len() as u32) as usize)?;
            if self.floor.map.terrain(at) == Terrain::HiddenDoor {
                self.uncover_door(at);
            }
            if self.is_vacant(at) {
                landing = Some(at);
            }
        }
        if landing.is_some() {
            self.dice = dice;
        }
        landing
    }
}
