//! The board as cells.

use super::colours::{self, EYES, FLOOR, FLOOR_INK, FOG, PALETTE, WALL, WALL_INK};
use super::{Figure, Look};
use crate::content::{MAP_HEIGHT, MAP_WIDTH};
use crate::perception;
use crate::rules::{Ground, View};
use stairwell_scene::{Board, Cell, CellKind, Light, Point, VisibleMonster};

pub fn board(view: Option<View>) -> Board {
    let player = view.map(|view| view.hero().at);
    let [fog, wall, floor] = [Ground::Fog, Ground::Wall, Ground::Floor].map(ground_cell);
    let mut board = Board::from_fn(MAP_WIDTH as u16, MAP_HEIGHT as u16, player, |_| fog);
    let Some(view) = view else { return board };
    // `pipe` builds a board for each line, so only the few tiles that hold something are looked up.
    let mut set = |at: Point, cell| board.cells[at.y as usize * MAP_WIDTH + at.x as usize] = cell;
    let open = view.open();
    for at in (!&view.fog()).points() {
        set(at, if open.contains(at) { floor } else { wall });
    }
    for at in view.items().chain(view.stairs()).chain(view.enemies()).chain(player) {
        set(at, cell(Look::at(at, Some(view))));
    }
    board
}

/// Nearest first. Nothing shows a monster's health or intent.
pub fn monsters(view: View) -> Vec<VisibleMonster> {
    let monster = |at| {
        let (species, Cell { glyph, ink, .. }) = (view.enemy_at(at)?, cell(Look::at(at, Some(view))));
        let (name, description) = (Some(species.name()), perception::look(view, at).into());
        Some(VisibleMonster {
            listing: None,
            at,
            glyph,
            ink,
            name,
            health: None,
            max_health: None,
            intent: None,
            description,
        })
    };
    let mut monsters: Vec<_> = view.enemies().filter_map(monster).collect();
    monsters.sort_by_key(|monster| monster.at.manhattan(view.hero().at));
    monsters
}

fn cell(look: Look) -> Cell {
    let beneath = ground_cell(look.ground);
    let Some(figure) = look.figure else { return beneath };
    // The glyph hides what the figure stands on, so the background tells of it.
    let ground = if look.ground == Ground::Floor { beneath.ground } else { beneath.ink.mix(EYES, 65) };
    let (glyph, kind) = match figure {
        Figure::Hero => ('@', CellKind::Player),
        Figure::Enemy(species) => (species.glyph(), CellKind::Monster),
    };
    Cell { glyph, kind, ground, ink: colours::figure(figure), ..beneath }
}

fn ground_cell(ground: Ground) -> Cell {
    let on_floor = |glyph, kind, ink| Cell { glyph, kind, ink, ground: FLOOR, light: Light::Lit };
    match ground {
        Ground::Fog => Cell::unseen(FOG),
        Ground::Wall => Cell { ground: WALL, ..on_floor('#', CellKind::Wall, WALL_INK) },
        Ground::Floor => on_floor('.', CellKind::Floor, FLOOR_INK),
        Ground::Stairs => on_floor('>', CellKind::Feature, PALETTE.magic),
        Ground::Item(loot) => on_floor(loot.glyph(), CellKind::Feature, colours::loot(loot)),
    }
}
