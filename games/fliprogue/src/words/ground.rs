//! Terrain and traps, as Look names them.

use super::texts::packed;
use crate::content::{Terrain, Trap};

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
