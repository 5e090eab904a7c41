//! The whole floor on one screen, at 2 x 2 dots a tile.
//!
//! Invariant: it shows only what has been explored, and nothing on it blinks.

use super::frame::Frame;
use super::icon::{Sprites, sprites};
use super::picture::Picture;
use crate::content::Terrain;
use crate::perception::View;
use crate::rules::Tiles;
use stairwell_grid::{Dir, Point, Rect};

const SCALE: i16 = 2;
/// A marker is centred on its tile, and reaches this far beyond it.
const OVERHANG: i16 = 2;

/// Draws on a blank frame.
pub fn floor_map(frame: &mut Frame, view: View) {
    let [door, up, down, hero, stall] = &MARKERS;
    visit_explored(view, &mut |at, terrain| {
        let ground = if view.trap(at).is_some() { TRAP } else { pattern(view, terrain, at) };
        frame.stamp(at.x * SCALE, at.y * SCALE, Picture::small(ground));
    });
    visit_explored(view, &mut |at, terrain| {
        if let Terrain::Door | Terrain::OpenDoor = terrain {
            mark(frame, at, door);
        }
    });
    visit_explored(view, &mut |at, terrain| match terrain {
        Terrain::StairsUp => mark(frame, at, up),
        Terrain::StairsDown => mark(frame, at, down),
        Terrain::Merchant => mark(frame, at, stall),
        _ => {}
    });
    mark(frame, view.hero().at, hero);
}

fn visit_explored(view: View, visit: &mut dyn FnMut(Point, Terrain)) {
    for at in Tiles::BOUNDS.points() {
        if let Some(terrain) = view.terrain(at) {
            visit(at, terrain);
        }
    }
}

// Each is two columns of two dots.
const SOLID: &[u8] = &[0b11, 0b11];
const BARS: &[u8] = &[0b11, 0b00];
const RIPPLE: &[u8] = &[0b01, 0b01];
const TRAP: &[u8] = &[0b01, 0b10];
const SPECK: &[u8] = &[0b01, 0b00];

fn pattern(view: View, terrain: Terrain, at: Point) -> &'static [u8] {
    // A speck against a wall would only blur it.
    let is_clear = |side: Dir| view.terrain(at + side).is_none_or(|it| !it.is_solid());
    match terrain {
        Terrain::Wall | Terrain::HiddenDoor | Terrain::Statue => SOLID,
        Terrain::Grate | Terrain::Chasm => BARS,
        Terrain::DeepWater => RIPPLE,
        Terrain::Grass => SPECK,
        _ if at.x % 2 == 0 && at.y % 2 == 0 && is_clear(Dir::Up) && is_clear(Dir::Left) => SPECK,
        _ => &[],
    }
}

/// Draws a marker with a rim of paper, which sets it off from walls.
fn mark(frame: &mut Frame, at: Point, marker: &'static [u8]) {
    let (left, top, marker) = (at.x * SCALE - OVERHANG, at.y * SCALE - OVERHANG, Picture::small(marker));
    marker.trace(left, top, &mut |x, y| frame.erase(Rect::around(Point::new(x, y), 1)));
    frame.stamp(left, top, marker);
}

#[rustfmt::skip]
static MARKERS: Sprites<5> = sprites("
  - door    up      down    hero    stall
    ......  ......  ......  .####.  ..#...
    .####.  ..##..  ######  ##..##  .####.
    .#..#.  .####.  ######  #.##.#  .##...
    .#..#.  ######  .####.  #.##.#  ...##.
    .####.  ######  ..##..  ##..##  .####.
    ......  ......  ......  .####.  ...#..
");
