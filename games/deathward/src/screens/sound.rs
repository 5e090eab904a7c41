//! What a turn sounds like. It is made from percepts, so nothing unseen is heard.

use crate::rules::{Deed, Fact, Handling, Landing};
use crate::senses::{Fate, Percept};
use stairwell_scene::{Beat, Sound};

pub fn tune(percepts: &[Percept]) -> Vec<Beat> {
    // A death always teaches, but is no time for a fanfare.
    let has_ended = percepts.iter().any(|percept| matches!(percept, Percept::Ended(_)));
    Sound::tune(percepts.iter().copied().filter_map(cue).filter(|&cue| !has_ended || cue != Sound::Growth))
}

fn cue(percept: Percept) -> Option<Sound> {
    Some(match percept {
        Percept::Item { handling: Handling::Used | Handling::Coated, .. } => Sound::Magic,
        Percept::Item {
            handling: Handling::Took | Handling::Bought { .. } | Handling::Sold { .. }, ..
        } => Sound::Pickup,
        Percept::Plain(Fact::Arrived { .. }) => Sound::Stairs,
        Percept::Plain(Fact::Swung { .. }) => Sound::Blow,
        Percept::Monster { deed: Deed::Died(harm), .. } if harm.is_players() => Sound::Kill,
        Percept::Monster {
            deed: Deed::Attacked { landing: Landing::Wounded(1..) | Landing::Froze, .. },
            ..
        }
        | Percept::Suffered { damage: 1.., .. } => Sound::Hurt,
        Percept::Sprang { by_player: true, .. } => Sound::Trap,
        Percept::Learned(_) => Sound::Growth,
        Percept::Ended(Fate::Won) => Sound::Victory,
        Percept::Ended(Fate::Died(_)) => Sound::Death,
        _ => return None,
    })
}
