//! Wild's rules. `wild` draws floor 10, where an enemy's attack is 9, and `*` is a marked tile.

mod enemies;
mod floors;
mod supplies;
mod tricks;

use super::*;
use crate::rules::situation::wild;
use crate::rules::{Hero, State};

const WAIT: Action = Action::Wait;
const DOWN: Action = Action::Step(Dir::Down);

/// With 56 HP and 23 attack as a Warrior, so that no test ends in a death or a level.
fn veteran(hero: &mut Hero) {
    hero.level = 20;
    hero.hp = hero.max_hp();
}

fn is_hurt(events: &[Event]) -> bool {
    events.iter().any(|event| matches!(event, Event::Hurt { .. }))
}

fn enemy_hp(world: &World) -> Vec<u16> {
    world.floor.enemies.iter().map(|enemy| enemy.hp).collect()
}
