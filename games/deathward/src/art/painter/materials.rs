//! The materials that sprites are made of.

use stairwell_scene::Rgb;

pub const INK: Rgb = Rgb::hex(0x0c0a12);
pub const WHITE: Rgb = Rgb::hex(0xfffdf4);
pub const BONE: Rgb = Rgb::hex(0xe6dcc0);
pub const SKIN: Rgb = Rgb::hex(0xf0bf94);
pub const FLESH: Rgb = Rgb::hex(0xe58f94);
pub const GULLET: Rgb = Rgb::hex(0x420d1c);
pub const WOOD: Rgb = Rgb::hex(0x93592e);
pub const LEATHER: Rgb = Rgb::hex(0xad7040);
pub const HIDE: Rgb = Rgb::hex(0x5e4030);
pub const LINEN: Rgb = Rgb::hex(0xb5a47e);
pub const PARCHMENT: Rgb = Rgb::hex(0xe8d5a4);
pub const STONE: Rgb = Rgb::hex(0x8f949c);
pub const SLATE: Rgb = Rgb::hex(0x555b6c);
pub const IRON: Rgb = Rgb::hex(0x78839a);
pub const STEEL: Rgb = Rgb::hex(0xc2d0e2);
pub const BRONZE: Rgb = Rgb::hex(0xd68f3e);
pub const RUST: Rgb = Rgb::hex(0xb0603a);
pub const GOLD: Rgb = Rgb::hex(0xf7c63e);
pub const BLOOD: Rgb = Rgb::hex(0xc9283c);
pub const GLARE: Rgb = Rgb::hex(0xff4238);
pub const FIRE: Rgb = Rgb::hex(0xff7a22);
pub const SPARK: Rgb = Rgb::hex(0xffe866);
pub const VENOM: Rgb = Rgb::hex(0xaeef3a);
pub const MOSS: Rgb = Rgb::hex(0x58a04a);
pub const ICE: Rgb = Rgb::hex(0x8fe3ff);
pub const WATER: Rgb = Rgb::hex(0x2c8cd0);
pub const GHOST: Rgb = Rgb::hex(0xb4f2dc);
pub const ARCANE: Rgb = Rgb::hex(0xb678ff);
pub const NIGHT: Rgb = Rgb::hex(0x4c4680);
/// The hero's, which no monster wears.
pub const CLOAK: Rgb = Rgb::hex(0x3a8fe0);

pub const fn dark(paint: Rgb) -> Rgb {
    paint.mix(Rgb::hex(0x140c28), 42)
}

pub const fn light(paint: Rgb) -> Rgb {
    paint.mix(WHITE, 42)
}
