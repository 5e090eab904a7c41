//! The two rulesets, and what differs between the revisions of each.
//!
//! Invariant: a released row never changes, as stored runs and replays are played by it.

use strum::{EnumCount, EnumIter, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, EnumIter, VariantArray)]
pub enum Ruleset {
    Classic,
    Wild,
}

pub struct Rules {
    /// Whether a slime's clone, with no room round the hero, looks round the slimes nearby.
    pub clones_beside_slimes: bool,
    /// Whether an elite bars the stairs of every third floor.
    pub has_elites: bool,
    /// Whether a bolt or an ailment marks a monster.
    pub marks: bool,
    /// Whether perks work by count or by stance, and never by chance.
    pub has_sure_perks: bool,
    /// Blocking brings no blow below this.
    pub least_blow: u8,
}

pub const FIRST_REVISION: u8 = 1;

const CLASSIC_1: Rules = Rules {
    clones_beside_slimes: false,
    has_elites: false,
    marks: false,
    has_sure_perks: false,
    least_blow: 1,
};
const CLASSIC_2: Rules = Rules { clones_beside_slimes: true, ..CLASSIC_1 };
const WILD_1: Rules = CLASSIC_1;
const WILD_2: Rules = CLASSIC_2;
const WILD_3: Rules = Rules { has_elites: true, marks: true, has_sure_perks: true, least_blow: 2, ..WILD_2 };

impl Rules {
    /// The health that a blow or an arrow takes.
    pub fn damage_through(&self, block: u8, damage: u8) -> u8 {
        damage.saturating_sub(block).max(self.least_blow).min(damage)
    }
}

impl Ruleset {
    /// A row for each revision, from the first.
    const fn revisions(self) -> &'static [Rules] {
        match self {
            Self::Classic => &[CLASSIC_1, CLASSIC_2],
            Self::Wild => &[WILD_1, WILD_2, WILD_3],
        }
    }

    /// What a new run gets.
    pub const fn newest_revision(self) -> u8 {
        self.revisions().len() as u8
    }

    /// `revision` is from the first to the newest.
    pub const fn rules(self, revision: u8) -> &'static Rules {
        &self.revisions()[(revision - FIRST_REVISION) as usize]
    }
}
