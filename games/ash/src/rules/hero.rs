//! The survivor. What follows from class and level is worked out, never stored.

use super::is_default;
use crate::content::{
    ATTACK_PER_LEVEL, COLOURS, Class, FULL_HUNGER, HEALING_PERCENT, HP_PER_LEVEL, RAGE_POWER,
    STARTING_SCROLLS, XP_PER_LEVEL,
};
use minicbor::{Decode, Encode};
use stairwell_grid::Point;

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
#[rustfmt::skip]
pub struct Hero {
    #[n(0)] pub class: Class,
    #[n(1)] pub at: Point,
    #[n(2)] pub level: u16,
    /// What has not yet been spent on a level.
    #[n(3)] pub xp: u16,
    #[n(4)] pub hp: u16,
    #[n(5)] pub hunger: u8,
    #[n(6)] pub steps: u32,
    /// Those that always heal. Uncertain ones are in the kit.
    #[n(7)] pub potions: u16,
    #[n(8)] pub scrolls: u16,
    #[n(9)] #[cbor(default, skip_if = "is_default")] pub kit: Kit,
}

/// What only Wild uses.
#[derive(Clone, Debug, Default, PartialEq, Eq, Encode, Decode)]
#[rustfmt::skip]
pub struct Kit {
    /// By colour, as is whether the hero knows what each does.
    #[n(0)] pub potions: [u16; COLOURS],
    #[n(1)] pub is_known: [bool; COLOURS],
    #[n(2)] pub kills_to_trick: u8,
    #[n(3)] pub hidden_turns: u8,
    #[n(4)] pub is_raging: bool,
}

impl Hero {
    pub(super) fn new(class: Class, at: Point) -> Self {
        Self {
            class,
            at,
            level: 1,
            xp: 0,
            hp: class.figures().hp,
            hunger: FULL_HUNGER,
            steps: 0,
            potions: 0,
            scrolls: STARTING_SCROLLS,
            kit: Kit::default(),
        }
    }

    pub fn max_hp(&self) -> u16 {
        self.grown(self.class.figures().hp, HP_PER_LEVEL)
    }

    pub fn attack(&self) -> u16 {
        let power = if self.kit.is_raging { RAGE_POWER } else { 1 };
        self.grown(self.class.figures().attack, ATTACK_PER_LEVEL).saturating_mul(power)
    }

    pub fn defense(&self) -> u16 {
        self.class.figures().defense
    }

    pub fn xp_to_level(&self) -> u16 {
        self.level.saturating_mul(XP_PER_LEVEL)
    }

    pub fn is_starving(&self) -> bool {
        self.hunger == 0
    }

    /// The most HP that an uncertain potion of healing restores.
    pub fn healing(&self) -> u16 {
        self.max_hp().saturating_mul(HEALING_PERCENT).div_ceil(100)
    }

    /// Gives the HP that was restored.
    pub(super) fn heal(&mut self, most: u16) -> u16 {
        let healed = most.min(self.max_hp() - self.hp);
        self.hp += healed;
        healed
    }

    /// Gives the HP that it cost, which is never the last.
    pub(super) fn rage(&mut self) -> u16 {
        let cost = self.hp / 2;
        (self.hp, self.kit.is_raging) = (self.hp - cost, true);
        cost
    }

    pub(super) fn step_to(&mut self, to: Point, steps_per_hunger: u32) {
        self.at = to;
        if self.steps.is_multiple_of(steps_per_hunger) {
            self.hunger = self.hunger.saturating_sub(1);
        }
        self.steps = self.steps.wrapping_add(1);
    }

    /// Spends XP on one level, if there is enough, and gives the new level.
    pub(super) fn level_up(&mut self) -> Option<u16> {
        self.xp = self.xp.checked_sub(self.xp_to_level())?;
        self.level = self.level.saturating_add(1);
        self.hp = self.max_hp();
        Some(self.level)
    }

    fn grown(&self, base: u16, per_level: u16) -> u16 {
        base.saturating_add(per_level.saturating_mul(self.level - 1))
    }
}
