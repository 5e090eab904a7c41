//! Classic and Wild, and what differs between their revisions.
//!
//! Invariant: a released row never changes, as stored runs and replays are played by it.

use super::{Gear, MonsterKind, TerrainKind};
use minicbor::{Decode, Encode};
use strum::{IntoEnumIterator, VariantArray};

/// A dungeon is cut for one of these, and keeps it through all of its runs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode, VariantArray, strum::EnumIter)]
#[cbor(index_only)]
#[rustfmt::skip]
pub enum Ruleset {
    #[default]
    #[n(0)] Classic,
    #[n(1)] Wild,
}

pub struct Rules {
    /// Whether a death with no gold and no gear leaves a corpse.
    pub leaves_empty_corpse: bool,
    /// Whether a corpse keeps every ordinary piece that no other on it matches.
    /// Otherwise it keeps one for each slot, by tier and then by bonus.
    pub corpse_keeps_unmatched_gear: bool,
    /// Whether stepping onto gold takes it.
    pub takes_gold_underfoot: bool,
    /// Whether the vendor offers what it has bought, at the price that it paid.
    pub vendor_sells_back: bool,
}

const CLASSIC_1: Rules = Rules {
    leaves_empty_corpse: false,
    corpse_keeps_unmatched_gear: false,
    takes_gold_underfoot: false,
    vendor_sells_back: false,
};
const CLASSIC_2: Rules = Rules { leaves_empty_corpse: true, corpse_keeps_unmatched_gear: true, ..CLASSIC_1 };
const WILD_1: Rules = Rules { takes_gold_underfoot: true, vendor_sells_back: true, ..CLASSIC_2 };

pub const FIRST_REVISION: u16 = 1;

impl Ruleset {
    /// A row for each revision, from the first.
    const fn rows(self) -> &'static [Rules] {
        match self {
            Self::Classic => &[CLASSIC_1, CLASSIC_2],
            Self::Wild => &[WILD_1],
        }
    }

    /// In the order of [`MonsterKind`]. Each ruleset has its own Warden.
    pub fn monsters(self) -> impl Iterator<Item = MonsterKind> + Clone {
        MonsterKind::iter().filter(move |&kind| match self {
            Self::Classic => kind <= MonsterKind::Warden,
            Self::Wild => kind != MonsterKind::Warden,
        })
    }

    pub fn terrain(self) -> impl Iterator<Item = TerrainKind> + Clone {
        TerrainKind::iter().filter(move |_| self == Self::Wild)
    }

    pub fn gear(self) -> impl Iterator<Item = Gear> + Clone {
        Gear::iter().filter(move |gear| self == Self::Wild || !gear.is_trophy())
    }

    /// What a new run gets.
    pub const fn newest_revision(self) -> u16 {
        self.rows().len() as u16
    }

    /// `revision` is from the first to the newest.
    pub const fn rules(self, revision: u16) -> &'static Rules {
        &self.rows()[(revision - FIRST_REVISION) as usize]
    }
}
