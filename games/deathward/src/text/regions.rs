//! The regions' names, and what is said on entering one or meeting its boss.

use super::capitalised;
use crate::content::MonsterKind;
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

/// For the log, on coming to a floor whose boss lives.
pub const ANTECHAMBER: &str = "Something waits beyond the door. It never comes through.";

pub fn boss_epigraph(kind: MonsterKind) -> &'static str {
    match kind {
        MonsterKind::Cellarer => "Nothing leaves the cellar unsigned for.",
        MonsterKind::DrownedMother => "She has room for one more.",
        MonsterKind::BoneBishop => "The congregation will now rise.",
        _ => "You have studied. This is the exam.",
    }
}

/// The heading and the epigraph of a boss's later phase, counted from 0.
pub fn phase(boss: MonsterKind, index: u8) -> (&'static str, &'static str) {
    match (boss, index) {
        (MonsterKind::Cellarer, _) => ("Last orders", "It has stopped pausing for breath."),
        (MonsterKind::DrownedMother, _) => ("High water", "She has stopped pausing for breath."),
        (MonsterKind::BoneBishop, _) => ("The last rites", "It has stopped pausing for the responses."),
        (_, ..=1) => ("Second question", "Do you remember the water, and the bones?"),
        (_, 2..) => ("Last question", "Do you know when not to strike?"),
    }
}
