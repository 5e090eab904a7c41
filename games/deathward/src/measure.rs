//! The work that benchmarks time.

pub use crate::bot::Trial;
pub use crate::rules::cast;

use crate::bot::Bot;
use crate::content::FLOORS;
use crate::content::Ruleset;
use crate::kodex::Kodex;
use crate::perception::Play;
use crate::rules::{Action, Cheat};
use crate::screens::Screens;
use stairwell_scene::Game;

/// Generates and populates every floor, and returns how many there are.
pub fn generate_every_floor(seed: u64) -> u32 {
    let mut play = Play::new(seed, Ruleset::Classic, Kodex::new(seed));
    while play.act(Action::Cheat(Cheat::Descend)).is_ok() {}
    play.senses().floor().into()
}

/// Every floor mapped and fully populated, the Kodex complete, and 300,000 lines in the log: those of a
/// bot's runs, over and over.
pub fn late_game() -> Box<dyn Game> {
    const ACTIONS: usize = 20_000;
    const LINES: usize = 300_000;
    let mut screens = Screens::new_game(1.into(), Ruleset::Classic, Kodex::complete());
    let mut bot = Bot::default();
    for _ in 0..ACTIONS {
        if screens.play.senses().fate().is_some() {
            screens.begin_again();
            bot = Bot::default();
        }
        screens.act(bot.choose(&screens.play));
    }
    let lines = screens.log();
    for line in lines.iter().rev().cycle().take(LINES).skip(lines.len()) {
        screens.log.add(line.text.to_string(), line.tone);
    }
    screens.begin_again();
    for _ in 0..FLOORS {
        screens.act(Action::Cheat(Cheat::Reveal));
        screens.act(Action::Cheat(Cheat::Descend));
    }
    Box::new(screens)
}
