//! The designs of tiles, and of the figures that are drawn over them.

use super::colours::{
    self, BRICK, CREAM, EYES, FLAME, FLOOR, FOG, FROST, GOLD, GRID_LINE, MARKED, MINT, MORTAR, PALETTE,
    STAIRS, STEPS, WALL,
};
use super::tile_painter::{TilePainter, UNITS};
use super::{Figure, Look};
use crate::content::{Loot, Species};
use crate::rules::{Enemy, Ground, Hero, State};
use stairwell_scene::{Rgb, Surface};

/// It is opaque, so painting a tile is one copy.
pub fn tile(look: Look, side: u32) -> Surface {
    let mut surface = Surface::new(side, side);
    let painter = &mut TilePainter::new(&mut surface, [0, 0], side as i32);
    match look.ground {
        Ground::Fog => painter.square(0, FOG),
        Ground::Wall if look.wall_face => wall_face(painter),
        Ground::Wall => wall(painter),
        _ if look.is_marked => marked_floor(painter),
        Ground::Floor | Ground::Stairs | Ground::Item(_) => floor(painter),
    }
    match look.ground {
        Ground::Stairs => stairs(painter),
        // The item would be hidden, so it shows as a rim around whoever stands on it.
        Ground::Item(loot) if look.is_occupied => painter.square(2, colours::loot(loot)),
        Ground::Item(_) if look.is_flask => flask(painter),
        Ground::Item(loot) => item(painter, loot),
        Ground::Fog | Ground::Wall | Ground::Floor => {}
    }
    surface
}

pub fn hero(painter: &mut TilePainter, hero: &Hero, is_flashing: bool) {
    let is_hidden = hero.kit.hidden_turns > 0;
    figure(painter, Figure::Hero, if is_flashing { PALETTE.danger } else { MINT });
    if is_hidden {
        painter.square(6, FLOOR);
        painter.pair(7, 8, 2, 4, MINT);
    }
    if hero.kit.is_raging {
        painter.pair(4, 1, 3, 3, PALETTE.danger);
    }
}

pub fn enemy(painter: &mut TilePainter, enemy: Enemy, full_hp: u16, is_flashing: bool) {
    let who = Figure::Enemy(enemy.species);
    let colour = match enemy.state {
        _ if is_flashing => CREAM,
        State::Stunned(_) => colours::figure(who).mix(FROST, 65),
        State::Aiming(_) => colours::figure(who).mix(CREAM, 35),
        State::Ready | State::Reloading(_) => colours::figure(who),
    };
    figure(painter, who, colour);
    if let State::Stunned(_) = enemy.state {
        painter.pair(4, 1, 2, 2, CREAM);
        painter.rect(10, 0, 2, 2, CREAM);
    }
    if enemy.hp < full_hp {
        const WIDTH: i32 = 18;
        painter.rect(2, 19, WIDTH, 3, EYES);
        painter.rect(2, 19, (WIDTH * i32::from(enemy.hp) / i32::from(full_hp)).max(2), 3, PALETTE.danger);
    }
}

/// Each has a face of its own, so that none is told by colour alone.
pub fn figure(painter: &mut TilePainter, who: Figure, colour: Rgb) {
    painter.square(4, colour);
    painter.rect(4, 16, 14, 2, colour.mix(EYES, 25));
    let Figure::Enemy(species) = who else { return painter.pair(7, 8, 2, 4, EYES) };
    painter.pair(6, 8, 3, 2, EYES);
    match species {
        Species::Rat => {}
        Species::Wraith => painter.pair(7, 15, 2, 3, EYES),
        Species::Spitter => {
            painter.pair(2, 10, 2, 5, colour);
            painter.rect(9, 12, 4, 4, EYES);
        }
        Species::Cinder => {
            painter.pair(5, 2, 2, 2, GOLD);
            painter.rect(9, 0, 4, 4, GOLD);
        }
        Species::Ghoul => {
            painter.rect(6, 12, 10, 4, EYES);
            painter.pair(7, 12, 2, 3, CREAM);
        }
        Species::King => {
            painter.pair(1, 6, 3, 12, colour.mix(EYES, 35));
            painter.rect(3, 3, 16, 3, GOLD);
            painter.pair(3, 0, 3, 3, GOLD);
            painter.rect(9, 0, 4, 3, GOLD);
            painter.pair(6, 10, 3, 2, FLAME);
        }
    }
}

fn marked_floor(painter: &mut TilePainter) {
    painter.square(0, MARKED);
    for y in [1, UNITS - 3] {
        painter.pair(1, y, 6, 2, FLAME);
    }
    for y in [1, UNITS - 7] {
        painter.pair(1, y, 2, 6, FLAME);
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

/// Each has a mark or a shape of its own, so that none is told by colour alone.
pub fn item(painter: &mut TilePainter, loot: Loot) {
    let colour = colours::loot(loot);
    let (light, dark) = (colour.mix(CREAM, 85), colour.mix(EYES, 60));
    match loot {
        Loot::MilkyPotion => painter.rect(6, 12, 10, 4, colour),
        Loot::Bread => painter.rect(4, 10, 14, 6, colour),
        Loot::Potion | Loot::GreenPotion | Loot::Scroll | Loot::Gold => painter.square(6, colour),
    }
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
        Loot::GreenPotion => {
            painter.rect(9, 4, 4, 2, light);
            painter.square(9, dark);
        }
        Loot::MilkyPotion => {
            painter.rect(8, 9, 6, 3, colour);
            painter.rect(9, 4, 4, 5, colour.mix(EYES, 35));
        }
        Loot::Bread => {
            painter.rect(6, 7, 10, 3, colour);
            painter.rect(4, 14, 14, 2, colour.mix(EYES, 30));
            painter.pair(8, 8, 2, 4, light);
        }
    }
}

/// Wild's crimson potion may do anything, so it lacks the cross of Classic's.
pub fn flask(painter: &mut TilePainter) {
    let colour = colours::loot(Loot::Potion);
    painter.rect(6, 10, 10, 5, colour);
    painter.rect(8, 8, 6, 9, colour);
    painter.rect(9, 4, 4, 4, colour.mix(EYES, 35));
    painter.rect(8, 10, 2, 2, CREAM);
}
