//! The one list of games. Programs hand it to the app, and nothing else names a game.
//!
//! This crate is a part of the `stairwell` binary and has no stable interface.

use stairwell_scene::{BotHarness, GameFactory, Games, UnknownGame, find_among};

macro_rules! games {
    ($($game:path),+) => {
        pub static GAMES: Games = &[$(&$game),+];
        /// The same games with their tools, which the page leaves out.
        pub static HARNESSES: &[&dyn BotHarness] = &[$(&$game),+];
    };
}

// In the order in which they are shown. The picker gives the first the most room.
games!(stairwell_deathward::Deathward, stairwell_fliprogue::FlipRogue::CLASSIC, stairwell_ash::Ash::CLASSIC);

/// The game with this id, in any case.
pub fn find_game(name: &str) -> Result<&'static dyn GameFactory, UnknownGame> {
    find_among(GAMES, name)
}

pub fn find_harness(name: &str) -> Result<&'static dyn BotHarness, UnknownGame> {
    find_among(HARNESSES, name)
}
