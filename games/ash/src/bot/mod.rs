//! Players for measuring the game's balance and speed. They know only a [`View`].

mod census;
mod classic;
mod fight;
mod route;
#[cfg(test)]
mod tests;
mod travel;

pub use census::content;
pub use travel::Style;

use crate::content::{Class, Revision};
use crate::rules::{Action, View, World};
use classic::ClassicBot;
use stairwell_scene::{BotEnd, BotProgress, BotRun, RunNotes};
use travel::Traveller;

/// Far more turns than hunger lets any run last.
const TURN_LIMIT: u32 = 100_000;

pub fn run(
    revision: Revision,
    seed: u64,
    class: Class,
    style: Style,
    mut notes: Option<&mut RunNotes>,
) -> BotRun {
    let mut world = World::new(revision, seed, class);
    let mut bot = Bot::new(revision, style);
    let end = loop {
        match world.view().death() {
            Some(cause) => break BotEnd::Died { cause: cause.name() },
            None if world.view().has_won() => break BotEnd::Won,
            None if world.view().turn() >= TURN_LIMIT => break BotEnd::Stalled,
            None => {}
        }
        let action = bot.choose(world.view());
        let Ok(turn) = world.act(action) else { break BotEnd::Stalled };
        if let Some(notes) = &mut notes {
            census::note(notes, action, &turn.events, world.view());
        }
    };
    let view = world.view();
    BotRun { class: class.name(), end, turns: view.turn(), floor: view.floor(), depth: view.floor() }
}

/// As [`run`], an Action at a time.
pub fn steps(revision: Revision, seed: u64, class: Class) -> impl Iterator<Item = BotProgress> {
    let (mut world, mut bot) = (World::new(revision, seed, class), Bot::new(revision, Style::Chooses));
    let step = move || {
        world.act(bot.choose(world.view())).ok()?;
        Some(BotProgress { depth: world.view().floor(), has_won: world.view().has_won() })
    };
    std::iter::from_fn(step).take(TURN_LIMIT as usize)
}

enum Bot {
    Classic(ClassicBot),
    Wild(Traveller),
}

impl Bot {
    /// Classic's has one style.
    fn new(revision: Revision, style: Style) -> Self {
        if revision.rules().is_wild {
            Self::Wild(Traveller::new(style))
        } else {
            Self::Classic(ClassicBot::default())
        }
    }

    fn choose(&mut self, view: View) -> Action {
        match self {
            Self::Classic(bot) => bot.choose(view),
            Self::Wild(traveller) => fight::answer(view).unwrap_or_else(|| traveller.go_on(view)),
        }
    }
}
