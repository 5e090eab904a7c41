//! The board as cells.

use super::colours::{self, EYES, FLAME, FLOOR, FLOOR_INK, FOG, MARKED, PALETTE, WALL, WALL_INK};
use super::{Figure, Portrait};
use crate::content::{MAP_HEIGHT, MAP_WIDTH, Species};
use crate::rules::{Enemy, Ground, State, View};
use crate::{perception, text};
use stairwell_scene::{Board, Cell, CellKind, Light, Listing, Point, VisibleMonster};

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
    let marked = view.marked();
    let figures = view.enemies().map(|enemy| enemy.at).chain(player);
    for at in view.items().chain(view.stairs()).chain(marked.points()).chain(figures) {
        set(at, cell(view, at, marked.contains(at)));
    }
    board
}

/// Nearest first.
pub fn monsters(view: View) -> Vec<VisibleMonster> {
    let is_told = view.rules().shows_enemy_hp;
    let monster = |enemy: Enemy| VisibleMonster {
        at: enemy.at,
        glyph: enemy.species.glyph(),
        ink: colours::figure(Figure::Enemy(enemy.species)),
        name: Some(enemy.species.name()),
        health: is_told.then_some(enemy.hp),
        max_health: is_told.then_some(view.full_hp(enemy)),
        intent: match enemy.state {
            State::Aiming(_) => Some("taking_aim"),
            State::Stunned(_) => Some("stunned"),
            State::Ready | State::Reloading(_) => None,
        },
        description: perception::look(view, enemy.at).into(),
        listing: is_told.then(|| listing(view, enemy)),
    };
    let mut monsters: Vec<_> = view.enemies().map(monster).collect();
    monsters.sort_by_key(|monster| monster.at.manhattan(view.hero().at));
    monsters
}

fn listing(view: View, enemy: Enemy) -> Listing {
    Listing {
        picture: Portrait::Enemy(enemy.species).picture(),
        heading: text::heading(enemy.species),
        state: text::wild::state(enemy.state).unwrap_or_default().into(),
        is_urgent: matches!(enemy.state, State::Aiming(_)),
        forecast: text::wild::forecast(view, enemy).into(),
        // He is seen from afar, and his bar would lie over the board for the whole floor.
        is_boss: enemy.species == Species::King
            && (enemy.hp < view.full_hp(enemy) || perception::can_come(view, enemy)),
    }
}

fn cell(view: View, at: Point, is_marked: bool) -> Cell {
    let ground = view.ground(at);
    let mut cell = ground_cell(ground);
    let hero = (view.hero().at == at).then_some((Figure::Hero, '@', CellKind::Player));
    let enemy = |it: Enemy| (Figure::Enemy(it.species), it.species.glyph(), CellKind::Monster);
    if let Some((figure, glyph, kind)) = hero.or_else(|| view.enemy_at(at).map(enemy)) {
        // The glyph hides what the figure stands on, so the background tells of it.
        let ground = if ground == Ground::Floor { cell.ground } else { cell.ink.mix(EYES, 65) };
        cell = Cell { glyph, kind, ground, ink: colours::figure(figure), ..cell };
    }
    match cell.kind {
        CellKind::Floor if is_marked => {
            Cell { glyph: '*', kind: CellKind::Feature, ink: FLAME, ground: MARKED, ..cell }
        }
        _ if is_marked => Cell { ground: MARKED, ..cell },
        _ => cell,
    }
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
