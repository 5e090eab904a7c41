//! Playing a replay's Actions, and noticing at once if they lead somewhere else.

use super::file::{Record, Replay, ReplayError};
use crate::SaveError;
use stairwell_scene::{Game, GameInfo, Millis, Seed, StartOptions, Surface, Viewport};

#[derive(Clone)]
pub struct Playback {
    replay: Replay,
    game: Box<dyn Game>,
    /// Where the next record starts.
    offset: usize,
    played: u32,
}

impl Playback {
    pub fn new(replay: Replay) -> Result<Self, ReplayError> {
        let game = replay.start.open(&StartOptions::fresh(Seed::from(0))).map_err(SaveError::from)?;
        if game.status().revision != replay.revision {
            return Err(ReplayError::WrongRevision(replay.revision));
        }
        Ok(Self { replay, game, offset: 0, played: 0 })
    }

    /// Plays the next Action, or returns false after the last.
    pub fn step(&mut self) -> Result<bool, ReplayError> {
        let records = &self.replay.records;
        let Some((record, rest)) = Record::split(&records[self.offset..]) else { return Ok(false) };
        self.offset = records.len() - rest.len();
        self.played += 1;
        if self.game.apply(record.action).is_err() || Record::check_of(self.game.as_ref()) != record.check {
            return Err(ReplayError::Diverged(self.played));
        }
        Ok(true)
    }

    /// Plays every Action that is left.
    pub fn finish(&mut self) -> Result<(), ReplayError> {
        while self.step()? {}
        Ok(())
    }

    /// Plays up to so many Actions, far faster than by steps, as it compares only the last one's digest.
    /// Says whether any are left.
    pub fn skip(&mut self, actions: u32) -> Result<bool, ReplayError> {
        for _ in 1..actions {
            let next = Record::split(&self.replay.records[self.offset..]);
            let Some((record, rest)) = next.filter(|(_, rest)| !rest.is_empty()) else { break };
            self.offset = self.replay.records.len() - rest.len();
            self.played += 1;
            self.game.apply(record.action).map_err(|_| ReplayError::Diverged(self.played))?;
        }
        Ok((actions == 0 || self.step()?) && self.offset < self.replay.records.len())
    }

    pub fn game(&self) -> &dyn Game {
        self.game.as_ref()
    }

    pub fn paint(&mut self, to: &mut Surface, viewport: Viewport, now: Millis) -> Option<Millis> {
        self.game.paint(to, viewport, now)
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    pub fn info(&self) -> &'static GameInfo {
        self.replay.start.factory.info()
    }

    pub fn actions_played(&self) -> u32 {
        self.played
    }

    pub fn percent_played(&self) -> usize {
        self.offset * 100 / self.replay.records.len().max(1)
    }

    pub fn rewound(&self) -> Result<Self, ReplayError> {
        Self::new(self.replay.clone())
    }
}
