//! What a turn sounds like. It is made from percepts, so nothing unseen is heard.

mod table;
#[cfg(test)]
mod tests;

use crate::content::TerrainKind;
use crate::perception::{Fate, Percept};
use crate::rules::{HeroEvent, HitResult, ItemEvent, MonsterEvent};
use stairwell_scene::{Beat, Sound};
pub use table::beat;

pub fn tune(percepts: &[Percept]) -> Vec<Beat> {
    // A death always teaches a lesson, which should not sound like good news.
    let has_ended = percepts.iter().any(|percept| matches!(percept, Percept::Ended(_)));
    let sounds =
        percepts.iter().copied().filter_map(sound).filter(|&sound| !has_ended || sound != Sound::Growth);
    Sound::most_pressing(sounds).into_iter().map(beat).collect()
}

fn sound(percept: Percept) -> Option<Sound> {
    Some(match percept {
        Percept::Item { what: ItemEvent::Used | ItemEvent::Coated, .. } => Sound::Magic,
        Percept::Item {
            what: ItemEvent::Took | ItemEvent::Bought { .. } | ItemEvent::Sold { .. }, ..
        } => Sound::Pickup,
        Percept::Hero(HeroEvent::Arrived { .. }) => Sound::Stairs,
        Percept::Hero(HeroEvent::Swung { .. }) => Sound::Blow,
        Percept::Monster { what: MonsterEvent::Died(source), .. } if source.is_players() => Sound::Kill,
        Percept::Monster {
            what: MonsterEvent::Attacked { result: HitResult::Wounded(1..) | HitResult::Froze, .. },
            ..
        }
        | Percept::Suffered { damage: 1.., .. } => Sound::Hurt,
        Percept::Sprang { by_player: true, .. } => Sound::Trap,
        Percept::Met { terrain: TerrainKind::Brazier, .. }
        | Percept::Monster { what: MonsterEvent::Stole(_), .. } => Sound::Trap,
        Percept::Hero(HeroEvent::StairsOpened) => Sound::Stairs,
        Percept::Learned(_) => Sound::Growth,
        Percept::Ended(Fate::Won) => Sound::Victory,
        Percept::Ended(Fate::Died(_)) => Sound::Death,
        Percept::Hero(_) | Percept::Monster { .. } | Percept::Item { .. } | Percept::Met { .. } => {
            return None;
        }
        Percept::Suffered { damage: 0, .. } | Percept::Sprang { by_player: false, .. } => return None,
    })
}
