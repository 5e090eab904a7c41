//! The picker's picture: the handheld, with the Orb between a hero and its Warden.

use super::pixels::stamp;
use super::{BACKLIGHT, PALETTE};
use crate::content::{Class, Species};
use stairwell_fliprogue_core::art::{Frame, Portrait, portrait};
use stairwell_grid::Rect;
use stairwell_scene::{Area, Poster, Rgb, Surface};

pub const POSTER: Poster = Poster {
    game: crate::ID,
    paint,
    sketch: [
        "╭─────────╮     ", //
        "│#.@..&.W#│  ▴  ",
        "│#########│ ◂o▸ ",
        "╰─────────╯  ▾ o",
    ],
    ink: |glyph| if glyph.is_ascii() { BACKLIGHT } else { PALETTE.muted },
};

// All lengths are in dots, and places are from the corner of the case.
const CASE: Area = Area::new(0, 0, 70, 66);
const SCREEN: Area = Area::new(5, 5, 60, 34);
const PAD: [Area; 2] = [Area::new(9, 49, 19, 7), Area::new(15, 43, 7, 19)];
const BUTTONS: [Area; 2] = [Area::new(41, 52, 9, 9), Area::new(53, 46, 9, 9)];
/// The least that shows round the case.
const MARGIN: i32 = 2;
const PLASTIC: Rgb = Rgb::hex(0x3a3d45);

fn paint(width: u32, height: u32) -> Surface {
    let mut poster = Surface::new(width, height);
    let Area { width, height, .. } = poster.area();
    let dot = (width / (CASE.width + 2 * MARGIN)).min(height / (CASE.height + 2 * MARGIN)).max(1);
    let (left, top) = ((width - CASE.width * dot) / 2, (height - CASE.height * dot) / 2);
    for y in 0..height {
        let glow = 4 + 22 * y / height;
        poster.fill(Area::new(0, y, width, 1), PALETTE.page.mix(BACKLIGHT, glow as u8));
    }

    // A raised part, with its corners cut and its shadow below.
    let mut part = |Area { x, y, width, height }, corner: i32, colour: Rgb| {
        for (drop, colour) in [(1, colour.mix(PALETTE.page, 70)), (0, colour)] {
            for inset in 0..=corner {
                let (x, y) = (left + (x + inset) * dot, top + (y + drop + corner - inset) * dot);
                let (width, height) = (width - 2 * inset, height - 2 * (corner - inset));
                poster.fill(Area::new(x, y, width * dot, height * dot), colour);
            }
        }
    };
    part(CASE, 3, PLASTIC);
    part(Area::new(SCREEN.x - 2, SCREEN.y - 2, SCREEN.width + 4, SCREEN.height + 3), 1, PALETTE.page);
    part(SCREEN, 0, BACKLIGHT);
    PAD.into_iter().for_each(|arm| part(arm, 1, PALETTE.page));
    BUTTONS.into_iter().for_each(|button| part(button, 2, BACKLIGHT));
    stamp(
        &screen(),
        [SCREEN.width, SCREEN.height],
        &mut poster,
        [left + SCREEN.x * dot, top + SCREEN.y * dot],
        dot,
    );
    poster
}

fn screen() -> Frame {
    let mut frame = Frame::BLANK;
    for (course, y) in (0..).zip([-1, 27, 31]) {
        for x in (-1..8).map(|brick| 8 * brick + 4 * (course % 2)) {
            frame.fill(Rect::new(x, y, 7, 3));
        }
    }
    portrait(&mut frame, 3, 10, Portrait::Hero(Class::Warrior));
    portrait(&mut frame, 22, 6, Portrait::Orb);
    portrait(&mut frame, 41, 10, Portrait::Monster(Species::Warden));
    frame
}
