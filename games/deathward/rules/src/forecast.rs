//! How an exchange of blows would go, as things stand.
//!
//! Invariant: it reads no hidden state and rolls no dice. It gives the least and the greatest roll to the
//! functions that a real fight calls, so the two cannot disagree.

use super::hero_attacks::with_shock;
use super::monster_attacks::force_of;
use super::monster_damage::damage_felt;
use super::{DamageSource, Hero};
use crate::content::gear::{CRIT, Reaction, Trait};
use crate::content::{Effect, Gear, MonsterKind, Slot, Span, scaled};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Forecast {
    /// What one of its attacks takes from shield and health, if it lands.
    pub wound: Span<u16>,
    /// To kill the hero, rescues included. `None` if it can do no harm.
    pub its_blows: Option<Blows>,
    /// To kill it by blows alone. `None` if they do no harm.
    pub own_blows: Option<Blows>,
    /// Fire, venom, thorns or a blow while it is off its guard may kill it in fewer.
    pub may_die_sooner: bool,
}

/// How many blows it takes, with the best rolls and with the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blows {
    pub fewest: u32,
    /// `None` if the worst roll does nothing.
    pub most: Option<u32>,
}

impl Forecast {
    /// Against a monster that has `hp` left.
    pub fn of(hero: &Hero, kind: MonsterKind, hp: u16, is_weak: bool, is_heap: bool) -> Self {
        let struck = hero.when_next_struck();
        let wound = struck.wounds_from(kind, is_weak);
        // A rattler's heap takes one more, unless it has risen for the last time.
        let blows_to_kill =
            |blow| u32::from(hp.div_ceil(blow)) + u32::from(kind == MonsterKind::Rattler && !is_heap);
        let can_be_dazed = kind.attacks().iter().any(|attack| attack.can_daze());
        let can_punish = hero.piece(Slot::Weapon).gear.spec().traits.contains(&Trait::Punish);
        Self {
            wound,
            its_blows: Blows::of(wound, |wound| struck.blows_to_die(wound)),
            own_blows: Blows::of(hero.damage_to(kind), blows_to_kill),
            may_die_sooner: hero.harms_between_blows()
                || can_be_dazed
                || can_punish
                || kind == MonsterKind::Rattler,
        }
    }
}

impl Blows {
    /// `needed` is never asked about a damage of 0.
    fn of(Span(least, most): Span<u16>, needed: impl Fn(u16) -> u32) -> Option<Self> {
        (most > 0).then(|| Self { fewest: needed(most), most: (least > 0).then(|| needed(least)) })
    }
}

impl Hero {
    /// Timers run before monsters act, so an effect on its last turn guards against nothing.
    fn when_next_struck(&self) -> Self {
        Self {
            timers: self.timers.map(|turns| turns.saturating_sub(1)),
            shield: if self.turns_left(Effect::Vigor) == 1 { 0 } else { self.shield },
            has_respite: false,
            ..self.clone()
        }
    }

    fn wounds_from(&self, kind: MonsterKind, is_weak: bool) -> Span<u16> {
        if self.is_sheltered() || self.is_proof_against(kind) {
            return Span(0, 0);
        }
        let wounds = |roll| {
            let wound = move |&attack| self.wound_from(kind, attack, force_of(kind, attack, roll, is_weak));
            kind.attacks().iter().map(wound)
        };
        let Span(least, most) = kind.breed().damage;
        Span(wounds(least).min().unwrap_or(0), wounds(most).max().unwrap_or(0))
    }

    fn blows_to_die(&self, wound: u16) -> u32 {
        let (mut hero, wound) = (self.clone(), u32::from(wound));
        let mut blows = (u32::from(hero.hp) + u32::from(hero.shield)).div_ceil(wound);
        while hero.spend_rescue().is_some() {
            blows += u32::from(hero.hp).div_ceil(wound);
        }
        blows
    }

    fn damage_to(&self, kind: MonsterKind) -> Span<u16> {
        let (Span(least, most), traits) = (self.damage(), self.piece(Slot::Weapon).gear.spec().traits);
        let most = if traits.contains(&Trait::Crit) { scaled(most, CRIT) } else { most };
        let felt = |blow| damage_felt(kind, with_shock(blow, traits, kind), DamageSource::Blow);
        Span(felt(least), felt(most))
    }

    fn harms_between_blows(&self) -> bool {
        let (weapon, armour) = (self.piece(Slot::Weapon).gear, self.piece(Slot::Armour).gear);
        let mut afflictions = weapon.spec().traits.iter().filter_map(|it| it.affliction());
        afflictions.any(|(_, affliction, _)| affliction.is_wasting())
            || match armour.reaction() {
                Some((Reaction::Afflict(affliction, _), _)) => affliction.is_wasting(),
                Some((Reaction::Firestorm, _)) => true,
                Some((Reaction::Dazzle, _)) | None => armour == Gear::ThornedCuirass,
            }
    }
}
