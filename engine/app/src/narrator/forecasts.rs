//! How a fight would go, in sentences.

use crate::auto_mover::words;
use stairwell_scene::{KnownFloor, Scene, VisibleMonster};

/// More would bury the monsters' places, which come first.
const MOST_TOLD: usize = 3;

pub fn of_nearest_threat(scene: &Scene, floor: &KnownFloor) -> Option<String> {
    let threat = words::nearest_threat(floor)?;
    scene.monsters.iter().find(|monster| monster.at == threat.at).and_then(sentence)
}

/// The nearest few that differ, each after a space.
pub fn of_all(scene: &Scene) -> String {
    let mut told: Vec<String> = Vec::new();
    for sentence in scene.monsters.iter().filter_map(sentence) {
        if !told.contains(&sentence) {
            told.push(sentence);
        }
    }
    told.iter().take(MOST_TOLD).flat_map(|sentence| [" ", sentence]).collect()
}

fn sentence(monster: &VisibleMonster) -> Option<String> {
    Some(format!("{}: {}.", monster.listing.as_ref()?.heading, monster.forecast()?.trim_end_matches('.')))
}
