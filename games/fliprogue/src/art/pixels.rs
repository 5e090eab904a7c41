//! The handheld's dots, made large.

use super::BACKLIGHT;
use crate::content::{Class, Species};
use crate::rules::Tiles;
use stairwell_fliprogue_core::art::{self, CELL, Frame, Icon, Portrait, STAGE};
use stairwell_fliprogue_core::perception::View;
use stairwell_fliprogue_core::screens::{HandheldGame, Screen};
use stairwell_scene::{Area, GhostFigure, Millis, Picture, Point, Rgb, Surface, Tiling, Viewport};
use strum::VariantArray;

const INK: Rgb = Rgb::hex(0x1d1206);
const LARGEST_SCALE: u32 = 32;
const FLOOR_PICTURE_SCALE: i32 = 3;
const PORTRAIT_DOTS: i32 = 16;

/// Paints the screen at the largest whole scale that fits, and says when to paint it again.
pub fn paint(
    handheld: &mut HandheldGame,
    to: &mut Surface,
    viewport: Viewport,
    now: Millis,
) -> Option<Millis> {
    let mut frame = Frame::BLANK;
    let wait = handheld.draw(&mut frame, now as stairwell_fliprogue_core::Millis);
    let (width, height) = (Frame::WIDTH as u32, Frame::HEIGHT as u32);
    let scale = (viewport.width / width).min(viewport.height / height).clamp(1, LARGEST_SCALE);
    to.resize(width * scale, height * scale);
    to.fill(to.area(), BACKLIGHT);
    stamp(&frame, [width as i32, height as i32], to, [0, 0], scale as i32);
    let [x, y, width, height, tile] =
        [STAGE.x, STAGE.y, STAGE.width, STAGE.height, CELL].map(|dots| i32::from(dots) * scale as i32);
    to.tiling = match handheld.screen() {
        Screen::Play | Screen::Cursor(_) => Tiling { area: Area::new(x, y, width, height), tile },
        _ => Tiling::default(),
    };
    wait.map(|wait| now + Millis::from(wait))
}

pub const EMBLEM: Picture = Picture { game: crate::ID, id: 0, draw: picture, glyph: '&', ink: BACKLIGHT };

/// Its sprite, as the little screen shows it.
pub fn monster(species: Species) -> Picture {
    Picture { id: 1 + species as u32, glyph: species.glyph(), ..EMBLEM }
}

fn picture(id: u32, side: u32) -> Surface {
    let (mut frame, mut picture) = (Frame::BLANK, Surface::new(side, side));
    let (dots, border) = match id.checked_sub(1) {
        Some(species) => {
            frame.icon(0, 0, Icon::Monster(Species::VARIANTS[species as usize]));
            (i32::from(CELL), 1)
        }
        None => {
            art::portrait(&mut frame, 0, 0, Portrait::Hero(Class::Warrior));
            (PORTRAIT_DOTS, 0)
        }
    };
    picture.fill(picture.area(), BACKLIGHT);
    let scale = (side as i32 / (dots + border)).max(1);
    let margin = (side as i32 - scale * dots) / 2;
    stamp(&frame, [dots; 2], &mut picture, [margin; 2], scale);
    picture
}

/// Half faded, as dots are on a slow display that has just moved on.
pub fn ghost(figure: GhostFigure, side: u32) -> Surface {
    const FADED: u8 = 125;
    let rows = match figure {
        GhostFigure::Walking => [".###. ", "##### ", "#.#.# ", "##### ", "#.#.# ", "      "],
        GhostFigure::Fallen => ["..#.. ", "##### ", "..#.. ", "..#.. ", ".###. ", "      "],
    };
    Surface::of_dots(&rows, side, |dot| match dot {
        b'#' => Some((INK, FADED)),
        b'.' => Some((BACKLIGHT, FADED)),
        _ => None,
    })
}

/// Every tile of the floor, without the hero.
pub fn whole_floor(view: View) -> Surface {
    let in_pixels = |tiles: i16| i32::from(tiles * CELL) * FLOOR_PICTURE_SCALE;
    let mut picture =
        Surface::new(in_pixels(Tiles::BOUNDS.width) as u32, in_pixels(Tiles::BOUNDS.height) as u32);
    picture.fill(picture.area(), BACKLIGHT);
    for (at, icon) in Tiles::BOUNDS.points().filter_map(|at| Some((at, icon(view, at)?))) {
        let mut frame = Frame::BLANK;
        frame.icon(0, 0, icon);
        stamp(&frame, [CELL.into(); 2], &mut picture, [at.x, at.y].map(in_pixels), FLOOR_PICTURE_SCALE);
    }
    picture
}

fn icon(view: View, at: Point) -> Option<Icon> {
    let monster = view.monster(at).map(|monster| Icon::Monster(monster.species));
    let trap = view.trap(at).map(|_| Icon::Trap);
    monster.or(view.thing(at).map(Icon::Thing)).or(trap).or(view.terrain(at).map(Icon::Terrain))
}

/// Paints the ink of the top left `width` x `height` dots of `frame`, from the pixel at `left`, `top`.
pub(super) fn stamp(
    frame: &Frame,
    [width, height]: [i32; 2],
    to: &mut Surface,
    [left, top]: [i32; 2],
    scale: i32,
) {
    for y in 0..height {
        for x in (0..width).filter(|&x| frame.is_ink(x as i16, y as i16)) {
            to.fill(Area::new(left + x * scale, top + y * scale, scale, scale), INK);
        }
    }
}
