//! A few floors in full, so that no change to the generator goes unnoticed.

use super::{Floor, game};
use crate::content::legend::MONSTERS;
use crate::{Holder, Item, Tiles};
use stairwell_grid::Point;

/// Door, water, chasm, brazier.
const TERRAIN: &[u8] = b"+~:&";
/// Dart, pit, gas, alarm, glyph.
const TRAPS: &[u8] = b"12345";

#[test]
fn a_seed_holds_what_it_always_has() {
    let floors = game(1).filter(|floor| [1, 2, 9, 16, 20].contains(&floor.number));
    insta::assert_snapshot!("seed_1", floors.map(|floor| draw(&floor)).collect::<Vec<_>>().join("\n"));
}

pub fn draw(floor: &Floor) -> String {
    let mut lines = vec![format!("seed {}, floor {}", floor.seed, floor.number)];
    let row = |y| (0..Tiles::BOUNDS.width).map(|x| glyph(floor, Point::new(x, y))).collect::<String>();
    lines.extend((0..Tiles::BOUNDS.height).map(row));
    lines.extend(floor.chests().map(|chest| format!("chest: {:?}", chest.items)));
    let loose = floor.level.piles.iter().filter(|pile| pile.holder == Holder::Ground);
    lines.extend(loose.map(|pile| format!("loose: {:?}", pile.items[0])));
    lines.extend(floor.place.relics.iter().map(|(_, piece)| format!("relic: {:?}", piece.gear)));
    lines.extend(floor.level.vendor.iter().map(|vendor| format!("stock: {:?}", vendor.stock)));
    lines.join("\n") + "\n"
}

fn glyph(floor: &Floor, at: Point) -> char {
    let (terrain, level) = (floor.terrain(), &floor.level);
    if let Some(id) = level.monster_at(at) {
        return MONSTERS.as_bytes()[level.monsters[id].kind as usize].into();
    }
    if let Some(&(_, trap)) = terrain.traps.iter().find(|trap| trap.0 == at) {
        return TRAPS[trap as usize].into();
    }
    match level.piles.iter().find(|pile| pile.at == at).map(|pile| (pile.holder, pile.items[0])) {
        Some((Holder::Chest, _)) => '=',
        Some((_, Item::Gold(_))) => '$',
        Some((_, Item::Consumable(_))) => '!',
        Some((_, Item::Piece(_))) => '/',
        None if floor.place.relics.iter().any(|relic| relic.0 == at) => '*',
        None if level.has_vendor_at(at) => 'V',
        None if terrain.entrance == at => '<',
        None if terrain.stairs == Some(at) => '>',
        None if let Some(kind) = terrain.kind_at(at) => TERRAIN[kind as usize].into(),
        None if terrain.open.contains(at) => '.',
        None => '#',
    }
}
