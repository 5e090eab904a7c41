//! A run that is played against a challenge, and how the two are ranked.

use super::{Challenge, Footprint};
use minicbor::{Decode, Encode};
use stairwell_scene::{Game, GameFactory, Position};
use std::cmp::{Ordering, Reverse};
use std::rc::Rc;

/// The best that a run has done. A win beats all else, then the further run, then the one that got there sooner.
#[rustfmt::skip]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub struct Score {
    #[n(0)] pub has_won: bool,
    /// As [`Position::progress`].
    #[n(1)] pub progress: u16,
    /// Where and when it first got that far.
    #[n(2)] pub floor: u16,
    #[n(3)] pub turn: u32,
}

#[derive(Clone)]
pub struct Race {
    pub challenge: Rc<Challenge>,
    /// The player's.
    pub score: Score,
}

/// A race as a save's note holds it.
#[rustfmt::skip]
#[derive(Clone, Debug, Encode, Decode)]
pub(crate) struct StoredRace {
    #[n(0)] pub code: String,
    #[n(1)] pub score: Score,
}

impl Score {
    pub(super) fn after(earlier: Option<Self>, turn: u32, position: Position) -> Self {
        let Position { has_won, progress, floor, .. } = position;
        let now = Self { has_won, progress, floor, turn };
        earlier.filter(|earlier| earlier.against(now).is_ge()).unwrap_or(now)
    }

    /// Greater if this is the better.
    pub fn against(self, other: Self) -> Ordering {
        let rank = |score: Self| (score.has_won, score.progress, Reverse(score.turn));
        rank(self).cmp(&rank(other))
    }

    /// As "floor 7 on turn 812".
    pub fn in_words(self) -> String {
        match self {
            Self { has_won: true, turn, .. } => format!("a win on turn {turn}"),
            Self { floor, turn: 0, .. } => format!("floor {floor}"),
            Self { floor, progress, turn, .. } if progress == floor => {
                format!("floor {floor} on turn {turn}")
            }
            Self { floor, turn, .. } => format!("floor {floor} on the way back, on turn {turn}"),
        }
    }
}

impl Race {
    pub(crate) fn begin(challenge: Rc<Challenge>) -> Self {
        Self { score: challenge.trail[0].score, challenge }
    }

    /// None if its code no longer plays. The run goes on without a ghost.
    pub(crate) fn resume(stored: &StoredRace, factory: &'static dyn GameFactory) -> Option<Self> {
        let (packed, code) = super::code::read(stored.code.as_bytes()).ok()?;
        let challenge = Challenge::verify(factory, packed, code).ok()?.into();
        Some(Self { challenge, score: stored.score })
    }

    pub(crate) fn stored(&self) -> StoredRace {
        StoredRace { code: self.challenge.code.clone(), score: self.score }
    }

    pub(crate) fn follow(&mut self, game: &dyn Game, turn: u32) {
        if let Some(position) = game.position() {
            self.score = Score::after(Some(self.score), turn, position);
        }
    }

    /// Where the ghost is on a turn, unless its run is over by then.
    pub fn ghost_on(&self, turn: u32) -> Option<Footprint> {
        (turn < self.challenge.end.turn).then(|| self.challenge.at_turn(turn))
    }

    /// Where it died, unless it won.
    pub fn fall(&self) -> Option<Footprint> {
        Some(self.challenge.last_step()).filter(|step| !step.score.has_won)
    }

    /// Greater if the player has done better than the whole of the ghost's run.
    pub fn verdict(&self) -> Ordering {
        self.score.against(self.challenge.last_step().score)
    }
}
