//! Games in the middle of a run. Random play seldom leaves the first floor, so the bots lead it deeper.

use stairwell_catalogue::HARNESSES;
use stairwell_grid::Dice;
use stairwell_scene::{BotHarness, Game, GameFactory, LoadError, RunNotes, Snapshot, StartOptions};

pub struct Midrun {
    pub game: Box<dyn Game>,
    /// What the bot did next.
    pub rest: Vec<Vec<u8>>,
}

impl Midrun {
    /// At any moment of the bot's run on `seed`.
    pub fn of(harness: &dyn BotHarness, seed: u32) -> Self {
        let mut notes = RunNotes::default();
        harness.bot_run(seed.into(), seed, Some(&mut notes));
        let moment = Dice::stream(seed.into(), "moment", 0).below(notes.actions.len() as u32);
        let (rest, mut game) =
            (notes.actions.split_off(moment as usize), harness.bot_start(seed.into(), seed));
        notes.actions.iter().for_each(|action| game.apply(action).expect("the bot has played it"));
        Self { game, rest }
    }
}

/// Each game under each of its sets of rules.
pub fn harnesses() -> impl Iterator<Item = &'static dyn BotHarness> {
    HARNESSES
        .iter()
        .flat_map(|&harness| {
            [Some(harness), harness.info().ruleset("wild").and_then(|wild| harness.under(wild))]
        })
        .flatten()
}

pub fn reopen(factory: &dyn GameFactory, stored: &Snapshot) -> Result<Box<dyn Game>, LoadError> {
    factory.open(StartOptions::fresh(0.into()).with(stored))
}
