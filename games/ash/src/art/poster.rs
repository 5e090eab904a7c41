//! The picker's picture: a corner of a floor, in the game's own tiles.

use super::colours::{self, FLOOR_INK, FOG, STAIRS, WALL_INK};
use super::tile_painter::TilePainter;
use super::{Figure, Look, sprites};
use crate::content::{self, Loot, Species};
use crate::rules::Ground;
use stairwell_scene::{Poster, Rgb, Surface};

pub const POSTER: Poster = Poster { game: content::ID, paint, sketch: [MAP[3], MAP[4], MAP[5], MAP[6]], ink };

const MAP: [&str; 9] = [
    "      ###       ",
    "      #.#       ",
    "    ###.####    ",
    "#####!....>#####",
    "#.$......w.....#",
    "#..##.@....##.r#",
    "#####...r.$#####",
    "    ##.#####    ",
    "     #.#        ",
];
/// So many tiles span the shorter side.
const TILES: u32 = 7;

fn paint(width: u32, height: u32) -> Surface {
    let mut poster = Surface::new(width, height);
    poster.fill(poster.area(), FOG);
    let tile = (width.min(height) / TILES).max(1);
    let start = |side: u32, tiles: usize| (side as i32 - tiles as i32 * tile as i32) / 2;
    let (left, top) = (start(width, MAP[0].len()), start(height, MAP.len()));
    for (y, row) in MAP.iter().enumerate() {
        for (x, glyph) in row.chars().enumerate() {
            let below = MAP.get(y + 1).and_then(|row| row.chars().nth(x));
            let (ground, figure) = meaning(glyph);
            let look = Look { ground, wall_face: !matches!(below, None | Some(' ' | '#')), ..Look::FOG };
            let corner = [left + x as i32 * tile as i32, top + y as i32 * tile as i32];
            poster.copy(&sprites::tile(look, tile), corner[0], corner[1]);
            if let Some(who) = figure {
                sprites::figure(
                    &mut TilePainter::new(&mut poster, corner, tile as i32),
                    who,
                    colours::figure(who),
                );
            }
        }
    }
    poster
}

fn meaning(glyph: char) -> (Ground, Option<Figure>) {
    match glyph {
        ' ' => (Ground::Fog, None),
        '#' => (Ground::Wall, None),
        '>' => (Ground::Stairs, None),
        '!' => (Ground::Item(Loot::Potion), None),
        '$' => (Ground::Item(Loot::Gold), None),
        '@' => (Ground::Floor, Some(Figure::Hero)),
        'r' => (Ground::Floor, Some(Figure::Enemy(Species::Rat))),
        'w' => (Ground::Floor, Some(Figure::Enemy(Species::Wraith))),
        _ => (Ground::Floor, None),
    }
}

fn ink(glyph: char) -> Rgb {
    match meaning(glyph) {
        (_, Some(figure)) => colours::figure(figure),
        (Ground::Item(loot), _) => colours::loot(loot),
        (Ground::Stairs, _) => STAIRS,
        (Ground::Wall, _) => WALL_INK,
        (Ground::Fog | Ground::Floor, _) => FLOOR_INK,
    }
}
