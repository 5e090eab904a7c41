//! Wands, and the blink that a scroll shares with one.

use super::action::Attempt;
use super::item::Item;
use super::monster_damage::Harm;
use super::{Event, Flight, Flow, Place, Refusal, World};
use crate::content::items::{BOLT_DAMAGE, WAND_REVEAL_RADIUS};
use crate::content::{Terrain, Wand};
use stairwell_grid::{Point, Rect};

impl World {
    pub(super) fn zap(&mut self, place: Place, wand: Wand, charges: u8, at: Point) -> Attempt {
        match wand {
            _ if charges == 0 => return Err(Refusal::NoCharges),
            Wand::Blink if self.hero.is_engulfed() => return Err(Refusal::Engulfed),
            Wand::Blink | Wand::Reveal => {}
            _ if !self.sees(at) => return Err(Refusal::OutOfSight),
            _ if at == self.hero.at => return Err(Refusal::NoTarget),
            Wand::Arc if self.floor.shown_monster_at(at).is_none() => return Err(Refusal::NoTarget),
            _ => {}
        }
        self.emit(Event::Zapped(wand));
        if !self.quartz_spares_a_charge() {
            self.pack.items[usize::from(place.0)] = Item::Wand { wand, charges: charges - 1 };
        }
        Ok(self.discharge(wand, at).and_then(|()| self.pass_turn()))
    }

    pub(super) fn discharge(&mut self, wand: Wand, at: Point) -> Flow {
        let worked = match wand {
            Wand::Blink => match self.blink_toward(at, Self::is_vacant) {
                Some(to) => return self.teleport(to),
                None => false,
            },
            Wand::Reveal => self.reveal(Rect::around(at, WAND_REVEAL_RADIUS)),
            Wand::Fire | Wand::Frost | Wand::Force | Wand::Venom | Wand::Fear | Wand::Arc => {
                self.fire_bolt(wand, at)
            }
        };
        if !worked {
            self.emit(Event::NothingHappened);
        }
        Ok(())
    }

    /// Says whether it found a monster or, under the Wild rules, ground to work on.
    fn fire_bolt(&mut self, wand: Wand, at: Point) -> bool {
        self.emit_flight(Flight::Magic, self.hero.at, at);
        self.wake_lure(at);
        let told = self.events.len();
        let has_lit = self.is_wild() && wand == Wand::Fire && self.ignite(at);
        if self.is_wild() && wand == Wand::Frost {
            self.chill(at);
        }
        let Some(id) = self.floor.monster_at(at) else { return has_lit || self.events.len() > told };
        self.rouse(id);
        self.mark(id);
        if matches!(wand, Wand::Fire | Wand::Arc) && !self.attack(id, BOLT_DAMAGE, Harm::Missile) {
            return true;
        }
        match (wand, wand.dose()) {
            (_, Some(dose)) => self.afflict(id, dose),
            (Wand::Arc, None) => self.splash(at),
            (Wand::Force, None) => self.push(id),
            // Each of these has a dose, or fires no bolt.
            (Wand::Fire | Wand::Frost | Wand::Venom | Wand::Fear | Wand::Blink | Wand::Reveal, None) => {}
        }
        true
    }

    /// The last tile that `is_vacant` on the line to `target` before anything solid, a closed door included.
    pub(super) fn blink_toward(&self, target: Point, is_vacant: fn(&Self, Point) -> bool) -> Option<Point> {
        let is_open = |&at: &Point| !self.floor.is_solid(at) && self.floor.map.terrain(at) != Terrain::Door;
        let is_free = |&at: &Point| is_vacant(self, at) && self.floor.has_footing(at);
        self.hero.at.line_to(target).take_while(is_open).filter(is_free).last()
    }

    pub(super) fn teleport(&mut self, to: Point) -> Flow {
        self.emit(Event::Teleported { from: self.hero.at });
        self.enter(to)
    }
}
