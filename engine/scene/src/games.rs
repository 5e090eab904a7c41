//! The list of games that a program is given, and finding one by name.

use crate::{GameFactory, excerpt};

pub type Games = &'static [&'static dyn GameFactory];

#[derive(Debug, thiserror::Error)]
#[error("there is no game called \"{name}\"; the games are: {known}")]
pub struct UnknownGame {
    name: String,
    known: String,
}

/// The game with this id, in any case.
pub fn find_among<G: GameFactory + ?Sized>(
    games: &[&'static G],
    name: &str,
) -> Result<&'static G, UnknownGame> {
    let found = games.iter().find(|game| game.info().id.eq_ignore_ascii_case(name.trim()));
    found.copied().ok_or_else(|| UnknownGame {
        name: excerpt(name),
        known: games.iter().map(|game| game.info().id).collect::<Vec<_>>().join(", "),
    })
}
