//! The bot's use of Wild's terrain, as far as its Kodex explains it.

use super::enemy::{Enemy, mean_past};
use super::forecast::{Forecast, POINT};
use crate::content::terrain::{FALL_DAMAGE, FIRE_DAMAGE};
use crate::perception::Senses;
use stairwell_grid::{Dir, Point};

/// What it gains to pour coals over one enemy.
const SCALDING: i32 = POINT;

impl Forecast<'_> {
    /// Whether a blow from `attacker` sends whoever is at `target` into a chasm.
    pub(super) fn is_at_brink(&self, attacker: Point, target: Point) -> bool {
        attacker.chebyshev(target) == 1 && self.map.chasms.contains(target + (target - attacker))
    }

    /// What an edge at the hero's back adds to a wound.
    pub(super) fn harm_of_edge(&self, enemy: &Enemy) -> i32 {
        let falls = enemy.blow > 0 && !enemy.is_ethereal && self.is_at_brink(enemy.at, self.at);
        if falls { mean_past(FALL_DAMAGE, 0) } else { 0 }
    }

    pub(super) fn harm_of_fire(&self) -> i32 {
        if self.map.fires.contains(self.at) { mean_past(FIRE_DAMAGE, 0) } else { 0 }
    }
}

/// What tipping the brazier that way would gain, if there is one and it would burn anybody.
pub fn gain_of_tipping(senses: Senses, enemies: &[Enemy], dir: Dir) -> Option<i32> {
    let (_, coals) = senses.spills().find(|&(way, _)| way == dir)?;
    let scalded = enemies.iter().filter(|enemy| enemy.fears_fire && coals.contains(&enemy.at)).count();
    (scalded > 0).then_some(SCALDING * scalded as i32)
}
