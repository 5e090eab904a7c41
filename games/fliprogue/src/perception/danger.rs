//! What time alone may do to the hero, as far as the player can tell.

use super::View;
use crate::content::ground::{BURST_BURNING, FIRE_DAMAGE};
use crate::content::heroes::STARVATION;
use crate::content::wild::GAS_POISONING;
use crate::content::{Hazard, Status};
use crate::rules::Hero;
use stairwell_grid::Rect;
use stairwell_scene::KnownFloor;

/// Gas this near can be on the hero after one step.
const GAS_REACH: i16 = 2;
/// Poison takes one point of health in this many turns.
const POISON_PERIOD: u8 = 2;

pub struct Danger {
    /// A sentence or two.
    pub warning: &'static str,
    /// The most health that it can take.
    pub damage: u8,
}

/// The most pressing first.
pub fn dangers(view: View) -> Vec<Danger> {
    let hero = view.hero();
    let (burning, poison) = (hero.statuses.left(Status::Burning), hero.statuses.left(Status::Poisoned));
    let is_near = |gas| Rect::around(hero.at, GAS_REACH).points().any(|at| view.hazard(at) == Some(gas));
    // Any flame in sight counts, as marsh gas and ice can bring it and the hero together at once.
    let may_catch_fire =
        view.visible().points().any(|at| view.is_aflame(at)) || (burning > 0 && is_near(Hazard::Marsh));
    let mut dangers = Vec::new();
    let mut add = |warning, damage| dangers.extend((damage > 0).then_some(Danger { warning, damage }));
    add("You are burning.", burning);
    add("Fire is near.", u8::from(may_catch_fire) * (FIRE_DAMAGE.1 + BURST_BURNING));
    add("You are poisoned.", poison / POISON_PERIOD);
    add("Poison gas is near.", u8::from(is_near(Hazard::Poison)) * GAS_POISONING.div_ceil(POISON_PERIOD));
    add(hunger_warning(hero), starvation(hero, burning.max(poison).max(KnownFloor::TURNS_TO_ACT)));
    dangers
}

/// The most health that hunger can take in so many turns. Fullness falls by one a turn at worst.
fn starvation(hero: &Hero, turns: u8) -> u8 {
    if hero.fullness > turns { 0 } else { u32::from(turns).div_ceil(STARVATION.descending) as u8 }
}

fn hunger_warning(hero: &Hero) -> &'static str {
    match (hero.fullness, hero.rations) {
        (0, 0) => "You are starving.",
        (0, _) => "You are starving. Eat a ration.",
        (_, 0) => "You are about to starve.",
        (_, _) => "You are about to starve. Eat a ration.",
    }
}
