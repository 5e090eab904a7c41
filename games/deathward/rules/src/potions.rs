//! Potions, drunk or wiped on a blade. Either works whether or not the potion is known.

use super::action::Attempt;
use super::{Cause, Coat, Flow, HeroEvent, Item, ItemEvent, Refusal, World};
use crate::content::Effect;
use crate::content::consumables::*;
use crate::content::effects::VIGOR_SHIELD;

impl World {
    pub(super) fn use_slot(&mut self, slot: u8) -> Attempt {
        Ok(match self.run.pack.get(slot).ok_or(Refusal::EmptySlot)?.0 {
            Consumable::Scroll(scroll) => self.read(slot, scroll),
            kind @ Consumable::Potion(potion) => self.spend_turn(|world| {
                world.consume(slot, kind, ItemEvent::Used);
                world.drink(potion)
            }),
        })
    }

    pub(super) fn coat_blade(&mut self, slot: u8) -> Attempt {
        let (kind, _) = self.run.pack.get(slot).ok_or(Refusal::EmptySlot)?;
        let Consumable::Potion(potion) = kind else { return Err(Refusal::NotAPotion) };
        Ok(self.spend_turn(|world| {
            world.consume(slot, kind, ItemEvent::Coated);
            world.run.coat = Some(Coat { potion, blows: COAT_BLOWS });
            Ok(())
        }))
    }

    pub(super) fn consume(&mut self, slot: u8, kind: Consumable, what: ItemEvent) {
        self.run.pack.remove(slot, 1);
        self.emit_item(Item::Consumable(kind), what);
        self.expose_hero();
    }

    fn drink(&mut self, potion: Potion) -> Flow {
        if let Some((effect, turns)) = potion.effect() {
            self.gain_effect(effect, turns);
        }
        let hero = &mut self.run.hero;
        match potion {
            Potion::Healing | Potion::Heroism => {
                let amount = self.roll(if potion == Potion::Healing { HEALING } else { HEROISM_HEALING });
                self.heal(amount);
            }
            Potion::GreaterHealing => self.heal(u16::MAX),
            Potion::Regeneration => {
                for effect in [Effect::Poisoned, Effect::Weak, Effect::Confused] {
                    self.end_effect(effect);
                }
            }
            Potion::Vigor => hero.shield = VIGOR_SHIELD,
            Potion::Venom => {
                self.run.poisoner = Some(Cause::Venom);
                self.suffer(VENOM_DAMAGE, Cause::Venom)?;
            }
            Potion::Levitation => hero.in_pit = false,
            Potion::Invisibility => self.vanish(),
            Potion::Vitality => {
                hero.max_hp = hero.max_hp.saturating_add(VITALITY);
                self.heal(VITALITY);
            }
            Potion::Insight => self.emit(HeroEvent::Insight),
            Potion::Phoenix => hero.has_phoenix = true,
            // These give only their timed effect.
            Potion::Swiftness | Potion::Might | Potion::Stoneskin | Potion::Rage | Potion::Warding => {}
            Potion::Weakness | Potion::Confusion => {}
        }
        Ok(())
    }
}
