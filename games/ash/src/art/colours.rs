//! Every colour of the game.

use super::Figure;
use crate::content::{Loot, Species};
use stairwell_scene::{Palette, Rgb};

pub static PALETTE: Palette = Palette {
    page: Rgb::hex(0x0d0a13),
    panel: Rgb::hex(0x181321),
    control: Rgb::hex(0x272035),
    border: FRAME,
    plain: CREAM,
    muted: Rgb::hex(0xaea291),
    accent: GOLD,
    danger: Rgb::hex(0xf2606f),
    good: MINT,
    info: Rgb::hex(0x7fb2f5),
    magic: Rgb::hex(0xbd96f5),
};

pub const FRAME: Rgb = Rgb::hex(0x3b2d52);
pub const FOG: Rgb = Rgb::hex(0x07060b);
pub const WALL: Rgb = Rgb::hex(0x17121f);
pub const BRICK: Rgb = Rgb::hex(0x261d35);
pub const MORTAR: Rgb = Rgb::hex(0x100c17);
pub const FLOOR: Rgb = Rgb::hex(0x363044);
pub const GRID_LINE: Rgb = Rgb::hex(0x2b2638);
pub const STAIRS: Rgb = Rgb::hex(0xa06ee8);
pub const STEPS: Rgb = Rgb::hex(0x3a2166);
pub const EYES: Rgb = Rgb::hex(0x150f1d);
pub const CREAM: Rgb = Rgb::hex(0xeadfc8);
pub const GOLD: Rgb = Rgb::hex(0xe9bd5c);
pub const MINT: Rgb = Rgb::hex(0x8ce8bd);
pub const STEEL: Rgb = Rgb::hex(0xb4b9cc);

pub const FLAME: Rgb = Rgb::hex(0xff8a3c);
pub const FROST: Rgb = Rgb::hex(0xa8dcff);
/// A floor tile on which a blast is about to land.
pub const MARKED: Rgb = FLOOR.mix(FLAME, 22);

// A glyph is thin, so as text the terrain needs brighter inks than as tiles.
pub const WALL_INK: Rgb = Rgb::hex(0x7b6c99);
pub const FLOOR_INK: Rgb = Rgb::hex(0xa59db5);

pub const fn figure(figure: Figure) -> Rgb {
    match figure {
        Figure::Hero => MINT,
        Figure::Enemy(Species::Rat) => Rgb::hex(0xf25c78),
        Figure::Enemy(Species::Wraith) => Rgb::hex(0xfab0bf),
        Figure::Enemy(Species::Spitter) => Rgb::hex(0xe673d9),
        Figure::Enemy(Species::Cinder) => Rgb::hex(0xff7448),
        Figure::Enemy(Species::Ghoul) => Rgb::hex(0xbd8f8f),
        Figure::Enemy(Species::King) => Rgb::hex(0xd9d2dc),
    }
}

pub const fn loot(loot: Loot) -> Rgb {
    match loot {
        Loot::Potion => Rgb::hex(0xff4f93),
        Loot::Scroll => Rgb::hex(0x66a6f7),
        Loot::Gold => GOLD,
        Loot::GreenPotion => Rgb::hex(0x7cc93f),
        Loot::MilkyPotion => Rgb::hex(0xe4e6f2),
        Loot::Bread => Rgb::hex(0xd99a5b),
    }
}
