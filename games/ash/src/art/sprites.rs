//! The tiles' designs. Each sprite is opaque, so painting a tile is one copy.

use super::colours::{self, BRICK, CREAM, EYES, FLOOR, FOG, GRID_LINE, MORTAR, STAIRS, STEPS, WALL};
use super::tile_painter::{TilePainter, UNITS};
use super::{Figure, Look};
use crate::content::{Loot, Species};
use crate::rules::Ground;
use stairwell_scene::Surface;

pub fn sprite(look: Look, side: u32) -> Surface {
    let mut painter = TilePainter::new(side);
    match look.ground {
        Ground::Fog => painter.square(0, FOG),
        Ground::Wall if look.wall_face => wall_face(&mut painter),
        Ground::Wall => wall(&mut painter),
        Ground::Floor | Ground::Stairs | Ground::Item(_) => floor(&mut painter),
    }
    match (look.ground, look.figure) {
        (Ground::Stairs, _) => stairs(&mut painter),
        (Ground::Item(loot), None) => item(&mut painter, loot),
        // The item would be hidden, so it shows as a rim around whoever stands on it.
        (Ground::Item(loot), Some(_)) => painter.square(2, colours::loot(loot)),
        (Ground::Fog | Ground::Wall | Ground::Floor, _) => {}
    }
    if let Some(who) = look.figure {
        figure(&mut painter, who);
    }
    painter.finish()
}

pub fn figure(painter: &mut TilePainter, who: Figure) {
    let colour = colours::figure(who);
    painter.square(4, colour);
    painter.rect(4, 16, 14, 2, colour.mix(EYES, 25));
    match who {
        Figure::Hero => painter.pair(7, 8, 2, 4, EYES),
        Figure::Enemy(Species::Rat) => painter.pair(6, 8, 3, 2, EYES),
        Figure::Enemy(Species::Wraith) => {
            painter.pair(6, 8, 3, 2, EYES);
            painter.pair(7, 15, 2, 3, EYES);
        }
    }
}

fn wall(painter: &mut TilePainter) {
    painter.square(0, WALL);
    painter.grid_line(MORTAR);
}

/// Two courses of bricks, the lower one offset by half a brick.
fn wall_face(painter: &mut TilePainter) {
    painter.square(0, WALL);
    painter.rect(0, 10, UNITS, 12, MORTAR);
    painter.rect(0, 10, 20, 4, BRICK);
    painter.pair(0, 16, 10, 4, BRICK.mix(MORTAR, 25));
}

fn floor(painter: &mut TilePainter) {
    painter.square(0, FLOOR);
    painter.grid_line(GRID_LINE);
}

fn stairs(painter: &mut TilePainter) {
    painter.square(2, STAIRS);
    painter.rect(6, 6, 4, 10, STEPS);
    painter.rect(6, 9, 7, 7, STEPS);
    painter.rect(6, 13, 10, 3, STEPS);
}

/// Each square bears a mark of its own, so that none is told by colour alone.
fn item(painter: &mut TilePainter, loot: Loot) {
    let colour = colours::loot(loot);
    painter.square(6, colour);
    let (light, dark) = (colour.mix(CREAM, 85), colour.mix(EYES, 60));
    match loot {
        Loot::Potion => {
            painter.rect(10, 8, 2, 6, light);
            painter.rect(8, 10, 6, 2, light);
        }
        Loot::Scroll => {
            painter.rect(8, 8, 6, 2, dark);
            painter.rect(8, 12, 6, 2, dark);
        }
        Loot::Gold => painter.rect(10, 8, 2, 6, dark),
    }
}
