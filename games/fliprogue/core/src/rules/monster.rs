//! One monster.

use super::Statuses;
use crate::content::monsters::{Ability, MEMORY};
use crate::content::{Dose, Species, Status};
use stairwell_grid::{Dir, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Monster {
    pub species: Species,
    pub at: Point,
    /// At 0 it is gone, though it keeps its index until the Action ends.
    pub hp: u8,
    /// Below [`Monster::PACKS`]. A loner has one to itself.
    pub pack: u8,
    pub asleep: bool,
    pub hunter: bool,
    pub roams: bool,
    pub hidden: bool,
    /// The actions for which it will still pursue.
    pub memory: u8,
    /// Where it believes the hero to be, and which way the hero was going.
    pub goal: Point,
    pub trail: Dir,
    /// The tile that it idles by or, if it roams, is walking to.
    pub post: Point,
    pub statuses: Statuses,
}

/// A monster's index on its floor, good until the Action ends.
pub type MonsterId = usize;

impl Monster {
    pub const PACKS: u8 = 32;
    /// The generator leaves this pack to whatever appears in play: it has no mates.
    pub const NO_PACK: u8 = 0;

    /// An awake hunter, standing at its post.
    #[cfg_attr(target_os = "none", inline(never))]
    pub fn new(species: Species, at: Point, pack: u8) -> Self {
        Self {
            species,
            at,
            hp: species.stats().hp,
            pack,
            asleep: false,
            hunter: true,
            roams: false,
            hidden: species.stats().starts_hidden,
            memory: 0,
            goal: at,
            trail: Dir::Up,
            post: at,
            statuses: Statuses::NONE,
        }
    }

    pub fn is(&self, status: Status) -> bool {
        self.statuses.has(status)
    }

    /// An elite loses its ability and the sting of its hit to a Mark.
    pub fn has_its_power(&self) -> bool {
        !self.is(Status::Marked) || self.species.elite().is_none()
    }

    #[cfg_attr(target_os = "none", inline(never))]
    pub fn has(&self, ability: Ability) -> bool {
        self.species.has(ability) && self.has_its_power()
    }

    pub fn is_alive(&self) -> bool {
        self.hp > 0
    }

    pub fn runs_with(&self, pack: u8) -> bool {
        self.is_alive() && self.pack == pack && pack != Self::NO_PACK
    }

    pub fn heal(&mut self, amount: u8) {
        self.hp = self.hp.saturating_add(amount).min(self.species.stats().hp);
    }

    /// What is marked is awake and shown, which its stored form relies on.
    pub fn mark(&mut self) {
        self.statuses.give(Dose(Status::Marked, 1));
        (self.asleep, self.hidden) = (false, false);
    }

    pub fn pursue(&mut self, goal: Point, trail: Dir) {
        (self.goal, self.trail, self.memory) = (goal, trail, MEMORY);
    }
}
