//! High contrast: one palette for every game, and boards pushed towards it.

use stairwell_scene::{Board, Light, Palette, Rgb, Surface};

const BLACK: Rgb = Rgb::hex(0x000000);
const WHITE: Rgb = Rgb::hex(0xffffff);

pub(crate) static HIGH_CONTRAST: Palette = Palette {
    page: BLACK,
    panel: BLACK,
    control: Rgb::hex(0x1a1a1a),
    border: Rgb::hex(0xd0d0d0),
    plain: WHITE,
    muted: Rgb::hex(0xdadada),
    accent: Rgb::hex(0xffe14d),
    danger: Rgb::hex(0xff9d94),
    good: Rgb::hex(0x7dffa8),
    info: Rgb::hex(0x8fd3ff),
    magic: Rgb::hex(0xe2b8ff),
};

/// The least contrast of a glyph with its ground. The gap keeps what is remembered apart from what is seen.
const LIT: f32 = 7.5;
const REMEMBERED: f32 = 4.75;
const NUDGE: u8 = 8;

/// Moves each known cell's ink and ground apart, keeping their hues.
pub(crate) fn sharpen(board: &mut Board) {
    for cell in board.cells.iter_mut().filter(|cell| cell.light != Light::Unseen && cell.glyph != ' ') {
        let least = if cell.light == Light::Lit { LIT } else { REMEMBERED };
        let (light, dark) = if luminance(cell.ink) >= luminance(cell.ground) {
            (&mut cell.ink, &mut cell.ground)
        } else {
            (&mut cell.ground, &mut cell.ink)
        };
        while luminance(*light) + 0.05 < least * (luminance(*dark) + 0.05) {
            (*light, *dark) = (light.mix(WHITE, NUDGE), dark.mix(BLACK, NUDGE));
        }
    }
}

/// Stretches the shades that the games use most over the whole range.
pub(crate) fn brighten(surface: &mut Surface) {
    const BLACK_POINT: usize = 6;
    const WHITE_POINT: usize = 172;
    let levels: [u8; 256] = std::array::from_fn(|level| {
        (255 * (level.clamp(BLACK_POINT, WHITE_POINT) - BLACK_POINT) / (WHITE_POINT - BLACK_POINT)) as u8
    });
    let level = |channel: u8| levels[usize::from(channel)];
    surface.margin = surface.margin.map(|Rgb(red, green, blue)| Rgb(level(red), level(green), level(blue)));
    // Full opacity maps to itself.
    for channel in surface.rgba_mut() {
        *channel = level(*channel);
    }
}

/// Close to sRGB's, with a cubic in place of its power.
fn luminance(Rgb(red, green, blue): Rgb) -> f32 {
    let linear = |channel: u8| {
        let level = f32::from(channel) / 255.0;
        level * (0.0125 + level * (0.6822 + level * 0.3053))
    };
    0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue)
}
