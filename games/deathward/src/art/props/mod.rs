//! Whatever lies on the floor, or is built into it.

mod armour;
mod boots;
mod fixtures;
mod gear;
mod potions;
mod runes;
mod scrolls;
mod traps;
mod weapons;

use super::Prop;
use super::pen::Pen;
use super::pen::paints::*;
use stairwell_scene::Rgb;

pub fn draw(pen: &mut Pen, prop: Prop) {
    match prop {
        Prop::Chest => fixtures::chest(pen),
        Prop::Gold => fixtures::gold(pen),
        Prop::Potion(look) => potions::draw(pen, look),
        Prop::Scroll(look) => scrolls::draw(pen, look),
        Prop::Gear(gear) => gear::draw(pen, gear),
        Prop::Trap { kind, is_armed } => traps::draw(pen, kind, is_armed),
        Prop::Gate => fixtures::gate(pen),
        Prop::StairsUp => fixtures::stairs_up(pen),
        Prop::StairsDown => fixtures::stairs_down(pen),
        Prop::Seal => fixtures::seal(pen),
        Prop::Lore => fixtures::lore(pen),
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
    }
}

/// Lightens a colour that would be lost on black.
fn legible(colour @ Rgb(red, green, blue): Rgb) -> Rgb {
    const DIM: u16 = 400;
    if u16::from(red) + u16::from(green) + u16::from(blue) < DIM { colour.mix(WHITE, 42) } else { colour }
}
