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
}

pub const FIRST_REVISION: u8 = 1;

const CLASSIC_1: Rules = Rules { clones_beside_slimes: false };
const CLASSIC_2: Rules = Rules { clones_beside_slimes: true };

const WILD_1: Rules = Rules { clones_beside_slimes: false };
const WILD_2: Rules = Rules { clones_beside_slimes: true };

impl Ruleset {
    /// A row for each revision, from the first.
    const fn revisions(self) -> &'static [Rules] {
        match self {
            Self::Classic => &[CLASSIC_1, CLASSIC_2],
            Self::Wild => &[WILD_1, WILD_2],
        }
    }

    /// What a new run gets.
    pub const fn newest_revision(self) -> u8 {
        self.revisions().len() as u8
    }

    /// `revision` is from the first to the newest.
    pub(crate) const fn rules(self, revision: u8) -> &'static Rules {
        &self.revisions()[(revision - FIRST_REVISION) as usize]
    }
}
