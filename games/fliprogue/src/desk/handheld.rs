//! The handheld's colours, and its dots made large.

use crate::art::Frame;
use stairwell_scene::{Area, Palette, Rgb, Surface, Viewport};

pub const BACKLIGHT: Rgb = Rgb::hex(0xff9a2e);
pub const INK: Rgb = Rgb::hex(0x1d1206);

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

const LARGEST_SCALE: u32 = 32;

/// Paints `frame` as large as a whole number of pixels to the dot allows, and gives that number.
pub fn enlarge(frame: &Frame, to: &mut Surface, room: Viewport) -> i32 {
    let (width, height) = (Frame::WIDTH as u32, Frame::HEIGHT as u32);
    let scale = (room.width / width).min(room.height / height).clamp(1, LARGEST_SCALE);
    to.resize(width * scale, height * scale);
    to.fill(to.area(), BACKLIGHT);
    stamp(frame, Area::new(0, 0, width as i32, height as i32), to, [0, 0], scale as i32);
    scale as i32
}

/// Paints the ink of `dots`, with its top left corner at `corner`.
pub fn stamp(frame: &Frame, dots: Area, to: &mut Surface, [left, top]: [i32; 2], scale: i32) {
    for y in 0..dots.height {
        for x in (0..dots.width).filter(|x| frame.is_ink((dots.x + x) as i16, (dots.y + y) as i16)) {
            to.fill(Area::new(left + x * scale, top + y * scale, scale, scale), INK);
        }
    }
}
