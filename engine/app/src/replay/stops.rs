//! The places in a replay that a viewer can jump to.

use super::Playback;

/// How long before the end the last stop is, in Actions.
const LAST_MOVES: u32 = 15;
/// Only a run that dances on the stairs has more.
const MOST_ARRIVALS: usize = 200;

#[derive(Clone, Copy)]
pub(crate) struct Stop {
    /// How many Actions lead to it.
    pub actions: u32,
    pub place: Place,
}

#[derive(Clone, Copy)]
pub(crate) enum Place {
    Arrival { floor: u16, turn: u32 },
    LastMoves,
}

/// In order, from a `playback` at its start. A damaged replay has those that come before its fault.
pub(super) fn survey(mut playback: Playback) -> Vec<Stop> {
    let (mut stops, mut last_floor) = (Vec::new(), None);
    loop {
        let status = playback.game().status();
        if last_floor.replace(status.floor) != Some(status.floor) && stops.len() < MOST_ARRIVALS {
            let place = Place::Arrival { floor: status.floor, turn: status.turn };
            stops.push(Stop { actions: playback.actions_played(), place });
        }
        if playback.step() != Ok(true) {
            break;
        }
    }
    let actions = playback.actions_played().saturating_sub(LAST_MOVES);
    if stops.last().is_some_and(|last| last.actions < actions) {
        stops.push(Stop { actions, place: Place::LastMoves });
    }
    stops
}
