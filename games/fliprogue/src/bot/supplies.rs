//! The pack between fights: what things are worth, and what to eat, try, wear and drop.

use super::Bot;
use super::objectives::{FIRST_DRAGON_FLOOR, FIRST_OGRE_FLOOR, spare_turns};
use crate::content::heroes::{GEAR_CAP, RATION_FULLNESS};
use crate::content::items::{HEALING, PACK_PLACES, WAND_REVEAL_RADIUS};
use crate::content::{Charm, Class, Missile, Potion, Scroll, Slot, Species, Status, Wand};
use crate::perception::{Row, View};
use crate::rules::Identity::{Known, Unknown};
use crate::rules::{Action, Thing};
use stairwell_grid::Point;

/// Enough to live through the worst potion.
const HEALTH_FOR_TASTING: u8 = 15;
/// Healing potions kept for fights.
const HEALING_RESERVE: u8 = 4;
const BLOCK_FOR_CALLING: u8 = 2;

/// From 0, which is not worth a place, to 10.
pub fn worth(view: View, thing: Thing) -> u8 {
    let hero = view.hero();
    match thing {
        Thing::Potion(Known(potion)) => match potion {
            Potion::Strength => 9,
            Potion::Healing => 7,
            Potion::Venom | Potion::Flame => 4,
            Potion::Frost | Potion::Smoke | Potion::FireWard => 2,
            Potion::Antidote | Potion::Blindness => 1,
            Potion::Quickness => 0,
        },
        Thing::Scroll(Known(scroll)) => match scroll {
            Scroll::EnchantArmor if hero.plus(Slot::Body) < GEAR_CAP => 10,
            Scroll::EnchantWeapon if hero.plus(hero.class.stats().weapon) < GEAR_CAP => 9,
            Scroll::FireBloom | Scroll::Charge | Scroll::Mapping => 4,
            Scroll::Blink | Scroll::Phase | Scroll::Fear | Scroll::Identify => 3,
            Scroll::Decurse | Scroll::RevealSecrets => 1,
            Scroll::EnchantArmor | Scroll::EnchantWeapon | Scroll::Call => 0,
        },
        Thing::Charm { identity: Known(charm), .. } => match charm {
            Charm::AshBead if view.floor() >= FIRST_DRAGON_FLOOR => 10,
            Charm::EmptyLocket => 9,
            Charm::QuartzRing if hero.class == Class::Mage => 5,
            Charm::AshBead => 3,
            Charm::Fang | Charm::ScoutLoop => 2,
            Charm::Dew | Charm::QuartzRing => 1,
            Charm::Cinder | Charm::Glass | Charm::Hungry => 0,
        },
        Thing::Wand { charges: 0, .. } => 0,
        Thing::Wand { wand, .. } => match wand {
            Wand::Fire => 8,
            Wand::Venom | Wand::Frost | Wand::Fear => 5,
            Wand::Blink | Wand::Arc => 3,
            Wand::Force => 2,
            Wand::Reveal => 1,
        },
        Thing::Scroll(Unknown(_)) => 8,
        Thing::Missiles { missile: Missile::Dart, .. } | Thing::Potion(Unknown(_)) => 6,
        Thing::Missiles { missile: Missile::Stone, .. } | Thing::Charm { identity: Unknown(_), .. } => 3,
        _ => 0,
    }
}

/// As soon as none of the ration would be wasted.
pub fn eat(view: View) -> Option<Action> {
    let hero = view.hero();
    (hero.rations > 0 && hero.fullness <= u8::MAX - RATION_FULLNESS).then_some(Action::Eat)
}

impl Bot {
    pub(super) fn spare_healing(&self, view: View) -> Option<Row> {
        let reserve = if spare_turns(view) > 0 { HEALING_RESERVE } else { HEALING_RESERVE / 2 };
        let is_of_use = view.hero().max_hp - view.hero().hp >= HEALING;
        self.pack.potion(Potion::Healing).filter(|row| is_of_use && row.copies > reserve)
    }

    pub(super) fn manage_pack(&mut self, view: View) -> Option<Action> {
        let to_read = self.pack.rows().find(|row| self.should_read(view, row.thing));
        self.tried.extend(to_read.map(|row| row.thing));
        let to_use = to_read.or_else(|| self.potion_to_drink(view)).or_else(|| self.charm_to_wear(view));
        to_use.map(|row| Action::Use(row.place)).or_else(|| self.make_room(view)).or_else(|| self.scout(view))
    }

    fn should_read(&self, view: View, thing: Thing) -> bool {
        let Thing::Scroll(identity) = thing else { return false };
        let hero = view.hero();
        let is_useful = match identity {
            Unknown(_) => hero.hp >= HEALTH_FOR_TASTING && !self.aimed.contains(&thing),
            Known(Scroll::EnchantArmor | Scroll::EnchantWeapon | Scroll::Identify | Scroll::Charge) => true,
            Known(Scroll::Mapping | Scroll::RevealSecrets) => self.memory.down.is_none(),
            Known(Scroll::Decurse) => self.pack.rows().any(|row| row.worn && clings(row)),
            // Whoever blocks nearly all is paid in experience for meeting the floor in a passage.
            Known(Scroll::Call) => {
                let is_ready = hero.hp == hero.max_hp && hero.block(Species::Goblin) >= BLOCK_FOR_CALLING;
                is_ready
                    && view.stair_guard().is_none()
                    && hero.next_level_at().is_some()
                    && view.floor() < FIRST_OGRE_FLOOR
                    && self.memory.is_narrow(hero.at)
            }
            Known(_) => false,
        };
        is_useful && !self.tried.contains(&thing)
    }

    /// Wights wait unseen, and so do traps round the way down.
    fn scout(&mut self, view: View) -> Option<Action> {
        let is_ahead =
            |&at: &Point| view.window().contains(at) && at.chebyshev(view.hero().at) > WAND_REVEAL_RADIUS;
        let stairs =
            self.memory.down.filter(is_ahead).filter(|_| !view.hero().has_orb && !self.memory.is_scouted)?;
        let wand = self.pack.wand(Wand::Reveal)?;
        self.memory.is_scouted = true;
        Some(Action::Aim(wand.place, stairs))
    }

    fn potion_to_drink(&self, view: View) -> Option<Row> {
        let hero = view.hero();
        let can_taste = hero.hp >= HEALTH_FOR_TASTING && hero.hp < hero.max_hp && !hero.statuses.any();
        self.pack
            .potion(Potion::Strength)
            .or_else(|| self.pack.potion(Potion::Antidote).filter(|_| hero.is(Status::Poisoned)))
            .or_else(|| self.pack.potion(Potion::FireWard).filter(|_| hero.is(Status::Burning)))
            .or_else(|| self.pack.potion(Potion::Quickness).filter(|_| hero.is(Status::Slowed)))
            .or_else(|| self.pack.unknown_potion().filter(|_| can_taste))
    }

    /// An unknown one is risked only with the means to lift its curse.
    fn charm_to_wear(&self, view: View) -> Option<Row> {
        let worn = self.pack.rows().find(|row| row.worn);
        if worn.is_some_and(clings) {
            return None;
        }
        let charms = self.pack.rows().filter(|row| matches!(row.thing, Thing::Charm { .. }));
        let to_try =
            charms.clone().find(|row| row.thing.is_unknown() && self.pack.scroll(Scroll::Decurse).is_some());
        let to_beat = worn.map_or(0, |row| worth(view, row.thing));
        let better = charms.filter(|row| !row.thing.is_unknown() && worth(view, row.thing) > to_beat);
        to_try.or(better.max_by_key(|row| worth(view, row.thing))).or(worn.filter(|_| to_beat == 0))
    }

    fn make_room(&self, view: View) -> Option<Action> {
        if view.places_used() < PACK_PLACES || view.thing(view.hero().at).is_some() {
            return None;
        }
        // Stones and darts are dropped one at a time, which would free no place.
        let loose = view.rows().filter(|row| !row.worn && !matches!(row.thing, Thing::Missiles { .. }));
        let least = loose.min_by_key(|row| self.pack.worth(view, row.thing))?;
        Some(Action::Drop(least.place))
    }
}

fn clings(row: Row) -> bool {
    matches!(row.thing, Thing::Charm { cursed: true, .. })
}
