//! Shows what no player could see. For `stairwell map` alone, and never for a game in play.

use crate::Play;
use crate::content::Ruleset;
use crate::kodex::Kodex;
use stairwell_deathward_rules::{Dungeon, World};

/// A floor of a seed's first run, with everything in sight and everything known.
pub fn whole_floor(seed: u64, ruleset: Ruleset, floor: u8) -> Play {
    Play::from_world(World::begin(Dungeon::new(seed, ruleset), None).revealed(floor), Kodex::complete())
}
