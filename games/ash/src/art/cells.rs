//! The board as glyphs and names.

use super::colours::{self, EYES, FLOOR, FLOOR_INK, FOG, PALETTE, WALL, WALL_INK};
use super::{Figure, Look};
use crate::content::{MAP_HEIGHT, MAP_WIDTH};
use crate::rules::{Ground, View};
use stairwell_scene::{Board, Cell, Light};

pub fn board(view: Option<View>) -> Board {
    let player = view.map(|view| view.hero().at);
    Board::from_fn(MAP_WIDTH as u16, MAP_HEIGHT as u16, player, |at| cell(Look::at(at, view)))
}

fn cell(look: Look) -> Cell {
    let beneath = ground_cell(look.ground);
    let Some(figure) = look.figure else { return beneath };
    // The glyph hides what the figure stands on, so the background and the name tell of it.
    let ground = if look.ground == Ground::Floor { beneath.ground } else { beneath.ink.mix(EYES, 65) };
    let (glyph, name) = match figure {
        Figure::Hero => ('@', "you"),
        Figure::Enemy(species) => (species.glyph(), species.name()),
    };
    let mut cell = Cell { glyph, name, ground, ink: colours::figure(figure), ..beneath };
    if look.ground != Ground::Floor {
        cell.note(beneath.name);
    }
    cell
}

fn ground_cell(ground: Ground) -> Cell {
    let on_floor = |glyph, name, ink| Cell { glyph, name, ink, ground: FLOOR, light: Light::Lit };
    match ground {
        Ground::Fog => Cell::unseen(FOG),
        Ground::Wall => Cell { ground: WALL, ..on_floor('#', "wall", WALL_INK) },
        Ground::Floor => on_floor('.', "floor", FLOOR_INK),
        Ground::Stairs => on_floor('>', "stairs down", PALETTE.magic),
        Ground::Item(loot) => on_floor(loot.glyph(), loot.name(), colours::loot(loot)),
    }
}
