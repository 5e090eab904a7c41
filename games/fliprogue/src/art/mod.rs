//! How the game looks on a desktop: its Skin, its board as cells, and its dots as pixels.

pub mod cells;
pub mod minimap;
pub mod pixels;
pub mod poster;

use stairwell_fliprogue_core::art::Frame;
use stairwell_scene::{Dock, Ornament, Palette, PlayArea, Rgb, Skin, Typeface};

pub const BACKLIGHT: Rgb = Rgb::hex(0xff9a2e);

pub static PALETTE: Palette = Palette {
    page: Rgb::hex(0x101113),
    panel: Rgb::hex(0x24262b),
    control: Rgb::hex(0x33363d),
    border: Rgb::hex(0x4b4f59),
    plain: Rgb::hex(0xf1ede4),
    muted: Rgb::hex(0xb0aea8),
    accent: BACKLIGHT,
    danger: Rgb::hex(0xff8a80),
    good: Rgb::hex(0x93dd8f),
    info: Rgb::hex(0x86bdf5),
    magic: Rgb::hex(0xd0a8fa),
};

pub const SKIN: Skin = Skin {
    palette: &PALETTE,
    typeface: Typeface::Sans,
    ornament: Ornament::Rounded,
    play_area: Some(PlayArea {
        lists_monsters: false,
        width: Frame::WIDTH as u16,
        height: Frame::HEIGHT as u16,
        frame: stairwell_scene::Frame::Handheld,
        dock: Dock::Below,
    }),
};
