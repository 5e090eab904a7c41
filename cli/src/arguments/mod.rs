//! The command line, and the mistakes in it that only show once its arguments are taken together.

mod grammar;

pub use grammar::{Arguments, Bot, Command, Game, HostChoice, Play};

use clap::{CommandFactory, error::ErrorKind};
use stairwell_app::Session;
use stairwell_scene::Seed;

impl Play {
    pub fn is_given(&self) -> bool {
        let HostChoice { terminal, window, plain } = self.host;
        self.game.is_some() || self.seed.is_some() || self.daily || terminal || window || plain
    }
}

/// An error that exits with 2 and the usage, as clap's own do.
pub fn bad(message: impl std::fmt::Display) -> clap::Error {
    Arguments::command().error(ErrorKind::ValueValidation, message)
}

/// The game, with its Wild rules if they were asked for.
pub fn ruled(game: Game, is_wild: bool) -> anyhow::Result<Game> {
    let ruled = if is_wild { game.wild() } else { Some(game) };
    ruled.ok_or_else(|| bad(format!("{} has no Wild rules", game.about().name)).into())
}

/// A session in wizard mode, for a game that has one.
pub fn wizard(game: Game, seed: Option<Seed>, skip_title: bool) -> anyhow::Result<Session> {
    if !game.about().has_wizard {
        return Err(bad(format!("{} has no wizard mode", game.about().name)).into());
    }
    Ok(Session::wizard(game, seed.unwrap_or_else(|| Seed::fresh(crate::entropy())), skip_title)?)
}
