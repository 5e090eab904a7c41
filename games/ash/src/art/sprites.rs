//! The tiles' designs. Each sprite is opaque, so painting a tile is one copy.

use super::colours::{self, BRICK, CREAM, EYES, FLOOR, FOG, GRID_LINE, MORTAR, STAIRS, STEPS, WALL};
use super::pen::{Pen, UNITS};
use super::{Figure, Look};
use crate::content::{Loot, Species};
use crate::rules::Ground;
use stairwell_scene::Surface;

pub fn sprite(look: Look, side: u32) -> Surface {
    let mut pen = Pen::new(side);
    match look.ground {
        Ground::Fog => pen.square(0, FOG),
        Ground::Wall if look.wall_face => wall_face(&mut pen),
        Ground::Wall => wall(&mut pen),
        Ground::Floor | Ground::Stairs | Ground::Item(_) => floor(&mut pen),
    }
    match (look.ground, look.figure) {
        (Ground::Stairs, _) => stairs(&mut pen),
        (Ground::Item(loot), None) => item(&mut pen, loot),
        // The item would be hidden, so it shows as a rim around whoever stands on it.
        (Ground::Item(loot), Some(_)) => pen.square(2, colours::loot(loot)),
        _ => {}
    }
    if let Some(who) = look.figure {
        figure(&mut pen, who);
    }
    pen.finish()
}

pub fn figure(pen: &mut Pen, who: Figure) {
    let colour = colours::figure(who);
    pen.square(4, colour);
    pen.rect(4, 16, 14, 2, colour.mix(EYES, 25));
    match who {
        Figure::Hero => pen.pair(7, 8, 2, 4, EYES),
        Figure::Enemy(Species::Rat) => pen.pair(6, 8, 3, 2, EYES),
        Figure::Enemy(Species::Wraith) => {
            pen.pair(6, 8, 3, 2, EYES);
            pen.pair(7, 15, 2, 3, EYES);
        }
    }
}

fn wall(pen: &mut Pen) {
    pen.square(0, WALL);
    pen.grid_line(MORTAR);
}

/// Two courses of bricks, the lower one offset by half a brick.
fn wall_face(pen: &mut Pen) {
    pen.square(0, WALL);
    pen.rect(0, 10, UNITS, 12, MORTAR);
    pen.rect(0, 10, 20, 4, BRICK);
    pen.pair(0, 16, 10, 4, BRICK.mix(MORTAR, 25));
}

fn floor(pen: &mut Pen) {
    pen.square(0, FLOOR);
    pen.grid_line(GRID_LINE);
}

fn stairs(pen: &mut Pen) {
    pen.square(2, STAIRS);
    pen.rect(6, 6, 4, 10, STEPS);
    pen.rect(6, 9, 7, 7, STEPS);
    pen.rect(6, 13, 10, 3, STEPS);
}

/// Each square bears a mark of its own, so that none is told by colour alone.
fn item(pen: &mut Pen, loot: Loot) {
    let colour = colours::loot(loot);
    pen.square(6, colour);
    let (light, dark) = (colour.mix(CREAM, 85), colour.mix(EYES, 60));
    match loot {
        Loot::Potion => {
            pen.rect(10, 8, 2, 6, light);
            pen.rect(8, 10, 6, 2, light);
        }
        Loot::Scroll => {
            pen.rect(8, 8, 6, 2, dark);
            pen.rect(8, 12, 6, 2, dark);
        }
        Loot::Gold => pen.rect(10, 8, 2, 6, dark),
    }
}
