//! Sprites of items, traps and fixtures.

mod armour;
mod boots;
mod fixtures;
mod gear;
mod potions;
mod runes;
mod scrolls;
pub mod terrain;
mod traps;
mod weapons;
pub mod worn;

use super::Prop;
use super::painter::Painter;
use super::painter::materials::*;
use crate::content::TerrainKind;
use stairwell_scene::Rgb;

pub fn draw(painter: &mut Painter, prop: Prop) {
    match prop {
        Prop::Chest => fixtures::chest(painter),
        Prop::Gold => fixtures::gold(painter),
        Prop::Potion(look) => potions::draw(painter, look),
        Prop::Scroll(look) => scrolls::draw(painter, look),
        Prop::Gear(gear) => gear::draw(painter, gear),
        Prop::Trap { kind, is_armed } => traps::draw(painter, kind, is_armed),
        Prop::Gate => fixtures::gate(painter),
        Prop::StairsUp => fixtures::stairs_up(painter),
        Prop::StairsDown => fixtures::stairs_down(painter),
        Prop::Seal => fixtures::seal(painter),
        Prop::Lore => fixtures::lore(painter),
        Prop::SealedStairs => terrain::sealed_stairs(painter),
        Prop::TippedBrazier => terrain::tipped_brazier(painter),
        Prop::Terrain(kind) => terrain::draw(painter, kind),
    }
}

pub fn glyph(prop: Prop) -> (char, Rgb) {
    match prop {
        Prop::Chest => ('=', BRONZE),
        Prop::Gold => ('$', GOLD),
        Prop::Potion(look) => ('!', legible(potions::colour(look))),
        Prop::Scroll(look) => ('~', legible(scrolls::colour(look))),
        Prop::Gear(gear) => gear::glyph(gear),
        Prop::Trap { kind, is_armed: true } => ('^', traps::colour(kind)),
        Prop::Trap { is_armed: false, .. } => ('_', STONE),
        Prop::Gate => ('|', STEEL),
        Prop::StairsUp => ('<', WHITE),
        Prop::StairsDown => ('>', GOLD),
        Prop::Seal => ('-', STONE),
        Prop::Lore => ('*', PARCHMENT),
        Prop::SealedStairs => ('-', light(BLOOD)),
        Prop::TippedBrazier => ('(', STONE),
        Prop::Terrain(TerrainKind::Door) => ('/', BRONZE),
        Prop::Terrain(TerrainKind::Water) => ('}', WATER.mix(ICE, 40)),
        Prop::Terrain(TerrainKind::Chasm) => ('\\', IRON),
        Prop::Terrain(TerrainKind::Brazier) => ('0', FIRE),
        Prop::Terrain(TerrainKind::Fire) => ('"', SPARK),
    }
}

/// Lightens a colour that would be lost on black.
fn legible(colour @ Rgb(red, green, blue): Rgb) -> Rgb {
    const DIM: u16 = 400;
    if u16::from(red) + u16::from(green) + u16::from(blue) < DIM { colour.mix(WHITE, 42) } else { colour }
}
