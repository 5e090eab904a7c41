//! The hero: figures, gear and statuses. A player may know all of it.

use crate::content::heroes::*;
use crate::content::{Dose, Percent, Perk, Species};
use stairwell_grid::{Dir, Point};
use strum::{EnumCount, VariantArray};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hero {
    pub class: Class,
    pub at: Point,
    /// The way of the last step, which pursuers follow.
    pub heading: Dir,
    pub level: u8,
    pub xp: u16,
    pub hp: u8,
    pub max_hp: u8,
    pub strength: u8,
    pub dexterity: u8,
    pub intellect: u8,
    /// By [`Slot`].
    pub gear: [u8; Slot::COUNT],
    /// A Ranger's arrows or a Mage's staff charges.
    pub shots: u8,
    pub rations: u8,
    pub fullness: u8,
    pub gold: u16,
    /// A bit for each [`Perk`].
    pub perks: u16,
    /// The blows or shots since the counted perks last worked.
    pub tally: u8,
    pub statuses: Statuses,
    pub has_orb: bool,
    /// The health of the Cube that the hero is inside, or 0.
    pub cube_hp: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hunger {
    Fed,
    Hungry,
    Starving,
}

/// A timer for each [`Status`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Statuses(pub(super) [u8; Status::COUNT]);

impl Hero {
    pub(super) const fn new(class: Class) -> Self {
        let stats = class.stats();
        let mut gear = [0; Slot::COUNT];
        gear[Slot::Offhand as usize] = STARTING_OFFHAND;
        Self {
            class,
            at: Point::new(0, 0),
            heading: Dir::Up,
            level: 1,
            xp: 0,
            hp: stats.hp,
            max_hp: stats.hp,
            strength: stats.strength,
            dexterity: stats.dexterity,
            intellect: stats.intellect,
            gear,
            shots: stats.shots,
            rations: STARTING_RATIONS,
            fullness: STARTING_FULLNESS,
            gold: 0,
            perks: 0,
            tally: 0,
            statuses: Statuses::NONE,
            has_orb: false,
            cube_hp: 0,
        }
    }

    pub fn plus(&self, slot: Slot) -> u8 {
        self.gear[slot as usize]
    }

    pub fn has(&self, perk: Perk) -> bool {
        self.perks >> perk as u8 & 1 == 1
    }

    pub fn is(&self, status: Status) -> bool {
        self.statuses.has(status)
    }

    pub fn is_engulfed(&self) -> bool {
        self.cube_hp > 0
    }

    pub fn is_low(&self) -> bool {
        is_low(self.hp, self.max_hp)
    }

    #[cfg_attr(target_os = "none", inline(never))]
    pub fn hunger(&self) -> Hunger {
        match self.fullness {
            0 => Hunger::Starving,
            1..HUNGRY_BELOW => Hunger::Hungry,
            _ => Hunger::Fed,
        }
    }

    pub fn blow_damage(&self) -> u8 {
        let stats = self.class.stats();
        let strength = self.strength.saturating_sub((self.hunger() != Hunger::Fed).into());
        BLOW + self.plus(Slot::Blade) + strength / stats.strength_per_damage
    }

    pub fn shot_damage(&self) -> u8 {
        let skill = if self.class == Class::Mage { self.intellect } else { self.dexterity };
        SHOT + self.plus(Slot::Offhand) + skill / SKILL_PER_DAMAGE
    }

    /// What gear takes off each blow or arrow. No shield stops an elite's.
    pub fn block(&self, by: Species) -> u8 {
        let has_shield = self.class == Class::Warrior && by.elite().is_none();
        let shield = if has_shield { self.plus(Slot::Offhand) } else { 0 };
        shield + self.plus(Slot::Body)
    }

    /// The chance that a monster's blow misses.
    pub fn evasion(&self) -> Percent {
        (self.dexterity + self.plus(Slot::Feet)) * EVASION_A_POINT
    }

    /// The total XP of the next level, if there is one.
    pub fn next_level_at(&self) -> Option<u16> {
        XP_TABLE.get(usize::from(self.level) - 1).map(|&xp| xp.into())
    }

    #[cfg_attr(target_os = "none", inline(never))]
    pub(super) fn perks_owed(&self) -> u8 {
        let earned = u8::from(self.level >= FIRST_GIFT_LEVEL) + u8::from(self.level >= SECOND_GIFT_LEVEL);
        earned.saturating_sub(self.perks.count_ones() as u8)
    }

    #[cfg_attr(target_os = "none", inline(never))]
    pub(super) fn heal(&mut self, amount: u8) {
        self.hp = self.hp.saturating_add(amount).min(self.max_hp);
    }

    pub(super) fn toughen(&mut self, amount: u8) {
        self.max_hp = self.max_hp.saturating_add(amount);
        self.heal(amount);
    }

    pub(super) fn gain_shots(&mut self, count: u8) {
        self.shots = self.shots.saturating_add(count);
    }

    pub(super) fn gain_gold(&mut self, gold: u8) {
        self.gold = self.gold.saturating_add(gold.into());
    }
}

pub(super) fn is_low(hp: u8, max_hp: u8) -> bool {
    u16::from(hp) * 100 < u16::from(max_hp) * u16::from(LOW_HEALTH)
}

impl Statuses {
    pub const NONE: Self = Self([0; Status::COUNT]);

    pub fn left(&self, status: Status) -> u8 {
        self.0[status as usize]
    }

    pub fn has(&self, status: Status) -> bool {
        self.left(status) > 0
    }

    pub fn any(&self) -> bool {
        *self != Self::NONE
    }

    pub fn iter(self) -> impl Iterator<Item = Status> + Clone {
        Status::VARIANTS.iter().copied().filter(move |&status| self.has(status))
    }

    /// A new dose replaces the timer.
    pub(super) fn give(&mut self, Dose(status, turns): Dose) {
        self.0[status as usize] = turns;
    }

    /// Says whether there was anything to end.
    pub(super) fn end(&mut self, status: Status) -> bool {
        core::mem::take(&mut self.0[status as usize]) > 0
    }

    /// Whether poison hurts on a turn that begins so.
    pub(super) fn poison_bites(&self) -> bool {
        self.has(Status::Poisoned) && self.left(Status::Poisoned).is_multiple_of(2)
    }

    /// A Mark is for good.
    pub(super) fn count_down(&mut self) {
        self.0[..Status::Marked as usize].iter_mut().for_each(|turns| *turns = turns.saturating_sub(1));
    }
}
