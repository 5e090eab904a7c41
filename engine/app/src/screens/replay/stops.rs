//! The places in a replay that a viewer can jump to.

use crate::screens::progress::CHECKED_SLICE;
use stairwell_storage::Playback;

/// How long before the end the last stop is, in Actions.
const LAST_MOVES: u32 = 15;
/// Only a run that goes up and down the stairs many times has more.
const MOST_ARRIVALS: usize = 200;

#[derive(Clone, Copy)]
pub(super) struct Stop {
    /// How many Actions lead to it.
    pub actions: u32,
    pub place: Place,
}

#[derive(Clone, Copy)]
pub(super) enum Place {
    Arrival { floor: u16, turn: u32 },
    LastMoves,
}

/// Finds the stops by playing a copy of the replay, and only as far as it is asked to.
pub(super) struct StopFinder {
    /// None once it has reached the end, or the fault of a damaged replay.
    playback: Option<Box<Playback>>,
    floor: Option<u16>,
    stops: Vec<Stop>,
}

impl StopFinder {
    pub fn new(start: Option<Playback>) -> Self {
        Self { playback: start.map(Box::new), floor: None, stops: Vec::new() }
    }

    /// Those that have been found so far, in order.
    pub fn stops(&self) -> &[Stop] {
        &self.stops
    }

    /// Works for one slice towards the first stop that takes more than so many Actions.
    /// Gives the place that it has come to, if there is more to do.
    pub fn search_past(&mut self, actions: u32) -> Option<&Playback> {
        for _ in 0..CHECKED_SLICE {
            let is_wanted = self.stops.last().is_none_or(|last| last.actions <= actions);
            let playback = self.playback.as_mut().filter(|_| is_wanted)?;
            let (status, played) = (playback.game().status(), playback.actions_played());
            if self.floor.replace(status.floor) != Some(status.floor) && self.stops.len() < MOST_ARRIVALS {
                let place = Place::Arrival { floor: status.floor, turn: status.turn };
                self.stops.push(Stop { actions: played, place });
            }
            if playback.step() != Ok(true) {
                self.playback = None;
                let actions = played.saturating_sub(LAST_MOVES);
                if self.stops.last().is_some_and(|last| last.actions < actions) {
                    self.stops.push(Stop { actions, place: Place::LastMoves });
                }
            }
        }
        self.playback.as_deref()
    }

    /// The index of the last stop that so many Actions have passed, once the search is past them.
    pub fn last_passed(&self, actions: u32) -> usize {
        self.stops.iter().rposition(|stop| stop.actions <= actions).unwrap_or(0)
    }
}
