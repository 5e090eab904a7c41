//! The known floor in colour, for the HUD.

use super::cells::{self, LIT_GROUND, STONE};
use super::{BACKLIGHT, PALETTE};
use crate::content::Terrain;
use crate::perception::View;
use crate::rules::{Thing, Tiles};
use stairwell_grid::Rect;
use stairwell_scene::{MapMark, Minimap, Point, Rgb};

/// In tiles. A first room is not blown up to fill the map.
const SMALLEST: Point = Point::new(27, 14);
const WALL: Rgb = STONE.mix(PALETTE.page, 40);
const FLOOR: Rgb = STONE.mix(PALETTE.page, 84);
const LIT_FLOOR: Rgb = LIT_GROUND.mix(BACKLIGHT, 22);
/// How much of its own colour any other ground takes, in hundredths.
const TINT: u8 = 50;

/// `things` are those that the player has seen on this floor.
pub fn minimap(view: View, things: impl Iterator<Item = (Point, Thing)>) -> Minimap {
    let area = known_area(view);
    let things = things.filter(|&(_, thing)| thing != Thing::OpenChest);
    let mut marks = Vec::from_iter(things.map(|(at, it)| (at, MapMark::Thing, cells::thing_glyph(it).1)));
    for at in view.explored().points() {
        marks.extend(match view.terrain(at) {
            Some(Terrain::StairsUp) => Some((at, MapMark::StairsUp, PALETTE.muted)),
            Some(Terrain::StairsDown) => Some((at, MapMark::StairsDown, PALETTE.good)),
            _ => None,
        });
    }

    marks.extend(view.monsters().map(|it| (it.at, MapMark::Monster, cells::cell(view, it.at).ink)));
    marks.push((view.hero().at, MapMark::Player, PALETTE.plain));
    let ground = area.points().map(|at| ground(view, at)).collect();
    Minimap { area, ground, window: (view.window(), BACKLIGHT.mix(PALETTE.page, 35)), marks }
}

/// All that is explored or on the screen, with a margin for the marks.
fn known_area(view: View) -> Rect {
    let window = view.window();
    let (mut first, mut last) = (Point::new(window.x, window.y), Point::new(window.right(), window.bottom()));
    for at in view.explored().points() {
        first = Point::new(first.x.min(at.x), first.y.min(at.y));
        last = Point::new(last.x.max(at.x + 1), last.y.max(at.y + 1));
    }
    let size = last - first;
    let (width, height) = (SMALLEST.x.max(size.x + 2), SMALLEST.y.max(size.y + 2));
    Rect::new(first.x - (width - size.x) / 2, first.y - (height - size.y) / 2, width, height)
}

fn ground(view: View, at: Point) -> Option<Rgb> {
    let terrain = view.terrain(at).filter(|_| Tiles::BOUNDS.contains(at))?;
    let floor = if view.visible().contains(at) { LIT_FLOOR } else { FLOOR };
    let ink = match (terrain, cells::terrain_glyph(terrain)) {
        (Terrain::Wall | Terrain::HiddenDoor, _) => return Some(WALL),
        _ if view.trap(at).is_some() => PALETTE.magic,
        _ if let Some(hazard) = view.hazard(at) => cells::hazard_glyph(hazard).1,
        (Terrain::Chasm, _) => return Some(Rgb::default()),
        (Terrain::Door | Terrain::OpenDoor | Terrain::Merchant | Terrain::Button, (_, ink)) => {
            return Some(ink);
        }
        (Terrain::Sand | Terrain::Puddle | Terrain::FlatGrass, (_, ink)) => {
            return Some(floor.mix(ink, TINT / 2));
        }
        (_, ('.' | '<' | '>', _)) => return Some(floor),
        (_, (_, ink)) => ink,
    };
    Some(floor.mix(ink, TINT))
}
