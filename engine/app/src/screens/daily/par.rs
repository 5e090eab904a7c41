//! How deep each game's bot gets on a seed, worked out a little at a time between frames.

use stairwell_scene::{BotProgress, GameFactory, GameInfo, Ruleset, Seed};
use std::cell::RefCell;
use std::rc::Rc;

/// A few milliseconds of the slowest bot, in a page.
const ACTIONS_A_TICK: usize = 100;

/// Clones share their work.
#[derive(Clone, Default)]
pub(super) struct Pars(Rc<RefCell<Vec<Par>>>);

struct Par {
    dungeon: (&'static GameInfo, &'static Ruleset, Seed),
    /// None once the run has ended.
    bot: Option<Box<dyn Iterator<Item = BotProgress>>>,
    progress: BotProgress,
}

impl Pars {
    /// None until [`Pars::advance`] has worked it out.
    pub fn get(&self, game: &dyn GameFactory, ruleset: &'static Ruleset, seed: &Seed) -> Option<BotProgress> {
        let (mut pars, dungeon) = (self.0.borrow_mut(), (game.info(), ruleset, seed.clone()));
        if let Some(par) = pars.iter().find(|par| par.dungeon == dungeon) {
            return par.bot.is_none().then_some(par.progress);
        }
        pars.push(Par {
            dungeon,
            bot: Some(game.bot_steps(seed, ruleset)),
            progress: BotProgress::default(),
        });
        None
    }

    pub fn is_working(&self) -> bool {
        self.0.borrow().iter().any(|par| par.bot.is_some())
    }

    /// Works on the one that was asked for last. Says whether that has finished it.
    pub fn advance(&self) -> bool {
        let mut pars = self.0.borrow_mut();
        let Some(par) = pars.iter_mut().rfind(|par| par.bot.is_some()) else { return true };
        for _ in 0..ACTIONS_A_TICK {
            match par.bot.as_mut().and_then(Iterator::next) {
                Some(progress) => par.progress = progress,
                None => par.bot = None,
            }
        }
        par.bot.is_none()
    }
}

pub(super) fn in_words(par: Option<BotProgress>) -> String {
    match par {
        None => "the bot is playing…".into(),
        Some(BotProgress { has_won: true, .. }) => "a win".into(),
        Some(BotProgress { depth, .. }) => format!("floor {depth}"),
    }
}
