//! When to drink, read, or coat the blade.

use super::forecast::POINT;
use super::must_kill_boss;
use crate::content::consumables::HEALING;
use crate::content::{Consumable, Effect, MonsterKind, PACK_SLOTS, Potion, Scroll};
use crate::perception::{Senses, Stack, Thing};
use crate::rules::{Action, Hero};

/// Enough health to live through the worst that an unknown potion can do.
const HEALTH_TO_TASTE: u16 = 17;
/// An unknown potion may heal, which would be wasted at full health.
const WOUNDS_TO_TASTE: u16 = 6;
/// The health at which the next blow may well be the last.
const LOW_HEALTH: u16 = 9;
/// Harm that cannot be dodged is worth an item from this much.
const PERIL: i32 = 3 * POINT;
/// A fight is worth preparing for from this cost.
const COSTLY: i32 = 8 * POINT;
const COSTLY_WITH_A_FULL_PACK: i32 = 5 * POINT;
/// Regeneration outlasts a fight, so in one it is drunk for wounds this slight.
const WOUNDS_TO_MEND: u16 = 8;

/// Best first.
const RESCUES: [Consumable; 9] = [
    Consumable::Scroll(Scroll::Sanctuary),
    Consumable::Potion(Potion::GreaterHealing),
    Consumable::Potion(Potion::Heroism),
    Consumable::Potion(Potion::Healing),
    Consumable::Potion(Potion::Vigor),
    Consumable::Scroll(Scroll::Descent),
    Consumable::Scroll(Scroll::Teleport),
    Consumable::Scroll(Scroll::HoldMonster),
    Consumable::Scroll(Scroll::Escape),
];

/// Best first.
const AIDS: [Consumable; 14] = [
    Consumable::Scroll(Scroll::Firestorm),
    Consumable::Scroll(Scroll::Thunderclap),
    Consumable::Scroll(Scroll::HoldMonster),
    Consumable::Scroll(Scroll::Banishment),
    Consumable::Scroll(Scroll::Sanctuary),
    Consumable::Potion(Potion::Swiftness),
    Consumable::Potion(Potion::Vigor),
    Consumable::Scroll(Scroll::Fear),
    Consumable::Potion(Potion::Warding),
    Consumable::Potion(Potion::Stoneskin),
    Consumable::Potion(Potion::Might),
    Consumable::Potion(Potion::Rage),
    Consumable::Potion(Potion::Invisibility),
    Consumable::Scroll(Scroll::Invisibility),
];

const NO_USE_ON_A_BOSS: [Consumable; 3] = [
    Consumable::Scroll(Scroll::Fear),
    Consumable::Potion(Potion::Invisibility),
    Consumable::Scroll(Scroll::Invisibility),
];

/// The harm that the hero can take, with all that is known to heal.
pub fn reserves(senses: Senses) -> i32 {
    let healing = |stack: Stack| {
        u16::from(stack.count)
            * match known(stack.thing) {
                Some(Consumable::Potion(Potion::Healing | Potion::Heroism | Potion::Vigor)) => HEALING.0,
                Some(Consumable::Potion(Potion::GreaterHealing | Potion::Regeneration)) => HEALING.1,
                _ => 0,
            }
    };
    let hero = senses.hero();
    i32::from(hero.hp + hero.shield + senses.pack().into_iter().flatten().map(healing).sum::<u16>()) * POINT
}

/// With no monster in sight.
pub fn when_safe(senses: Senses, is_diving: bool) -> Option<Action> {
    let hero = senses.hero();
    let wounds = hero.max_hp - hero.hp;
    let is_mending = hero.is(Effect::Regenerating);
    let is_lost = || is_diving && senses.stairs().is_none();
    senses.stacks().find_map(|(slot, stack)| {
        let is_due = match stack.thing {
            Thing::Potion { kind: None, .. } => {
                hero.hp >= HEALTH_TO_TASTE && wounds >= WOUNDS_TO_TASTE && !hero.is(Effect::Poisoned)
            }
            // Read on the stairs, so that anything it summons can be left behind.
            Thing::Scroll { kind: None, .. } => senses.way_down() == Some(hero.at),
            Thing::Potion { kind: Some(potion), .. } => match potion {
                Potion::Vitality | Potion::Insight | Potion::Levitation => true,
                Potion::Phoenix => !hero.has_phoenix,
                Potion::Healing => !is_mending && wounds >= HEALING.1 - 2,
                Potion::Regeneration => !is_mending && wounds >= HEALING.1,
                Potion::GreaterHealing | Potion::Heroism => !is_mending && hero.hp <= LOW_HEALTH,
                Potion::Invisibility => is_diving && !hero.is_hidden,
                Potion::Venom | Potion::Weakness | Potion::Confusion => {
                    return senses.coat().is_none().then_some(Action::Coat(slot));
                }
                // These are kept for a fight.
                Potion::Swiftness
                | Potion::Might
                | Potion::Stoneskin
                | Potion::Vigor
                | Potion::Rage
                | Potion::Warding => false,
            },
            Thing::Scroll { kind: Some(scroll), .. } => match scroll {
                Scroll::EnchantWeapon | Scroll::EnchantArmour => true,
                Scroll::Identify | Scroll::Light | Scroll::DetectTreasure => !hero.is_hidden,
                Scroll::Mapping | Scroll::Descent => is_lost(),
                Scroll::Invisibility => is_diving && !hero.is_hidden,
                Scroll::Firestorm | Scroll::Thunderclap | Scroll::Fear | Scroll::HoldMonster => false,
                Scroll::Escape | Scroll::Teleport | Scroll::Banishment | Scroll::Sanctuary => false,
                Scroll::Summoning | Scroll::Aggravation => false,
            },
            Thing::Gold(_) | Thing::Piece { .. } => false,
        };
        is_due.then_some(Action::Use(slot))
    })
}

/// When the best move lets in `harm`, and the whole fight will take `cost`.
pub fn under_threat(senses: Senses, harm: i32, cost: i32, has_a_moment: impl Fn() -> bool) -> Option<Action> {
    let hero = senses.hero();
    let health = i32::from(hero.hp + hero.shield) * POINT;
    // A blow can be half as bad again as its mean.
    let is_dire = harm * 3 / 2 >= health;
    let pack = senses.pack();
    let is_full = pack.iter().flatten().count() + 1 >= PACK_SLOTS;
    let costly = if is_full { COSTLY_WITH_A_FULL_PACK } else { COSTLY };
    let is_costly = cost >= costly.min(health / 2) && has_a_moment();
    let is_losing = harm > 0 && (cost + harm) * 6 / 5 >= health;
    if !is_dire && !is_costly && !is_losing && harm - cost < PERIL {
        return None;
    }
    let slot_of = |kind| pack.iter().position(|slot| slot.is_some_and(|stack| known(stack.thing) == kind));
    let rescues = RESCUES.into_iter().filter(|_| is_dire);
    let mending =
        (hero.max_hp - hero.hp >= WOUNDS_TO_MEND).then_some(Consumable::Potion(Potion::Regeneration));
    let slot = rescues
        .chain(mending)
        .chain(AIDS)
        .filter(|&kind| !is_at_work(kind, hero))
        .filter(|kind| !(senses.are_stairs_sealed() && NO_USE_ON_A_BOSS.contains(kind)))
        .filter(|&kind| kind != Consumable::Scroll(Scroll::Banishment) || sees_one_to_banish(senses))
        .find_map(|kind| slot_of(Some(kind)));
    slot.or_else(|| slot_of(None).filter(|_| is_dire)).map(|slot| Action::Use(slot as u8))
}

/// Banishment with no target takes no turn, and would loop. A `?` on a boss's floor may be the boss.
fn sees_one_to_banish(senses: Senses) -> bool {
    let is_banishable =
        |kind: Option<MonsterKind>| kind.map_or(!must_kill_boss(senses), |kind| !kind.is_boss());
    senses.monsters().iter().any(|monster| is_banishable(monster.kind))
}

fn known(thing: Thing) -> Option<Consumable> {
    match thing {
        Thing::Potion { kind, .. } => kind.map(Consumable::Potion),
        Thing::Scroll { kind, .. } => kind.map(Consumable::Scroll),
        Thing::Gold(_) | Thing::Piece { .. } => None,
    }
}

fn is_at_work(kind: Consumable, hero: &Hero) -> bool {
    match kind {
        Consumable::Potion(Potion::Invisibility) | Consumable::Scroll(Scroll::Invisibility) => hero.is_hidden,
        Consumable::Potion(potion) => potion.effect().is_some_and(|(effect, _)| hero.is(effect)),
        Consumable::Scroll(_) => false,
    }
}
