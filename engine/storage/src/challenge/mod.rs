//! A finished run, for a friend to beat.
//!
//! Invariant: a challenge carries Actions and no result. Every [`Challenge`] has been played through,
//! so what it says of the run is what the rules made of those Actions.

mod code;
mod race;

use crate::{Playback, Replay, ReplayError};
use code::Packed;
pub(crate) use race::StoredRace;
pub use race::{Race, Score};
use stairwell_scene::{GameFactory, Games, Phase, Point, RunStart, Status};

pub struct Challenge {
    pub factory: &'static dyn GameFactory,
    pub start: RunStart,
    /// How the run ended.
    pub end: Status,
    packed: Packed,
    code: String,
    /// The start, and then one for each Action.
    trail: Vec<Footprint>,
}

/// Where a run stood after one of its Actions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Footprint {
    turn: u32,
    pub floor: u16,
    pub at: Point,
    pub score: Score,
}

/// Each reads as the end of a sentence that starts "The challenge".
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ChallengeError {
    #[error("is missing: there is no link or code of one in that")]
    Missing,
    #[error("is longer than one can be ({} KB of text)", Challenge::MAX_TEXT_BYTES / 1000)]
    TextTooLong,
    #[error("cannot hold a run of more than {} actions", Challenge::MAX_ACTIONS)]
    RunTooLong,
    #[error("is cut short. Copy the whole link, from every line that it is on")]
    CutShort,
    #[error("has been altered or cut on its way. Ask for the link again")]
    Altered,
    #[error("is from a newer Stairwell: it has {0}. Update Stairwell to play it")]
    Newer(String),
    #[error("is not a real run: its actions do not play out as it says")]
    Forged,
    #[error("needs a run that began in a new dungeon, and has been recorded from its first turn")]
    NotFromTheStart,
    #[error("needs a run that has ended in a death or a win")]
    Unfinished,
    #[error("needs the run's replay, which {0}")]
    BadReplay(#[from] ReplayError),
}

impl Challenge {
    /// Several times the length of a slow win. It bounds the time that a stranger's link can take to check.
    pub const MAX_ACTIONS: usize = 50_000;
    pub const MAX_TEXT_BYTES: usize = 500_000;
    /// In characters. Chats, mail and browsers are apt to refuse a longer link.
    pub const LONGEST_LINK: usize = 8000;

    /// Finds the code in a link, a command, a message or a file, and plays it through.
    pub fn read(text: &[u8], games: Games) -> Result<Self, ChallengeError> {
        let (packed, code) = code::read(text)?;
        let factory = games.iter().find(|factory| factory.info().code == packed.game);
        let newer = || ChallengeError::Newer("a game that this one does not".into());
        Self::verify(*factory.ok_or_else(newer)?, packed, code)
    }

    /// The run in `replay`, as far as its first ending. `is_first_try` is passed on as a claim.
    pub fn of_replay(replay: Replay, is_first_try: bool) -> Result<Self, ChallengeError> {
        let (factory, mut playback) = (replay.start().factory, Playback::new(replay)?);
        let Status { seed, ruleset, revision, .. } = playback.game().status();
        let starts = (0..u8::MAX).map(|class| RunStart { seed: seed.clone(), ruleset, revision, class });
        let mut digests = starts.map_while(|start| Some((factory.begin(&start)?.digest(), start)));
        let (_, start) =
            digests.find(|it| it.0 == playback.game().digest()).ok_or(ChallengeError::NotFromTheStart)?;
        while playback.game().status().phase == Phase::Running {
            if playback.actions_played() as usize == Self::MAX_ACTIONS {
                return Err(ChallengeError::RunTooLong);
            }
            playback.step()?.then_some(()).ok_or(ChallengeError::Unfinished)?;
        }
        let actions = playback.replay().actions().take(playback.actions_played() as usize);
        let packed = Packed::new(factory.info(), start, is_first_try, actions, playback.game().digest());
        let code = code::write(&packed)?;
        Self::verify(factory, packed, code)
    }

    /// Letters and digits alone.
    pub fn code(&self) -> &str {
        &self.code
    }

    /// Only the sender's word, as nothing can show that a seed was not studied first.
    pub fn claims_first_try(&self) -> bool {
        self.packed.is_first_try
    }

    /// Where the run stood at the end of a turn, or else at its own end.
    pub fn at_turn(&self, turn: u32) -> Footprint {
        self.trail[self.trail.partition_point(|step| step.turn <= turn).saturating_sub(1)]
    }

    pub fn last_step(&self) -> Footprint {
        self.at_turn(u32::MAX)
    }

    /// The run as a replay's file.
    pub fn replay(&self) -> Vec<u8> {
        let actions: Vec<&[u8]> = self.packed.actions().flatten().collect();
        let mut game = self.factory.begin(&self.start).expect("it has been played");
        Replay::record(self.factory, game.as_mut(), &actions).expect("it has been played")
    }

    fn verify(
        factory: &'static dyn GameFactory,
        packed: Packed,
        code: String,
    ) -> Result<Self, ChallengeError> {
        let start = packed.start(factory.info())?;
        let mut game = factory.begin(&start).ok_or(ChallengeError::Forged)?;
        let (mut actions, mut trail) = (packed.actions(), Vec::new());
        let end = loop {
            let (status, position) = (game.status(), game.position().ok_or(ChallengeError::Forged)?);
            let score = Score::after(trail.last().map(|step: &Footprint| step.score), status.turn, position);
            trail.push(Footprint { turn: status.turn, floor: position.floor, at: position.at, score });
            if status.phase != Phase::Running {
                break status;
            }
            let action = actions.next().flatten().ok_or(ChallengeError::Forged)?;
            game.apply(action).map_err(|_| ChallengeError::Forged)?;
        };
        if actions.count() > 0 || game.digest() as u32 != packed.check {
            return Err(ChallengeError::Forged);
        }
        Ok(Self { factory, start, end, packed, code, trail })
    }
}
