//! The regions' names, and what is said on entering one.

use super::capitalised;
use crate::content::Region;

pub fn region_heading(region: Region) -> String {
    capitalised(name(region))
}

pub fn region_epigraph(region: Region) -> &'static str {
    match region {
        Region::Undercroft => "Somebody meant to come back for all this.",
        Region::Caves => "The masons gave up here. The water did not.",
        Region::Ossuary => "Everyone here also had a plan.",
        Region::Gaol => "It was not built to keep you out.",
    }
}

/// For the log.
pub fn region_entered(region: Region) -> String {
    let floors = region.floors();
    format!("You enter {}, floors {} to {}.", name(region), floors.start(), floors.end())
}

fn name(region: Region) -> &'static str {
    match region {
        Region::Undercroft => "the Undercroft",
        Region::Caves => "the Weeping Caves",
        Region::Ossuary => "the Ossuary",
        Region::Gaol => "the Ember Gaol",
    }
}
