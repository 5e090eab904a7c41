//! The list of games. This is the only file outside `games/` that names one.

use stairwell_scene::{BotHarness, GameFactory, Picture, Seed, Surface};

macro_rules! games {
    ($($game:path),+) => {
        pub static GAMES: &[&dyn GameFactory] = &[$(&$game),+];
        /// The same games, in the same order.
        pub static HARNESSES: &[&dyn BotHarness] = &[$(&$game),+];
    };
}

games!(stairwell_ash::Ash, stairwell_fliprogue::FlipRogue::CLASSIC, stairwell_deathward::Deathward);

#[derive(Debug, thiserror::Error)]
#[error("there is no game called \"{name}\"; the games are: {known}")]
pub struct UnknownGame {
    name: String,
    known: String,
}

/// The game with this id, in any case.
pub fn find_game(name: &str) -> Result<&'static dyn GameFactory, UnknownGame> {
    place_of(name).map(|place| GAMES[place])
}

pub fn find_harness(name: &str) -> Result<&'static dyn BotHarness, UnknownGame> {
    place_of(name).map(|place| HARNESSES[place])
}

fn place_of(name: &str) -> Result<usize, UnknownGame> {
    const LONGEST_ECHO: usize = 40;
    let ids = || GAMES.iter().map(|title| title.info().id);
    let found = ids().position(|id| id.eq_ignore_ascii_case(name.trim()));
    found.ok_or_else(|| UnknownGame {
        name: name.chars().take(LONGEST_ECHO).map(Seed::printable).collect(),
        known: ids().collect::<Vec<_>>().join(", "),
    })
}

/// A picture from any game's Scene, `side` pixels square.
pub fn draw_picture(picture: Picture, side: u32) -> Surface {
    find_game(picture.game).map_or_else(|_| Surface::new(side, side), |title| title.picture(picture.id, side))
}
