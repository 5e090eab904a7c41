//! What a turn sounds like. It is made from percepts, so nothing unseen is heard.

use crate::rules::{Deed, Fact, Handling, Landing};
use crate::senses::{Fate, Percept};
use stairwell_scene::{Beat, Cue};

pub fn tune(percepts: &[Percept]) -> Vec<Beat> {
    // A death always teaches, but is no time for a fanfare.
    let has_ended = percepts.iter().any(|percept| matches!(percept, Percept::Ended(_)));
    Cue::tune(percepts.iter().copied().filter_map(cue).filter(|&cue| !has_ended || cue != Cue::Growth))
}

fn cue(percept: Percept) -> Option<Cue> {
    Some(match percept {
        Percept::Item { handling: Handling::Used | Handling::Coated, .. } => Cue::Magic,
        Percept::Item {
            handling: Handling::Took | Handling::Bought { .. } | Handling::Sold { .. }, ..
        } => Cue::Pickup,
        Percept::Plain(Fact::Arrived { .. }) => Cue::Stairs,
        Percept::Plain(Fact::Swung { .. }) => Cue::Blow,
        Percept::Monster { deed: Deed::Died(harm), .. } if harm.is_players() => Cue::Kill,
        Percept::Monster {
            deed: Deed::Attacked { landing: Landing::Wounded(1..) | Landing::Froze, .. },
            ..
        }
        | Percept::Suffered { damage: 1.., .. } => Cue::Hurt,
        Percept::Sprang { by_player: true, .. } => Cue::Trap,
        Percept::Learned(_) => Cue::Growth,
        Percept::Ended(Fate::Won) => Cue::Victory,
        Percept::Ended(Fate::Died(_)) => Cue::Death,
        _ => return None,
    })
}
