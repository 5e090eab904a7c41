//! Another player's run on the board. It has one cold colour and no shadow, so that it is taken for
//! neither a monster nor a corpse.

use super::painter::Painter;
use super::painter::materials::{INK, STONE};
use super::palette::{ICE, WHITE};
use super::sprite::{Creature, Sprite, surface_of};
use stairwell_scene::{GhostFigure, Rgb, Surface};

const DARKEST: Rgb = Rgb::hex(0x2f6f9f);
/// In hundredths, at its head and at its feet.
const OPACITY: [usize; 2] = [80, 35];

pub fn ghost(figure: GhostFigure, side: u32) -> Surface {
    let mut sprite = surface_of(&match figure {
        GhostFigure::Walking => Sprite::Creature(Creature::Hero).draw(side),
        GhostFigure::Fallen => Painter::square(side, headstone),
    });
    let pixels = sprite.rgba_mut().as_chunks_mut::<4>().0;
    let count = pixels.len();
    for (index, pixel) in pixels.iter_mut().enumerate() {
        let lightness = u16::from(pixel[0].max(pixel[1]).max(pixel[2])) * 100 / u16::from(u8::MAX);
        let Rgb(red, green, blue) = DARKEST.mix(ICE.mix(WHITE, 40), lightness as u8);
        let opacity = OPACITY[0] - (OPACITY[0] - OPACITY[1]) * index / count;
        *pixel = [red, green, blue, (usize::from(pixel[3]) * opacity / 100) as u8];
    }
    sprite
}

fn headstone(painter: &mut Painter) {
    painter.contoured(WHITE, |painter| {
        painter.solid(STONE, "27,86 27,34 27~10 73~10 73,34 73,86");
        painter.trace(INK, 6.0, "50,28 50,66|38,41 62,41");
        painter.solid(STONE, "20,82 80,82 80,92 20,92");
    });
}
