//! The survivor. What follows from class and level is worked out, never stored.

use crate::content::{
    ATTACK_PER_LEVEL, Class, FULL_HUNGER, HP_PER_LEVEL, STARTING_POTIONS, STARTING_SCROLLS, STEPS_PER_HUNGER,
    XP_PER_LEVEL,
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
    #[n(7)] pub potions: u16,
    #[n(8)] pub scrolls: u16,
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
            potions: STARTING_POTIONS,
            scrolls: STARTING_SCROLLS,
        }
    }

    pub fn max_hp(&self) -> u16 {
        self.grown(self.class.figures().hp, HP_PER_LEVEL)
    }

    pub fn attack(&self) -> u16 {
        self.grown(self.class.figures().attack, ATTACK_PER_LEVEL)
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

    /// The HP that a potion would restore now.
    pub fn potion_would_heal(&self) -> u16 {
        self.class.figures().potion_heals.min(self.max_hp() - self.hp)
    }

    pub(super) fn step_to(&mut self, to: Point) {
        self.at = to;
        if self.steps.is_multiple_of(STEPS_PER_HUNGER) {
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
