//! Generates a floor's terrain once a game, and populates it again every run.
//!
//! Invariant: terrain depends only on its dice and floor number, and the population only on its dice and the
//! terrain. What earlier runs left only moves things aside, and stops a magical piece from being made twice.

mod gear;
mod loot;
mod populate;
mod rooms;
mod spots;
mod terrain;
#[cfg(test)]
mod tests;
mod wild;

pub use loot::loot;
pub use wild::vendors_place;

use crate::content::Ruleset;
use crate::content::dungeon::Weighted;
use crate::{Dungeon, Level, Terrain};
use stairwell_grid::Dice;

pub fn terrain(dungeon: &Dungeon, floor: u8) -> Terrain {
    match dungeon.ruleset {
        Ruleset::Classic => terrain::terrain_of(&mut dungeon.terrain_dice(floor), floor),
        Ruleset::Wild => wild::terrain_of(dungeon, floor),
    }
}

/// What the latest run finds on a floor whose terrain is cut.
pub fn level(dungeon: &mut Dungeon, floor: u8) -> Level {
    let populate = match dungeon.ruleset {
        Ruleset::Classic => populate::populate,
        Ruleset::Wild => wild::populate,
    };
    let mut dice = dungeon.run_dice("life", floor);
    populate(&mut dice, floor, &mut dungeon.places[usize::from(floor) - 1], &mut dungeon.made)
}

/// One of `options`, by weight, unless none has any.
fn try_weighted<T>(dice: &mut Dice, options: impl IntoIterator<Item = Weighted<T>> + Clone) -> Option<T> {
    let roll = dice.below(options.clone().into_iter().map(|(_, weight)| u32::from(weight)).sum());
    let mut passed = 0;
    options.into_iter().find_map(|(option, weight)| {
        passed += u32::from(weight);
        (roll < passed).then_some(option)
    })
}

fn weighted<T>(dice: &mut Dice, table: impl IntoIterator<Item = Weighted<T>> + Clone) -> T {
    try_weighted(dice, table).expect("no table of content is empty")
}
