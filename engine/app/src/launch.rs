//! How the app is started, and how to start it again in the same place.

use crate::invitation::ruleset_to_name;
use stairwell_scene::{GameFactory, Games, Ruleset, Seed};
use stairwell_storage::Clock;

pub struct Launch {
    pub games: Games,
    /// Without one, the picker opens.
    pub game: Option<&'static dyn GameFactory>,
    pub seed: Option<Seed>,
    pub ruleset: Option<&'static Ruleset>,
    /// Any number that differs from start to start.
    pub entropy: u64,
    /// Whether the host can end, as a window can and a page cannot.
    pub can_quit: bool,
    pub clock: Clock,
    /// A page's own address, without its query. A page shares seeds as links, and files by [`crate::HostRequest`]s.
    pub page: Option<String>,
    /// What was wrong with the way the program was started, to be shown first.
    pub problem: Option<String>,
    pub storage_life: StorageLife,
    /// The player may have saves in a store that this one cannot see, as an installed app cannot see the browser's.
    pub offers_restoring: bool,
}

/// How long a store keeps what it is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StorageLife {
    Lasting,
    /// It is erased after seven days without a visit, unless the page is installed.
    SevenDays,
    /// It is erased when the browser quits, as the page is in another site's frame.
    UntilQuit,
}

impl Launch {
    pub fn new(games: Games) -> Self {
        Self {
            games,
            game: None,
            seed: None,
            ruleset: None,
            entropy: 0,
            can_quit: false,
            clock: Clock::default(),
            page: None,
            problem: None,
            storage_life: StorageLife::Lasting,
            offers_restoring: false,
        }
    }
}

/// What a start must ask for to come back to this screen.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Address {
    pub game: Option<&'static str>,
    pub seed: Option<Seed>,
    pub ruleset: Option<&'static str>,
    /// The code of a challenge that has yet to be taken up.
    pub challenge: Option<String>,
}

impl Address {
    pub(crate) fn of(game: &dyn GameFactory, seed: Option<Seed>, ruleset: Option<&'static Ruleset>) -> Self {
        let info = game.info();
        let picks_save = seed.is_some() || (game.has_save_per_ruleset() && ruleset != info.rulesets.first());
        let ruleset = ruleset_to_name(info, ruleset).filter(|_| picks_save);
        Self { game: Some(info.id), seed, ruleset, challenge: None }
    }
}
