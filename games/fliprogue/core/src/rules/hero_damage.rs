//! Damage to the hero.
//!
//! Invariant: the loss of the last point of health returns [`Died`], which every
//! caller passes up, so a death has one cause and nothing follows it.

use super::monster::MonsterId;
use super::monster_damage::Harm;
use super::{Cause, Died, Ending, Event, Flow, World};
use crate::content::monsters::{Ability, SIP_CHANCE};
use crate::content::{Charm, Dose, Perk, Species, Status, items, perks};

impl World {
    /// A monster's melee blow.
    pub(super) fn strike_hero(&mut self, id: MonsterId) -> Flow {
        self.floor.monsters[id].hidden = false;
        let (by, at) = (self.floor.monsters[id].species, self.floor.monsters[id].at);
        if self.dice.percent(self.hero.evasion()) {
            self.emit(Event::Missed { by });
            return Ok(());
        }
        self.emit(Event::Struck { by });
        self.take_attack(by)?;

        if let Some((chance, dose)) = by.stats().on_hit
            && self.floor.monsters[id].has_its_power()
            && self.dice.percent(chance)
        {
            self.dose_hero(dose);
        }
        if by.has(Ability::Flits) && self.dice.percent(SIP_CHANCE) {
            self.floor.monsters[id].heal(1);
            self.emit(Event::BatSipped);
        }
        if self.pack.wears(Charm::Fang) && self.dice.percent(items::FANG_CHANCE) {
            self.afflict(id, items::FANG_FEAR);
        }
        if self.perk_works(Perk::Riposte) {
            self.emit(Event::PerkWorked { perk: Perk::Riposte, at });
            let damage =
                if self.rules().has_sure_perks { self.hero.blow_damage() } else { perks::RIPOSTE_DAMAGE };
            self.attack(id, damage, Harm::Blow);
        }
        Ok(())
    }

    /// A blow or an arrow, less what the hero blocks.
    pub(super) fn take_attack(&mut self, by: Species) -> Flow {
        let adjacent = self.floor.living().filter(|monster| monster.at.manhattan(self.hero.at) == 1).count();
        let holds_line = self.hero.has(Perk::HoldLine) && adjacent >= perks::HOLD_LINE_FOES;
        let block = self.hero.block(by) + u8::from(holds_line);
        self.lose_health(self.rules().damage_through(block, by.stats().damage), Cause::Monster(by))
    }

    pub(super) fn suffer(&mut self, damage: u8, cause: Cause) -> Flow {
        self.emit(Event::Suffered(cause));
        self.lose_health(damage, cause)
    }

    pub(super) fn lose_health(&mut self, damage: u8, cause: Cause) -> Flow {
        self.hero.hp = self.hero.hp.saturating_sub(damage);
        self.figures.note(damage);
        if self.hero.hp > 0 {
            return Ok(());
        }
        self.end(Ending::Died(cause));
        Err(Died)
    }

    pub(super) fn end(&mut self, ending: Ending) {
        self.ending = Some(ending);
        self.emit(Event::Ended(ending));
    }

    pub(super) fn dose_hero(&mut self, dose @ Dose(status, _): Dose) {
        let is_fireproof = self.hero.is(Status::Warded) || self.pack.wears(Charm::AshBead);
        if status == Status::Burning && is_fireproof {
            return;
        }
        if !self.hero.is(status) {
            self.emit(Event::Gained(status));
        }
        self.hero.statuses.give(dose);
    }

    pub(super) fn cure_hero(&mut self, status: Status) {
        if self.hero.statuses.end(status) {
            self.emit(Event::Recovered(status));
        }
    }
}
