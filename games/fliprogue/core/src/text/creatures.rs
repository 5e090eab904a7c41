//! Monsters, what ails them and the hero, and what the hero dies of.

use super::table::{Pairs, Texts, packed, pairs, texts};
use crate::content::{Species, Status};
use crate::rules::Cause;
use strum::EnumCount;

const NAMES: Texts<{ Species::COUNT }> = texts![
    "Rat",
    "Bat",
    "Snake",
    "Kobold",
    "Goblin",
    "Skeleton Archer",
    "Wisp",
    "Slime",
    "Wight",
    "Ogre",
    "Cube",
    "Dragonling",
    "Eel",
    "Mimic",
    "Lurker",
    "Yonder Warden",
    "King Gnaw",
    "Mother Bog",
    "Sir Rust",
    "Old Quiver",
    "Dame Silk",
];

/// Each warns of what the monster does.
const FLAVOURS: Texts<{ Species::COUNT }> = texts![
    "Seldom where you swing.\nIt was here first.",
    "There, then here.\nOnly wants a sip.",
    "All neck, and now and|then a little venom.",
    "Brave in threes.",
    "Saving up for something.\nYou could inherit.",
    "Clack. Nothing personal.",
    "A light to lose your|eyes by.",
    "Cut it in two and both|halves take offence.",
    "Unseen until the cold|hand is on you.",
    "Has one idea, and it|leaves you stunned.",
    "Keeps the halls clean.\nRoom for one inside.",
    "Still teething. Do not|stand in line with it.",
    "Owns the water.\nHas no claim on land.",
    "The treasure, it turns|out, was you.",
    "The grass was not|moving in any wind.",
    "It does not hurry.\nIt knows the stairs.",
    "Two bites unless marked.\nLead him into a puddle.",
    "Mends unless marked.\nLead her onto sand.",
    "Plated unless marked.\nLead him into a puddle.",
    "Shoots unless marked.\nLead him into a puddle.",
    "Slows you unless marked.\nLead her onto sand.",
];

/// A word, and its abbreviation for the `Fx:` line.
const STATUSES: Pairs<{ Status::COUNT }> = pairs![
    ("burning", "Burn"),
    ("poisoned", "Pois"),
    ("slowed", "Slow"),
    ("afraid", "Fear"),
    ("blind", "Blnd"),
    ("confused", "Conf"),
    ("stunned", "Stun"),
    ("warded", "Ward"),
    ("marked", "Mark"),
];

pub fn species(species: Species) -> &'static str {
    NAMES.get(species as usize)
}

/// As the log has it.
pub fn species_short(kind: Species) -> &'static str {
    match kind {
        Species::Archer => "S.Archer",
        Species::Warden => "Warden",
        _ => species(kind),
    }
}

pub fn flavour(species: Species) -> &'static str {
    FLAVOURS.get(species as usize)
}

pub fn status(status: Status) -> &'static str {
    STATUSES.0.get(status as usize)
}

pub fn status_short(status: Status) -> &'static str {
    STATUSES.1.get(status as usize)
}

/// For the status row of Game Over.
pub fn cause_label(cause: Cause) -> &'static str {
    packed!(match cause {
        Cause::Monster(_) | Cause::ArrowTrap => "KILLED",
        Cause::Fall => "FELL",
        Cause::Fire => "BURN",
        Cause::Poison => "POIS",
        Cause::Starvation => "STRV",
    })
}

pub fn cause(cause: Cause) -> &'static str {
    match cause {
        Cause::Monster(killer) => species_short(killer),
        Cause::ArrowTrap => "a trap",
        Cause::Fall => "a fall",
        Cause::Fire => "fire",
        Cause::Poison => "poison",
        Cause::Starvation => "hunger",
    }
}
