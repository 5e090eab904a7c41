//! What holds of every Wild floor. Its figures are read from the content tables.

mod maps;
mod population;
mod terrain;

use super::{Floor, SAMPLE_SEEDS, assert_under, game_of};
use crate::content::bosses::Boss;
use crate::content::{FLOORS, MonsterKind, Region, Ruleset, SetPiece, TerrainKind};
use crate::landscape::Placement;
use crate::{Dungeon, Tiles};
use stairwell_grid::Rect;
use std::collections::HashSet;
use std::sync::LazyLock;
use strum::IntoEnumIterator;

static SAMPLE: LazyLock<Vec<Floor>> =
    LazyLock::new(|| (0..SAMPLE_SEEDS).flat_map(|seed| game_of(Ruleset::Wild, seed)).collect());

#[track_caller]
fn assert_on_all(holds: impl Fn(&Floor) -> bool) {
    assert_under(Ruleset::Wild, &SAMPLE, 1..=FLOORS, holds);
}

impl Floor {
    fn boss(&self) -> Option<&'static Boss> {
        Boss::of_floor(self.number)
    }

    fn set_piece(&self) -> Option<(SetPiece, Placement)> {
        self.terrain().landscape.as_ref()?.set_piece
    }
}
