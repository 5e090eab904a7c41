//! The board as glyphs and names.

use super::colours::{self, EYES, FLOOR, FLOOR_INK, FOG, PALETTE, WALL, WALL_INK};
use super::{Figure, Look};
use crate::content::{Loot, MAP_HEIGHT, MAP_WIDTH, Species};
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
    macro_rules! standing {
        ($who:literal) => {
            match look.ground {
                Ground::Stairs => concat!($who, ", on the stairs"),
                Ground::Item(Loot::Potion) => concat!($who, ", on a crimson potion"),
                Ground::Item(Loot::Scroll) => concat!($who, ", on a sealed scroll"),
                Ground::Item(Loot::Gold) => concat!($who, ", on gold coins"),
                Ground::Fog | Ground::Wall | Ground::Floor => $who,
            }
        };
    }
    let (glyph, name) = match figure {
        Figure::Hero => ('@', standing!("you")),
        Figure::Enemy(Species::Rat) => ('r', standing!("rat")),
        Figure::Enemy(Species::Wraith) => ('w', standing!("wraith")),
    };
    Cell { glyph, name, ground, ink: colours::figure(figure), ..beneath }
}

fn ground_cell(ground: Ground) -> Cell {
    let on_floor = |glyph, name, ink| Cell { glyph, name, ink, ground: FLOOR, light: Light::Lit };
    match ground {
        Ground::Fog => Cell::unseen(FOG),
        Ground::Wall => Cell { ground: WALL, ..on_floor('#', "wall", WALL_INK) },
        Ground::Floor => on_floor('.', "floor", FLOOR_INK),
        Ground::Stairs => on_floor('>', "stairs down", PALETTE.magic),
        Ground::Item(loot @ Loot::Potion) => on_floor('!', "crimson potion", colours::loot(loot)),
        Ground::Item(loot @ Loot::Scroll) => on_floor('?', "sealed scroll", colours::loot(loot)),
        Ground::Item(loot @ Loot::Gold) => on_floor('$', "gold coins", colours::loot(loot)),
    }
}
