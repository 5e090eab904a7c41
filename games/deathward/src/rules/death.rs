//! Wounds, the two rescues, and what a death leaves behind.
//!
//! Invariant: the loss of the last point of health returns [`Died`], which every
//! caller passes up, so a death has one cause and nothing follows it.

use super::{Cause, Corpse, Died, Ending, Event, Fact, Flow, Item, Piece, World};
use crate::content::effects::RAGE_WOUND;
use crate::content::{Effect, Gear, Slot};

impl World {
    pub(super) fn heal(&mut self, amount: u16) {
        let hero = &mut self.run.hero;
        let healed = amount.min(hero.max_hp - hero.hp);
        hero.hp += healed;
        if healed > 0 {
            self.tell(Fact::Healed(healed));
        }
    }

    /// Harm from anything but a monster's blow or poison.
    pub(super) fn suffer(&mut self, damage: u16, cause: Cause) -> Flow {
        let damage = self.blunt(damage, false);
        self.events.push(Event::Suffered { cause, damage, lingering: false });
        self.bleed(damage, cause)
    }

    /// What a wound comes to under Rage and Warding.
    pub(super) fn blunt(&self, damage: u16, is_poison: bool) -> u16 {
        let hero = &self.run.hero;
        let damage =
            if damage > 0 && !is_poison && hero.is(Effect::Raging) { damage + RAGE_WOUND } else { damage };
        if hero.is(Effect::Warded) { damage.div_ceil(2) } else { damage }
    }

    /// Nothing can undo a victory in the turn that won it.
    pub(super) fn bleed(&mut self, damage: u16, cause: Cause) -> Flow {
        let hero = &mut self.run.hero;
        let soaked = damage.min(hero.shield);
        hero.shield -= soaked;
        hero.hp = hero.hp.saturating_sub(damage - soaked).max(self.run.ending.is_some().into());
        if soaked > 0 && hero.shield == 0 {
            self.end_effect(Effect::Vigor);
        }
        if self.run.hero.hp > 0 || self.rescue() {
            return Ok(());
        }
        self.end(Ending::Died(cause));
        Err(Died)
    }

    pub(super) fn end(&mut self, ending: Ending) {
        self.run.ending = Some(ending);
        self.events.push(Event::Ended(ending));
    }

    fn rescue(&mut self) -> bool {
        let hero = &mut self.run.hero;
        if std::mem::take(&mut hero.has_phoenix) {
            hero.hp = (hero.max_hp / 2).max(1);
            self.tell(Fact::PhoenixRose);
        } else if hero.wears(Gear::LastBreath) && !hero.last_breath_spent {
            (hero.hp, hero.last_breath_spent, hero.has_respite) = (1, true, true);
            self.tell(Fact::GearWorked(Gear::LastBreath));
        } else {
            return false;
        }
        Effect::ALL
            .into_iter()
            .filter(|effect| effect.is_harmful())
            .for_each(|effect| self.end_effect(effect));
        true
    }

    /// Joins what the player wore and carried to the floor's earlier corpse, if it has one.
    pub(super) fn leave_corpse(&mut self) {
        let earlier = self.place_mut().corpse.take();
        let hero = &self.run.hero;
        let gold = hero.gold.saturating_add(earlier.as_ref().map_or(0, Corpse::gold));
        let held = earlier.map(|corpse| corpse.items).unwrap_or_default();
        let held_pieces =
            held.iter().filter_map(|item| if let Item::Piece(piece) = item { Some(*piece) } else { None });
        let pieces: Vec<Piece> = held_pieces.chain(hero.worn).filter(|piece| !piece.is_worthless()).collect();

        let mut items: Vec<Item> = (gold > 0).then_some(Item::Gold(gold)).into_iter().collect();
        for slot in Slot::ALL {
            let of_slot = pieces.iter().copied().filter(|piece| piece.gear.spec().slot == slot);
            let best =
                of_slot.clone().filter(|piece| !piece.gear.is_magical()).max_by_key(|piece| piece.worth());
            items.extend(of_slot.filter(|piece| piece.gear.is_magical()).chain(best).map(Item::Piece));
        }
        items.extend(held.into_iter().filter(|item| matches!(item, Item::Consumable(_))));
        let at = hero.at;
        self.place_mut().corpse = (!items.is_empty()).then_some(Corpse { at, items });
    }
}
