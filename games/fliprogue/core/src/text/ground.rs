//! Terrain, traps and hazards, as Look names them.

use super::table::packed;
use crate::content::{Hazard, Terrain, Trap};

/// A hidden door keeps its secret.
#[inline(never)] // Smaller on the device.
pub fn terrain(terrain: Terrain) -> &'static str {
    packed!(match terrain {
        Terrain::Wall | Terrain::HiddenDoor => "Wall",
        Terrain::Floor => "Floor",
        Terrain::Door => "Door",
        Terrain::StairsUp => "Stairs up",
        Terrain::StairsDown => "Stairs down",
        Terrain::Grass => "Tall grass",
        Terrain::Puddle => "Puddle",
        Terrain::DeepWater => "Deep water",
        Terrain::Sand => "Sand",
        Terrain::Ice => "Ice",
        Terrain::Grate => "Grate",
        Terrain::Button => "Button",
        Terrain::Statue => "Old god's statue",
        Terrain::OpenDoor => "Open door",
        Terrain::FlatGrass => "Flat grass",
        Terrain::OpenGrate => "Open grate",
        Terrain::PressedButton => "Pressed button",
        Terrain::Chasm => "Chasm",
        Terrain::Vent => "Marsh vent",
        Terrain::Merchant => "Merchant",
        Terrain::Ashes => "Ashes",
    })
}

pub fn hazard(hazard: Hazard) -> &'static str {
    packed!(match hazard {
        Hazard::Fire => "Flames",
        Hazard::Poison => "Poison gas",
        Hazard::Smoke => "Smoke",
        Hazard::Marsh => "Marsh gas",
    })
}

pub fn trap(trap: Trap) -> &'static str {
    packed!(match trap {
        Trap::Arrow => "Arrow trap",
        Trap::Fire => "Fire trap",
        Trap::Snare => "Snare",
        Trap::Poison => "Poison trap",
    })
}
