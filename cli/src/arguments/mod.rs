//! The command line, and the checks that involve more than one argument.

mod grammar;

pub use grammar::{Arguments, Bot, Command, Export, Game, HostChoice, Map, Pipe, Play, Rules, Saves};

use anyhow::bail;
use clap::{CommandFactory, error::ErrorKind};
use stairwell_app::Invitation;
use stairwell_scene::{GameFactory, PastedSeed, Ruleset, Seed};
use stairwell_storage::Session;

impl Play {
    pub fn is_given(&self) -> bool {
        let HostChoice { terminal, window, plain } = self.host;
        let names_a_save =
            self.seed.is_some() || self.daily || self.save.is_some() || self.rules.id().is_some();
        self.game.is_some() || self.challenge.is_some() || names_a_save || terminal || window || plain
    }
}

/// The ruleset that `--wild` is short for.
pub const WILD: &str = "wild";

impl Rules {
    /// The game, the seed and these rules, with what a pasted link adds to them.
    pub fn invite(&self, game: Option<Game>, seed: Option<PastedSeed>) -> anyhow::Result<Invitation> {
        let game = game.map(|game| game as &dyn GameFactory);
        Ok(Invitation::new(stairwell_catalogue::GAMES, game, seed, self.id()).map_err(usage_error)?)
    }

    /// The harness whose bot and maps follow these rules.
    pub fn apply(&self, game: Game, seed: &PastedSeed) -> anyhow::Result<Game> {
        let ruleset = self.invite(Some(game), Some(seed.clone()))?.ruleset;
        Ok(ruleset.and_then(|ruleset| game.under(ruleset)).unwrap_or(game))
    }

    fn id(&self) -> Option<&str> {
        self.rules.as_deref().or(self.wild.then_some(WILD))
    }
}

/// An error that exits with 2 and the usage, as clap's own do.
pub fn usage_error(message: impl std::fmt::Display) -> clap::Error {
    Arguments::command().error(ErrorKind::ValueValidation, message)
}

/// A session in wizard mode, for a game that has one.
pub fn wizard(
    game: &'static dyn GameFactory,
    seed: Option<Seed>,
    ruleset: Option<&'static Ruleset>,
    skip_title: bool,
) -> anyhow::Result<Session> {
    if !game.info().has_wizard {
        bail!(usage_error(format!("{} has no wizard mode", game.info().name)));
    }
    Ok(Session::wizard(game, seed.unwrap_or_else(|| Seed::fresh(crate::entropy())), ruleset, skip_title)?)
}
