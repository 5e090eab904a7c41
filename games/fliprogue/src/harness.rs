//! FlipRogue for the command line and the lab: whole floors, and runs of the bot.

use crate::art::{cells, pixels};
use crate::content::{Class, Ruleset};
use crate::rules::{Ending, World};
use crate::{FlipRogue, bot, text};
use stairwell_scene::{
    BotEnd, BotHarness, BotRun, ChoiceId, ContentEntry, FloorMap, Game, GameFactory, Input, RunNotes, Seed,
    StartOptions,
};
use strum::{EnumCount, VariantArray};

impl BotHarness for FlipRogue {
    fn under(&self, ruleset: &stairwell_scene::Ruleset) -> Option<&'static dyn BotHarness> {
        Some(match text::find_ruleset(ruleset)? {
            Ruleset::Classic => &Self::CLASSIC,
            Ruleset::Wild => &Self::WILD,
        })
    }

    fn floor_map(&self, seed: &Seed, floor: u16) -> FloorMap {
        let mut world = Box::new(World::blank());
        world.begin_revealed(seed.value(), self.0, floor as u8);
        FloorMap { board: cells::whole_floor(world.view()), picture: pixels::whole_floor(world.view()) }
    }

    fn bot_start(&self, seed: u64, number: u32) -> Box<dyn Game> {
        let mut game = self.open(StartOptions::fresh(seed.into())).expect("nothing is stored");
        game.input(Input::Choose(ChoiceId(class_in_turn(number) as u16)), false);
        game
    }

    fn content(&self) -> Vec<ContentEntry> {
        bot::census::content(self.0)
    }

    fn bot_run(&self, seed: u64, number: u32, notes: Option<&mut RunNotes>) -> BotRun {
        let class = class_in_turn(number);
        let bot::Played { ending, turns, floor, deepest, actions } = bot::run(seed, self.0, class);
        if let Some(notes) = notes {
            *notes = bot::census::take(seed, self.0, class, &actions);
        }
        let end = match ending {
            None => BotEnd::Stalled,
            Some(Ending::Won) => BotEnd::Won,
            Some(Ending::Died(cause)) => BotEnd::Died { cause: text::cause(cause) },
        };
        BotRun { class: text::class(class), end, turns, floor: floor.into(), depth: deepest.into() }
    }
}

pub fn class_in_turn(number: u32) -> Class {
    Class::VARIANTS[number as usize % Class::COUNT]
}
