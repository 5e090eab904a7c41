//! What differs between the revisions of the rules.
//!
//! Invariant: a released row never changes, as stored runs and replays are played by it.

pub struct Rules {
    /// Whether a death with no gold and no gear leaves a corpse.
    pub leaves_empty_corpse: bool,
    /// Whether a corpse keeps every ordinary piece that no other on it matches.
    /// Otherwise it keeps one for each slot, by tier and then by bonus.
    pub corpse_keeps_unmatched_gear: bool,
}

const CLASSIC_1: Rules = Rules { leaves_empty_corpse: false, corpse_keeps_unmatched_gear: false };
const CLASSIC_2: Rules = Rules { leaves_empty_corpse: true, corpse_keeps_unmatched_gear: true };

/// A row for each revision, from 1.
const CLASSIC: &[Rules] = &[CLASSIC_1, CLASSIC_2];

pub const FIRST_REVISION: u16 = 1;
/// What a new run gets.
pub const NEWEST_REVISION: u16 = CLASSIC.len() as u16;

impl Rules {
    /// `revision` is from the first to the newest.
    pub const fn of(revision: u16) -> &'static Self {
        &CLASSIC[(revision - FIRST_REVISION) as usize]
    }
}
