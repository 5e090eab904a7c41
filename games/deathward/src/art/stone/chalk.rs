//! Ground that is on the map but has not been seen in this life, drawn as if in chalk on a slate.

use super::edges::{Sides, ragged};
use super::texture::{CLEAR, each, least, most, opaque, roll, split, texture, unit};
use crate::art::palette::{BONE, UNSEEN};
use crate::art::regions::Style;
use stairwell_scene::Rgb;
use tiny_skia::Pixmap;

impl Style {
    pub fn chalk(&self) -> Rgb {
        BONE.mix(self.hue, 35)
    }

    /// The floor of the chalk map, with `percent` of chalk rubbed into it.
    pub fn slate(&self, percent: u8) -> Rgb {
        UNSEEN.mix(self.chalk(), 11 + percent)
    }
}

/// On a wall: a line along the `open` sides, with hatching behind it.
pub fn outline(side: u32, open: Sides, style: &Style) -> Pixmap {
    const STROKES: f32 = 5.0;
    const GRAIN: f32 = 32.0;
    let (chalk, pixels) = (opaque(style.chalk()), side as f32);
    // On a small map the line is what is left to go by.
    let half_line = most(0.035, 0.8 / pixels);
    texture(side, |x, y| {
        let away = open.distance(x, y, 1.0, 1.0);
        if away > 0.75 {
            return CLEAR;
        }
        let waver = ragged(x, y);
        let inset = away - half_line - (0.02 + style.roughness) * waver;
        let line = unit((half_line - inset.abs()) * pixels + 0.5);
        let off_stroke = (split((x + y) * STROKES).1 - 0.5).abs() / STROKES;
        let stroke = least(unit((0.02 - off_stroke) * pixels + 0.5), unit(inset * pixels));
        let hatching = 0.42 * stroke * unit(5.0 * (0.36 + 0.3 * waver - away));
        let dust = 0.7 + 0.3 * roll((x * GRAIN) as i32, (y * GRAIN) as i32);
        chalk * each(dust * most(0.8 * line, hatching))
    })
}

/// Keeps `percent` of a picture's light, and its hue, for what would be lost in white chalk.
pub fn dimmed(mut picture: Pixmap, percent: u16) -> Pixmap {
    for pixel in picture.data_mut().as_chunks_mut::<4>().0 {
        pixel[..3].iter_mut().for_each(|channel| *channel = (u16::from(*channel) * percent / 100) as u8);
    }
    picture
}

/// Redraws a picture in chalk alone, with up to `percent` of it where the picture is lightest.
pub fn copied(mut picture: Pixmap, style: &Style, percent: u8) -> Pixmap {
    let (slate, chalk) = (style.slate(0), style.slate(percent));
    for pixel in picture.data_mut().as_chunks_mut::<4>().0.iter_mut().filter(|pixel| pixel[3] > 0) {
        let [red, green, blue, alpha] = pixel.map(u32::from);
        let light = (red + 2 * green + blue) / 4;
        let rub = |slate: u8, chalk: u8| {
            ((u32::from(slate) * alpha.saturating_sub(light) + u32::from(chalk) * light.min(alpha)) / 255)
                as u8
        };
        *pixel = [rub(slate.0, chalk.0), rub(slate.1, chalk.1), rub(slate.2, chalk.2), pixel[3]];
    }
    picture
}
