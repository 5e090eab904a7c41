//! What holds of every floor, over 100 seeds or as many as `STAIRWELL_SEEDS` says.

mod catalogue;
mod odds;
mod population;
mod terrain;
mod wild;

use super::populate::populate;
use crate::content::MonsterKind;
use crate::content::Ruleset;
use crate::situation::{Pile, seeds};
use crate::{Dungeon, Holder, Item, Level, Place, Terrain};
use stairwell_grid::{Point, Rect};
use std::sync::LazyLock;

const SAMPLE_SEEDS: u64 = 100;

/// Shared between the tests, and what odds are measured on.
static SAMPLE: LazyLock<Vec<Floor>> = LazyLock::new(|| (0..SAMPLE_SEEDS).flat_map(game).collect());

struct Floor {
    seed: u64,
    number: u8,
    place: Place,
    level: Level,
}

fn game(seed: u64) -> impl Iterator<Item = Floor> {
    game_of(Ruleset::Classic, seed)
}

fn game_of(ruleset: Ruleset, seed: u64) -> impl Iterator<Item = Floor> {
    let mut dungeon = Dungeon::new(seed, ruleset);
    (1..=20).map(move |number| {
        dungeon.places.push(Place::new(super::terrain(&dungeon, number)));
        let level = super::level(&mut dungeon, number);
        Floor { seed, number, place: dungeon.places[usize::from(number) - 1].clone(), level }
    })
}

#[track_caller]
fn assert_on(numbers: std::ops::RangeInclusive<u8>, holds: impl Fn(&Floor) -> bool) {
    assert_under(Ruleset::Classic, &SAMPLE, numbers, holds);
}

/// Draws the first floor, of those numbered, on which `holds` does not.
#[track_caller]
fn assert_under(
    ruleset: Ruleset,
    sample: &[Floor],
    numbers: std::ops::RangeInclusive<u8>,
    holds: impl Fn(&Floor) -> bool,
) {
    let breaks = |floor: &Floor| numbers.contains(&floor.number) && !holds(floor);
    let broken = sample.iter().find(|floor| breaks(floor)).map(catalogue::draw);
    let to_the_last = |seed| game_of(ruleset, seed).take((*numbers.end()).into());
    let further =
        || (SAMPLE_SEEDS..seeds(100)).flat_map(to_the_last).find(breaks).as_ref().map(catalogue::draw);
    if let Some(picture) = broken.or_else(further) {
        panic!("it does not hold of {picture}");
    }
}

/// To within four standard deviations, so a chance of 0 or 100 must be exact.
#[track_caller]
fn assert_odds(outcomes: impl IntoIterator<Item = bool>, percent: f64) {
    let (hits, tries) =
        outcomes.into_iter().fold((0.0, 0.0), |(hits, tries), hit| (hits + f64::from(hit), tries + 1.0));
    let (found, chance): (f64, f64) = (hits / tries, percent / 100.0);
    let slack = 4.0 * (chance * (1.0 - chance) / tries).sqrt();
    assert!((found - chance).abs() <= slack, "{hits} in {tries} is not {percent}%");
}

fn sample(numbers: std::ops::RangeInclusive<u8>) -> impl Iterator<Item = &'static Floor> + Clone {
    SAMPLE.iter().filter(move |floor| numbers.contains(&floor.number))
}

fn is_hall(room: Rect) -> bool {
    room.width >= 14 && room.height >= 9
}

impl Floor {
    fn terrain(&self) -> &Terrain {
        &self.place.terrain
    }

    fn count(&self, kind: MonsterKind) -> usize {
        self.level.monsters.iter().filter(|monster| monster.kind == kind).count()
    }

    fn chests(&self) -> impl Iterator<Item = &Pile> {
        self.level.piles.iter().filter(|pile| pile.holder == Holder::Chest)
    }

    fn items(&self) -> impl Iterator<Item = Item> {
        let relics = self.place.relics.iter().map(|&(_, piece)| Item::Piece(piece));
        self.level.piles.iter().flat_map(|pile| pile.items.iter().copied()).chain(relics)
    }

    /// Of every trap, monster, pile, relic and vendor.
    fn tiles_used(&self) -> Vec<Point> {
        let (place, level) = (&self.place, &self.level);
        (place.terrain.traps.iter().map(|trap| trap.0))
            .chain(place.relics.iter().map(|relic| relic.0))
            .chain(level.monsters.iter().map(|monster| monster.at))
            .chain(level.piles.iter().map(|pile| pile.at))
            .chain(level.vendor.iter().map(|vendor| vendor.at))
            .collect()
    }

    /// Its chest is the first thing placed.
    fn hoard(&self) -> Rect {
        let room = self.terrain().room_of(self.level.piles[0].at).expect("the chest is in a corridor");
        self.terrain().rooms[usize::from(room)]
    }
}
