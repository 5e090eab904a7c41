//! The dungeon as the hero sees and remembers it.
//!
//! A tile shows the hero, else a monster, an item, a known trap, a hazard or the ground.
//! Invariant: a known trap, key or staircase that is covered still leaves a mark.

use super::effect::{SIGHTS, draw_halo};
use super::frame::{Brush, Frame};
use super::icon::{CELL, Icon, Sprite, Sprites, sprites};
use super::motion::{Motion, Tick};
use super::picture::Picture;
use super::stage::Stage;
use crate::Millis;
use crate::content::{Hazard, Terrain};
use crate::perception::View;
use crate::rules::Thing;
use stairwell_grid::{Dir, Point, Rect};

/// The frames for which each holds a pose.
const FLAME_PACE: u32 = 1;
const WATER_PACE: u32 = 3;
const GAS_PACE: u32 = 5;
const GRASS_PACE: u32 = 10;

/// Draws the window on a blank frame, and says how long it will be until it next changes.
#[inline(never)] // Smaller on the device.
pub fn board(
    frame: &mut Frame,
    view: View,
    motion: &mut Motion,
    cursor: Option<Point>,
    now: Millis,
) -> Option<Millis> {
    let mut tick = motion.tick(now);
    let stage = &mut Stage { frame, window: view.window() };
    for at in view.window().points() {
        draw_tile(stage, view, at, &mut tick);
    }
    for monster in view.monsters() {
        if !view.window().contains(monster.at) {
            draw_pointer(stage, view, monster.at);
            continue;
        }
        draw_surroundings(stage, view, monster.at);
        if monster.asleep {
            draw_snore(stage, view, monster.at);
        }
        if monster.is_marked() {
            draw_halo(stage, stage.cell(monster.at), &SIGHTS[0]);
        }
    }
    draw_surroundings(stage, view, view.hero().at);
    if view.hero().is_engulfed() {
        stage.surround(view.hero().at);
        stage.paint(stage.cell(view.hero().at), Brush::Invert);
    }
    motion.play(stage, view, &mut tick);
    if let Some(cursor) = cursor {
        stage.surround(cursor);
    }
    tick.next_change()
}

fn draw_tile(stage: &mut Stage, view: View, at: Point, tick: &mut Tick) {
    let Some(icon) = uppermost(view, at) else { return };
    let cell = stage.cell(at);
    let pose = match icon {
        _ if !view.visible().contains(at) => 0,
        Icon::Hazard(Hazard::Fire) => tick.pose(FLAME_PACE) + (at.x + 2 * at.y) as u32,
        Icon::Hazard(_) => tick.pose(GAS_PACE),
        Icon::Terrain(Terrain::DeepWater) => tick.pose(WATER_PACE),
        Icon::Terrain(Terrain::Grass) => tick.pose(GRASS_PACE) + (at.x + at.y) as u32,
        _ => 0,
    };
    stage.draw(cell, icon.pose(pose));
    if let Some(mark) = mark_of_covered(view, at, icon) {
        stage.paint(Rect::new(cell.x, cell.y + CELL - 1, CELL, 1), Brush::Paper);
        stage.draw(cell, mark);
    }
    if !matches!(icon, Icon::Hazard(_)) && view.is_aflame(at) {
        stage.paint(cell, Brush::Invert);
    }
}

/// A creature in fire is a framed negative, in gas has a dot off each corner, and in deep water is waist deep.
/// The marks reach past its cell, so they are drawn after every tile.
fn draw_surroundings(stage: &mut Stage, view: View, at: Point) {
    const HAZE: &[u8] = &[0x81, 0, 0, 0, 0, 0, 0, 0x81];
    let cell = stage.cell(at);
    match view.hazard(at) {
        Some(Hazard::Fire) => stage.edge(cell.grown(1), Brush::Ink),
        Some(_) => stage.stamp(cell.grown(1), Picture::small(HAZE), Brush::Ink),
        None if view.terrain(at) == Some(Terrain::DeepWater) => {
            stage.cover(Rect { y: cell.y + CELL - 2, height: 2, ..cell }, &WATERLINE[0]);
        }
        None => {}
    }
}

/// Sight reaches past the screen. An arrowhead on the nearest edge points at a monster that is out there.
fn draw_pointer(stage: &mut Stage, view: View, monster: Point) {
    let window = stage.window;
    let x = monster.x.max(window.x).min(window.right() - 1);
    let edge = Point::new(x, monster.y.max(window.y).min(window.bottom() - 1));
    // A creature on that tile stays in view.
    if matches!(uppermost(view, edge), Some(Icon::Hero | Icon::Monster(_))) {
        return;
    }
    let way =
        if edge.y == monster.y { 2 + usize::from(monster.x > x) } else { usize::from(monster.y > edge.y) };
    stage.replace(edge, &POINTERS[way]);
    if let Some(mark) = mark_of_covered(view, edge, Icon::Hero) {
        stage.draw(stage.cell(edge), mark);
    }
}

fn uppermost(view: View, at: Point) -> Option<Icon> {
    if at == view.hero().at {
        return Some(Icon::Hero);
    }
    let terrain = view.terrain(at)?;
    Some(if let Some(monster) = view.monster(at) {
        Icon::Monster(monster.species)
    } else if let Some(thing) = view.thing(at) {
        Icon::Thing(thing)
    } else if view.trap(at).is_some() {
        Icon::Trap
    } else if let Some(hazard) = view.hazard(at).filter(|_| !terrain.is_landmark()) {
        Icon::Hazard(hazard)
    } else {
        Icon::Terrain(terrain)
    })
}

fn mark_of_covered(view: View, at: Point, cover: Icon) -> Option<&'static Sprite> {
    let [trap, prize] = &MARKS;
    let hides_key = !matches!(cover, Icon::Thing(Thing::Key)) && matches!(view.thing(at), Some(Thing::Key));
    match cover {
        Icon::Terrain(_) | Icon::Trap | Icon::Hazard(_) => None,
        _ if view.trap(at).is_some() => Some(trap),
        _ if hides_key || view.terrain(at).is_some_and(Terrain::is_stairs) => Some(prize),
        _ => None,
    }
}

/// The Z goes on a neighbouring tile where it hides nothing. With none free, it goes on the sleeper.
fn draw_snore(stage: &mut Stage, view: View, sleeper: Point) {
    let is_spare = |at: Point| {
        use Terrain::{FlatGrass, Floor, Grass, Puddle, Sand};
        view.window().contains(at)
            && matches!(uppermost(view, at), Some(Icon::Terrain(Floor | Grass | FlatGrass | Puddle | Sand)))
    };
    let snore = &SNORE[0];
    let sides = &[Dir::Up, Dir::Right, Dir::Left, Dir::Down];
    match sides.iter().map(|&side| sleeper + side).find(|&at| is_spare(at)) {
        Some(at) => stage.replace(at, snore),
        None => {
            let cell = stage.cell(sleeper);
            let shoulder = Rect { x: cell.x + CELL / 2, y: cell.y - CELL / 2, ..cell };
            stage.cover(shoulder, snore);
        }
    }
}

#[rustfmt::skip]
static MARKS: Sprites<2> = sprites("
  - trap    stairs or key
    ......  ......
    ......  ......
    ......  ......
    ......  ......
    ......  ......
    #.##.#  ######
");

#[rustfmt::skip]
static WATERLINE: Sprites<1> = sprites("
    .##...
    #..###
");

#[rustfmt::skip]
static SNORE: Sprites<1> = sprites("
    ......
    .####.
    ...#..
    ..#...
    .####.
    ......
");

#[rustfmt::skip]
static POINTERS: Sprites<4> = sprites("
  - up      down    left    right
    ..##..  ..##..  ..#...  ...#..
    .####.  ..##..  .##...  ...##.
    ######  ######  ######  ######
    ..##..  .####.  .##...  ...##.
    ..##..  ..##..  ..#...  ...#..
    ......  ......  ......  ......
");
