//! What it takes to set one run against another: how a run begins, where its hero is, and how its ghost looks.

use crate::{Point, Ruleset, Seed};

/// All that decides the first turn of a run in a new dungeon.
#[derive(Clone, Debug, PartialEq)]
pub struct RunStart {
    pub seed: Seed,
    pub ruleset: &'static Ruleset,
    pub revision: u16,
    /// Its place among the game's classes, from 0. A game with none has only 0.
    pub class: u8,
}

/// Where the hero of a run is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub floor: u16,
    pub at: Point,
    /// How far along the way to a win, in floors. It passes the deepest floor only where a win takes climbing back.
    pub progress: u16,
    pub has_won: bool,
}

/// How far a bot has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BotProgress {
    pub depth: u16,
    pub has_won: bool,
}

/// What stands on the board for another player's run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GhostFigure {
    Walking,
    /// The mark where it died.
    Fallen,
}
